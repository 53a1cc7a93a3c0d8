// SPDX-License-Identifier: MIT OR Apache-2.0
pragma solidity ^0.8.24;

import {Escrow} from "../src/Escrow.sol";
import {Table} from "./Table.sol";

/// It has no way to take ether.
contract Refuser {}

/// Asks again while it is being paid.
contract Reenterer {
    uint256 public tries;

    receive() external payable {
        if (++tries < 4) try Escrow(msg.sender).withdraw() {} catch {}
    }
}

contract Withdrawing is Table {
    function withdraw(address owner) private {
        VM.prank(owner);
        escrow.withdraw();
    }

    function testWinningsWaitUntilTheyAreWithdrawnAndLeaveOnce() public {
        settle(joined(game(PAPER, ROCK)));
        VM.assertEq(ANN.balance, 0);
        withdraw(ANN);
        withdraw(TREASURY);
        VM.assertEq(ANN.balance, 0.00194 ether);
        VM.assertEq(TREASURY.balance, 0.00006 ether);
        VM.assertEq(address(escrow).balance, 0);
        VM.expectRevert(Escrow.NothingToWithdraw.selector);
        withdraw(ANN);
    }

    function testAReceiverThatRevertsHarmsNobodyElse() public {
        address refuser = address(new Refuser());
        settle(joined(commit(terms(refuser, BOB, STAKE), ROCK, ROCK)));
        VM.expectRevert(Escrow.TransferFailed.selector);
        withdraw(refuser);
        withdraw(BOB);
        VM.assertEq(BOB.balance, STAKE);
        VM.assertEq(escrow.credit(refuser), STAKE);
    }

    function testAReceiverThatReentersGetsOnlyItsOwn() public {
        Reenterer thief = new Reenterer();
        joined(game(ROCK, PAPER));
        settle(joined(commit(terms(address(thief), BOB, STAKE), ROCK, ROCK)));
        withdraw(address(thief));
        VM.assertEq(thief.tries(), 1);
        VM.assertEq(address(thief).balance, STAKE);
        VM.assertEq(address(escrow).balance, 3 * STAKE);
    }
}
