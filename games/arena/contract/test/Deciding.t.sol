// SPDX-License-Identifier: MIT OR Apache-2.0
pragma solidity ^0.8.24;

import {Escrow} from "../src/Escrow.sol";
import {Game, Table} from "./Table.sol";

contract Deciding is Table {
    uint256 private constant PRIZE = 0.00194 ether;
    uint256 private constant FEE = 0.00006 ether;

    function testEachPairOfMovesEndsTheSameInWhateverOrderItIsShown() public {
        // By the first's move and then the second's: 0 for a draw, or the winner.
        uint8[3][3] memory winners = [[0, 2, 1], [1, 0, 2], [2, 1, 0]];
        for (uint8 nth; nth < 36; nth++) {
            uint256 before = VM.snapshotState();
            Game memory it = joined(game(nth % 3 + 1, nth / 3 % 3 + 1));
            uint8 order = nth / 9;
            if (order > 0) reveal(it, order % 2);
            if (order < 2) settle(it);
            else reveal(it, 1 - order % 2);
            uint8 winner = winners[nth % 3][nth / 3 % 3];
            if (winner == 0) expectCredits(STAKE, STAKE, 0);
            else expectCredits(winner == 1 ? PRIZE : 0, winner == 2 ? PRIZE : 0, FEE);
            VM.expectRevert(Escrow.NotOpen.selector);
            settle(it);
            VM.revertToState(before);
        }
    }

    function testFuzzTheFeeRoundsDownAndThePrizeIsTheRest(uint96 more) public {
        uint256 pot = 2 * (STAKE + more);
        settle(joined(commit(terms(ANN, BOB, STAKE + more), PAPER, ROCK)));
        uint256 fee = escrow.credit(TREASURY);
        VM.assertTrue(100 * fee <= 3 * pot && 3 * pot < 100 * (fee + 1));
        expectCredits(pot - fee, 0, fee);
    }

    function testNothingIsShownUntilBothHaveJoined() public {
        Game memory it = game(PAPER, ROCK);
        pay(it, ANN, STAKE);
        VM.expectRevert(Escrow.NotOpen.selector);
        reveal(it, 0);
        VM.expectRevert(Escrow.NotOpen.selector);
        settle(it);
    }

    function testFuzzOnlyTheCommittedMoveAndNonceOpen(uint8 move, bytes32 nonce) public {
        Game memory it = joined(game(ROCK, PAPER));
        (bytes32 a, bytes32 b) = (it.commits[0], it.commits[1]);
        VM.expectRevert(Escrow.FalseOpening.selector);
        escrow.reveal(it.terms, a, b, 0, move == ROCK ? PAPER : move, NONCE);
        VM.expectRevert(Escrow.FalseOpening.selector);
        escrow.settle(it.terms, a, b, ROCK, NONCE, PAPER, nonce == NONCE ? ~nonce : nonce);
        VM.expectRevert(Escrow.FalseOpening.selector);
        escrow.settle(it.terms, a, b, SCISSORS, NONCE, PAPER, NONCE);
        VM.expectRevert(Escrow.NotAPlayer.selector);
        escrow.reveal(it.terms, a, b, 2, PAPER, NONCE);
    }

    function testACommitmentToNoMoveCannotBeOpened() public {
        Game memory it = joined(game(0, 4));
        for (uint8 seat; seat < 2; seat++) {
            VM.expectRevert(Escrow.FalseOpening.selector);
            reveal(it, seat);
        }
    }

    function testACopiedCommitmentLoses() public {
        Game memory it = game(ROCK, ROCK);
        it.commits[1] = it.commits[0];
        reveal(joined(it), 0);
        VM.expectRevert(Escrow.FalseOpening.selector);
        reveal(it, 1);
        VM.expectRevert(Escrow.FalseOpening.selector);
        settle(it);
        pass(24 hours + 1);
        expire(it);
        expectCredits(PRIZE, 0, FEE);
    }

    function testALoneRevealerWinsWithAnyMoveFromEitherSeat() public {
        for (uint8 nth; nth < 18; nth++) {
            uint256 before = VM.snapshotState();
            Game memory it = joined(game(nth % 3 + 1, nth / 3 % 3 + 1));
            reveal(it, nth / 9);
            VM.expectRevert(Escrow.AlreadyOpened.selector);
            reveal(it, nth / 9);
            pass(24 hours + 1);
            expire(it);
            expectCredits(nth < 9 ? PRIZE : 0, nth < 9 ? 0 : PRIZE, FEE);
            VM.revertToState(before);
        }
    }

    function testTwoSilentPlayersAreRefundedWhole() public {
        Game memory it = joined(game(ROCK, PAPER));
        pass(24 hours + 1);
        VM.expectRevert(Escrow.TooLate.selector);
        reveal(it, 0);
        VM.expectRevert(Escrow.TooLate.selector);
        settle(it);
        expire(it);
        expectCredits(STAKE, STAKE, 0);
    }

    function testTheRevealWindowRunsFromTheSecondJoinAndTheJoinDeadlineNoLongerCounts() public {
        Game memory it = game(ROCK, PAPER);
        pay(it, ANN, STAKE);
        pass(4 minutes);
        pay(it, BOB, STAKE);
        reveal(it, 0);
        pass(24 hours);
        VM.expectRevert(Escrow.TooEarly.selector);
        expire(it);
        reveal(it, 1);
        expectCredits(0, PRIZE, FEE);
        pass(1);
        VM.expectRevert(Escrow.NotOpen.selector);
        expire(it);
    }
}
