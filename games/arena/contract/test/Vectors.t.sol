// SPDX-License-Identifier: MIT OR Apache-2.0
pragma solidity ^0.8.24;

import {Escrow, Terms} from "../src/Escrow.sol";
import {Table} from "./Table.sol";

/// `vectors.json`, which the Rust rules are also held to. It fixes the ABI too.
contract Vectors is Table {
    string private json = VM.readFile("test/vectors.json");

    function expectHash(string memory name, bytes32 made) private view {
        VM.assertEq(made, VM.parseJsonBytes32(json, name));
    }

    function expectCall(string memory name, bytes memory made) private view {
        VM.assertEq(made, VM.parseJsonBytes(json, name));
    }

    function testHashesAndCallsAreThoseOfTheVectors() public view {
        Terms memory it = abi.decode(VM.parseJsonBytes(json, ".terms"), (Terms));
        bytes32 nonce = VM.parseJsonBytes32(json, ".nonce");
        (bytes32 id,) = escrow.hashes(it, 0, 0);
        bytes32 a = escrow.commitment(id, it.first, PAPER, nonce);
        bytes32 b = escrow.commitment(id, it.second, SCISSORS, nonce);
        (, bytes32 key) = escrow.hashes(it, a, b);
        expectHash(".id", id);
        expectHash(".paper", a);
        expectHash(".scissors", b);
        expectHash(".key", key);
        expectHash(".opened", Escrow.Opened.selector);
        expectHash(".closed", Escrow.Closed.selector);
        expectCall(".join", abi.encodeCall(Escrow.join, (it, a, b)));
        expectCall(".reveal", abi.encodeCall(Escrow.reveal, (it, a, b, 1, SCISSORS, nonce)));
        expectCall(
            ".settle", abi.encodeCall(Escrow.settle, (it, a, b, PAPER, nonce, SCISSORS, nonce))
        );
        expectCall(".expire", abi.encodeCall(Escrow.expire, (it, a, b)));
        expectCall(".withdraw", abi.encodeCall(Escrow.withdraw, ()));
        expectCall(".look", abi.encodeCall(Escrow.look, (key, it.first)));
    }
}
