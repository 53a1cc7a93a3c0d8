// SPDX-License-Identifier: MIT OR Apache-2.0
pragma solidity ^0.8.24;

import {Pot} from "../src/Escrow.sol";
import {Game, Table} from "./Table.sol";

/// Four players who try anything on their latest matches. The contract refuses what it must.
contract Crowd is Table {
    Game[] private games;

    function player(uint256 nth) public pure returns (address) {
        return [ANN, BOB, address(0xCA7), address(0xDA0)][nth % 4];
    }

    function propose(uint8 who, uint8 moves, uint56 more) public {
        address other = player(uint256(who) + 1 + who / 4 % 3);
        games.push(
            commit(terms(player(who), other, STAKE + more), moves % 3 + 1, moves / 3 % 3 + 1)
        );
    }

    function act(uint8 which, uint8 what, uint56 amount) public {
        if (games.length == 0) propose(which, what, amount);
        Game memory it = games[games.length - 1 - which % 3 % games.length];
        try this.attempt(it, what % 16, amount) {} catch {}
    }

    /// As `act`, on a match that both have just joined, which chance alone seldom reaches.
    function play(uint8 who, uint8 moves, uint8 what, uint56 more) external {
        propose(who, moves, more);
        joined(games[games.length - 1]);
        act(0, what, more);
    }

    function attempt(Game memory it, uint8 what, uint56 amount) external {
        address caller = what % 2 == 0 ? it.terms.first : it.terms.second;
        if (what < 2) {
            pay(it, caller, it.terms.stake);
        } else if (what < 4) {
            pay(it, caller, amount);
        } else if (what < 8) {
            reveal(it, what % 2);
        } else if (what < 10) {
            settle(it);
        } else if (what < 13) {
            pass([0, 6 minutes, 25 hours][what - 10]);
            expire(it);
        } else {
            VM.prank(what == 13 ? TREASURY : caller);
            escrow.withdraw();
        }
    }

    /// The stakes in open pots, the players' credits, and the fees.
    function owed() external view returns (uint256 total) {
        for (uint256 nth; nth < games.length; nth++) {
            Pot memory pot = potOf(games[nth]);
            uint256 stakes = (pot.joinedA ? 1 : 0) + (pot.joinedB ? 1 : 0);
            if (pot.closed == 0) total += stakes * games[nth].terms.stake;
        }
        for (uint256 nth; nth < 4; nth++) {
            total += escrow.credit(player(nth));
        }
        total += escrow.credit(TREASURY);
    }

    /// The fees of the matches that had a winner.
    function fees() external view returns (uint256 total) {
        for (uint256 nth; nth < games.length; nth++) {
            Pot memory pot = potOf(games[nth]);
            bool won = pot.closed != 0 && pot.moveA != pot.moveB;
            if (won) total += games[nth].terms.stake * 6 / 100;
        }
    }
}

contract Solvency is Table {
    struct Target {
        address target;
        bytes4[] selectors;
    }

    Crowd private crowd;

    function setUp() public {
        crowd = new Crowd();
    }

    function targetContracts() external view returns (address[] memory targets) {
        targets = new address[](1);
        targets[0] = address(crowd);
    }

    function targetSelectors() external view returns (Target[] memory targets) {
        targets = new Target[](1);
        targets[0] = Target({target: address(crowd), selectors: new bytes4[](3)});
        targets[0].selectors[0] = Crowd.propose.selector;
        targets[0].selectors[1] = Crowd.act.selector;
        targets[0].selectors[2] = Crowd.play.selector;
    }

    function invariantTheBalanceIsTheStakesPlusTheCreditsPlusTheFees() public view {
        VM.assertEq(address(crowd.escrow()).balance, crowd.owed());
        VM.assertEq(crowd.escrow().credit(TREASURY) + TREASURY.balance, crowd.fees());
    }
}
