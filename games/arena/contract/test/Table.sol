// SPDX-License-Identifier: MIT OR Apache-2.0
pragma solidity ^0.8.24;

import {Escrow, Pot, Terms} from "../src/Escrow.sol";

/// The cheatcodes that these tests use.
interface Vm {
    function assertEq(uint256 left, uint256 right) external pure;
    function assertEq(bytes32 left, bytes32 right) external pure;
    function assertEq(bytes calldata left, bytes calldata right) external pure;
    function assertTrue(bool condition) external pure;
    function chainId(uint256 id) external;
    function deal(address owner, uint256 balance) external;
    function expectRevert(bytes4 selector) external;
    function getBlockTimestamp() external view returns (uint256);
    function parseJsonBytes(string calldata json, string calldata key)
        external
        pure
        returns (bytes memory);
    function parseJsonBytes32(string calldata json, string calldata key)
        external
        pure
        returns (bytes32);
    function prank(address sender) external;
    function readFile(string calldata path) external view returns (string memory);
    function revertToState(uint256 snapshot) external returns (bool);
    function snapshotState() external returns (uint256);
    function warp(uint256 time) external;
}

/// A match, with what its players know.
struct Game {
    Terms terms;
    uint8[2] moves;
    bytes32[2] commits;
}

/// A fresh escrow, and each step of a match as one call.
abstract contract Table {
    Vm internal constant VM = Vm(address(uint160(uint256(keccak256("hevm cheat code")))));
    address internal constant ANN = address(0xA11);
    address internal constant BOB = address(0xB0B);
    address internal constant TREASURY = address(0xFEE);
    uint256 internal constant STAKE = 0.001 ether;
    uint8 internal constant ROCK = 1;
    uint8 internal constant PAPER = 2;
    uint8 internal constant SCISSORS = 3;
    bytes32 internal constant NONCE = keccak256("nonce");

    Escrow public escrow = new Escrow(TREASURY, STAKE);
    uint256 private salts;

    function terms(address first, address second, uint256 stake) internal returns (Terms memory) {
        uint64 deadline = uint64(VM.getBlockTimestamp()) + 5 minutes;
        bytes32 salt = bytes32(++salts);
        return Terms({
            first: first,
            second: second,
            stake: stake,
            chain: block.chainid,
            escrow: address(escrow),
            joinDeadline: deadline,
            salt: salt
        });
    }

    function commit(Terms memory agreed, uint8 moveA, uint8 moveB)
        internal
        pure
        returns (Game memory)
    {
        bytes32 id = keccak256(abi.encode(agreed));
        bytes32 commitA = keccak256(abi.encode(id, agreed.first, moveA, NONCE));
        bytes32 commitB = keccak256(abi.encode(id, agreed.second, moveB, NONCE));
        return Game({terms: agreed, moves: [moveA, moveB], commits: [commitA, commitB]});
    }

    function game(uint8 moveA, uint8 moveB) internal returns (Game memory) {
        return commit(terms(ANN, BOB, STAKE), moveA, moveB);
    }

    function pay(Game memory it, address player, uint256 amount) internal {
        VM.deal(player, player.balance + amount);
        VM.prank(player);
        escrow.join{value: amount}(it.terms, it.commits[0], it.commits[1]);
    }

    function joined(Game memory it) internal returns (Game memory) {
        pay(it, it.terms.first, it.terms.stake);
        pay(it, it.terms.second, it.terms.stake);
        return it;
    }

    function reveal(Game memory it, uint8 seat) internal {
        escrow.reveal(it.terms, it.commits[0], it.commits[1], seat, it.moves[seat], NONCE);
    }

    function settle(Game memory it) internal {
        escrow.settle(
            it.terms, it.commits[0], it.commits[1], it.moves[0], NONCE, it.moves[1], NONCE
        );
    }

    function expire(Game memory it) internal {
        escrow.expire(it.terms, it.commits[0], it.commits[1]);
    }

    function potOf(Game memory it) internal view returns (Pot memory pot) {
        (, bytes32 key) = escrow.hashes(it.terms, it.commits[0], it.commits[1]);
        (pot,,,) = escrow.look(key, ANN);
    }

    function pass(uint256 time) internal {
        VM.warp(VM.getBlockTimestamp() + time);
    }

    function expectCredits(uint256 ann, uint256 bob, uint256 treasury) internal view {
        VM.assertEq(escrow.credit(ANN), ann);
        VM.assertEq(escrow.credit(BOB), bob);
        VM.assertEq(escrow.credit(TREASURY), treasury);
    }
}
