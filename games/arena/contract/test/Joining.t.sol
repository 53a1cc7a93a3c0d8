// SPDX-License-Identifier: MIT OR Apache-2.0
pragma solidity ^0.8.24;

import {Escrow, Terms} from "../src/Escrow.sol";
import {Game, Table} from "./Table.sol";

contract Joining is Table {
    function testTermsThatAreNotForThisEscrowAreRefused() public {
        for (uint256 fault; fault < 5; fault++) {
            Terms memory bad = terms(ANN, BOB, STAKE);
            if (fault == 0) bad.chain += 1;
            if (fault == 1) bad.escrow = BOB;
            if (fault == 2) bad.second = ANN;
            if (fault == 3) bad.stake -= 1;
            if (fault == 4) bad.joinDeadline += 5 minutes + 1;
            VM.expectRevert(Escrow.BadTerms.selector);
            pay(commit(bad, ROCK, ROCK), ANN, STAKE);
        }
    }

    function testAJoinIsTakenFromTenMinutesBeforeItsDeadlineToItsLastSecond() public {
        Terms memory longest = terms(ANN, BOB, STAKE);
        longest.joinDeadline += 5 minutes;
        (Game memory it, Game memory late) =
            (commit(longest, ROCK, ROCK), commit(terms(ANN, BOB, STAKE), ROCK, ROCK));
        pay(it, ANN, STAKE);
        pass(5 minutes + 1);
        VM.expectRevert(Escrow.TooLate.selector);
        pay(late, ANN, STAKE);
        VM.warp(longest.joinDeadline);
        pay(it, BOB, STAKE);
        VM.assertEq(potOf(it).revealDeadline, longest.joinDeadline + 24 hours);
    }

    function testOnlyEachPlayerJoinsAndOnlyOnce() public {
        Game memory it = game(ROCK, ROCK);
        VM.expectRevert(Escrow.NotAPlayer.selector);
        pay(it, TREASURY, STAKE);
        pay(it, BOB, STAKE);
        VM.expectRevert(Escrow.AlreadyJoined.selector);
        pay(it, BOB, STAKE);
    }

    function testFuzzCreditIsSpentFirstAndWhatIsLeftOverStaysCredit(uint56 more, uint56 sent)
        public
    {
        settle(joined(game(ROCK, ROCK)));
        Game memory it = commit(terms(ANN, BOB, STAKE + more), ROCK, ROCK);
        if (sent < more) VM.expectRevert(Escrow.TooLittle.selector);
        pay(it, ANN, sent);
        expectCredits(sent < more ? STAKE : sent - more, STAKE, 0);
    }

    function testALoneJoinerIsRefundedAfterTheJoinDeadline() public {
        Game memory it = game(ROCK, PAPER);
        pay(it, BOB, STAKE);
        VM.warp(it.terms.joinDeadline);
        VM.expectRevert(Escrow.TooEarly.selector);
        expire(it);
        pass(1);
        expire(it);
        expectCredits(0, STAKE, 0);
        VM.expectRevert(Escrow.NotOpen.selector);
        expire(it);
    }

    function testAMatchThatNobodyJoinedPaysNothing() public {
        Game memory it = game(ROCK, PAPER);
        pass(2 days);
        VM.expectRevert(Escrow.NotOpen.selector);
        expire(it);
    }

    function testTermsCannotBePlayedAgainEvenWithOtherMoves() public {
        Game memory it = joined(game(ROCK, SCISSORS));
        settle(it);
        VM.expectRevert(Escrow.AlreadyPlayed.selector);
        pay(it, ANN, STAKE);
        VM.expectRevert(Escrow.AlreadyPlayed.selector);
        pay(commit(it.terms, ROCK, PAPER), ANN, STAKE);
    }

    function testAfterAReorganisationAnotherMoveJoinsAnotherPot() public {
        Game memory it = game(ROCK, SCISSORS);
        pay(it, ANN, STAKE);
        uint256 before = VM.snapshotState();
        pay(it, BOB, STAKE);
        VM.revertToState(before);

        Game memory wiser = commit(it.terms, ROCK, PAPER);
        pay(wiser, BOB, STAKE);
        VM.expectRevert(Escrow.NotOpen.selector);
        settle(wiser);
        pass(5 minutes + 1);
        expire(it);
        expire(wiser);
        expectCredits(STAKE, STAKE, 0);
    }

    function testAnEscrowNeedsATreasuryAndAMinimum() public {
        VM.expectRevert(Escrow.BadSetup.selector);
        this.deploy(address(0), 1);
        VM.expectRevert(Escrow.BadSetup.selector);
        this.deploy(TREASURY, 0);
    }

    function deploy(address treasury, uint256 minimum) external {
        new Escrow(treasury, minimum);
    }
}
