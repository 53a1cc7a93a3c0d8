// SPDX-License-Identifier: MIT OR Apache-2.0
pragma solidity ^0.8.24;

/// What two players agree to play for. Its hash is the match's id.
struct Terms {
    address first;
    address second;
    uint256 stake;
    uint256 chain;
    address escrow;
    uint64 joinDeadline;
    bytes32 salt;
}

/// One storage slot. A move is 1 for rock, 2 for paper and 3 for scissors, and 0 until it is shown.
struct Pot {
    bool joinedA;
    bool joinedB;
    uint8 moveA;
    uint8 moveB;
    /// Zero until the second join.
    uint48 revealDeadline;
    /// The blocks whose logs hold each opening and the closing, so that nobody has to search.
    uint48 openedA;
    uint48 openedB;
    uint48 closed;
}

/// @title The stakes of Arena RPS Royale
/// @notice Unaudited. It has no owner, pause or upgrade. Only `join` and `withdraw` look at who calls.
contract Escrow {
    uint256 public constant FEE_PERCENT = 3;
    uint256 public constant JOIN_WINDOW = 10 minutes;
    uint48 public constant REVEAL_WINDOW = 24 hours;

    /// Is credited the fees, and can do nothing that others cannot.
    address public immutable TREASURY;
    uint256 public immutable MINIMUM_STAKE;

    /// By the hash of a match's id and both its commitments.
    mapping(bytes32 key => Pot) private pots;
    /// Terms that both players have joined, whose moves may therefore be known.
    mapping(bytes32 id => bool) public played;
    mapping(address owner => uint256) public credit;

    event Joined(bytes32 indexed key, address indexed player);
    event Opened(bytes32 indexed key, uint8 seat, uint8 move, bytes32 nonce);
    /// `winner` is zero for a refund.
    event Closed(bytes32 indexed key, address indexed winner);
    event Withdrawn(address indexed owner, uint256 amount);

    error BadSetup();
    error BadTerms();
    error NotAPlayer();
    error AlreadyJoined();
    error AlreadyPlayed();
    error TooLittle();
    error TooEarly();
    error TooLate();
    error NotOpen();
    error AlreadyOpened();
    error FalseOpening();
    error NothingToWithdraw();
    error TransferFailed();

    constructor(address treasury, uint256 minimumStake) {
        if (treasury == address(0) || minimumStake == 0) revert BadSetup();
        (TREASURY, MINIMUM_STAKE) = (treasury, minimumStake);
    }

    /// @notice Puts the caller's stake in, from their credit and what they send. The rest stays as
    /// credit, so that a payout which lands first does not make this fail.
    function join(Terms calldata terms, bytes32 commitA, bytes32 commitB) external payable {
        if (
            terms.chain != block.chainid || terms.escrow != address(this)
                || terms.first == terms.second || terms.stake < MINIMUM_STAKE
                || terms.joinDeadline > block.timestamp + JOIN_WINDOW
        ) revert BadTerms();
        if (block.timestamp > terms.joinDeadline) revert TooLate();
        bool first = msg.sender == terms.first;
        if (!first && msg.sender != terms.second) revert NotAPlayer();

        (bytes32 id, bytes32 key) = hashes(terms, commitA, commitB);
        Pot memory pot = pots[key];
        if (played[id]) revert AlreadyPlayed();
        if (first ? pot.joinedA : pot.joinedB) revert AlreadyJoined();
        uint256 funds = credit[msg.sender] + msg.value;
        if (funds < terms.stake) revert TooLittle();

        credit[msg.sender] = funds - terms.stake;
        if (first) pot.joinedA = true;
        else pot.joinedB = true;
        if (pot.joinedA && pot.joinedB) {
            played[id] = true;
            pot.revealDeadline = uint48(block.timestamp) + REVEAL_WINDOW;
        }
        pots[key] = pot;
        emit Joined(key, msg.sender);
    }

    /// @notice Shows the move of `seat`, which is 0 or 1. The second to be shown ends the match.
    function reveal(
        Terms calldata terms,
        bytes32 commitA,
        bytes32 commitB,
        uint8 seat,
        uint8 move,
        bytes32 nonce
    ) external {
        (bytes32 id, bytes32 key) = hashes(terms, commitA, commitB);
        Pot memory pot = inRevealWindow(key);
        if (seat > 1) revert NotAPlayer();
        if ((seat == 0 ? pot.moveA : pot.moveB) != 0) revert AlreadyOpened();
        if (seat == 0) check(id, terms.first, move, nonce, commitA);
        else check(id, terms.second, move, nonce, commitB);
        show(key, pot, seat, move, nonce);
        if (pot.moveA != 0 && pot.moveB != 0) close(key, pot, terms);
        else pots[key] = pot;
    }

    /// @notice Shows both moves and ends the match. One may have been shown already.
    function settle(
        Terms calldata terms,
        bytes32 commitA,
        bytes32 commitB,
        uint8 moveA,
        bytes32 nonceA,
        uint8 moveB,
        bytes32 nonceB
    ) external {
        (bytes32 id, bytes32 key) = hashes(terms, commitA, commitB);
        Pot memory pot = inRevealWindow(key);
        check(id, terms.first, moveA, nonceA, commitA);
        check(id, terms.second, moveB, nonceB, commitB);
        if (pot.moveA == 0) show(key, pot, 0, moveA, nonceA);
        if (pot.moveB == 0) show(key, pot, 1, moveB, nonceB);
        close(key, pot, terms);
    }

    /// @notice Ends a match after the deadline of the phase that it is in.
    function expire(Terms calldata terms, bytes32 commitA, bytes32 commitB) external {
        (, bytes32 key) = hashes(terms, commitA, commitB);
        Pot memory pot = pots[key];
        if (pot.closed != 0 || !(pot.joinedA || pot.joinedB)) revert NotOpen();
        uint256 deadline = pot.revealDeadline == 0 ? terms.joinDeadline : pot.revealDeadline;
        if (block.timestamp <= deadline) revert TooEarly();
        close(key, pot, terms);
    }

    /// @notice Sends the caller all their credit. Nothing else ever leaves the contract.
    function withdraw() external {
        uint256 amount = credit[msg.sender];
        if (amount == 0) revert NothingToWithdraw();
        credit[msg.sender] = 0;
        emit Withdrawn(msg.sender, amount);
        (bool sent,) = msg.sender.call{value: amount}("");
        if (!sent) revert TransferFailed();
    }

    /// @notice All that a client needs, from one block.
    function look(bytes32 key, address player)
        external
        view
        returns (Pot memory pot, uint256 time, uint256 owed, uint256 balance)
    {
        return (pots[key], block.timestamp, credit[player], player.balance);
    }

    function hashes(Terms calldata terms, bytes32 commitA, bytes32 commitB)
        public
        pure
        returns (bytes32 id, bytes32 key)
    {
        id = keccak256(abi.encode(terms));
        key = keccak256(abi.encode(id, commitA, commitB));
    }

    function commitment(bytes32 id, address player, uint8 move, bytes32 nonce)
        public
        pure
        returns (bytes32)
    {
        return keccak256(abi.encode(id, player, move, nonce));
    }

    function inRevealWindow(bytes32 key) private view returns (Pot memory pot) {
        pot = pots[key];
        if (pot.closed != 0 || pot.revealDeadline == 0) revert NotOpen();
        if (block.timestamp > pot.revealDeadline) revert TooLate();
    }

    function check(bytes32 id, address player, uint8 move, bytes32 nonce, bytes32 made)
        private
        pure
    {
        if (move == 0 || move > 3 || commitment(id, player, move, nonce) != made) {
            revert FalseOpening();
        }
    }

    function show(bytes32 key, Pot memory pot, uint8 seat, uint8 move, bytes32 nonce) private {
        if (seat == 0) (pot.moveA, pot.openedA) = (move, uint48(block.number));
        else (pot.moveB, pot.openedB) = (move, uint48(block.number));
        emit Opened(key, seat, move, nonce);
    }

    /// Any move beats one that was not shown. With the same on both sides, each gets back their own.
    function close(bytes32 key, Pot memory pot, Terms calldata terms) private {
        pot.closed = uint48(block.number);
        pots[key] = pot;
        address winner;
        if (pot.moveA == pot.moveB) {
            if (pot.joinedA) credit[terms.first] += terms.stake;
            if (pot.joinedB) credit[terms.second] += terms.stake;
        } else {
            bool firstWins = pot.moveB == 0 || pot.moveA == pot.moveB % 3 + 1;
            winner = firstWins ? terms.first : terms.second;
            uint256 fee = 2 * terms.stake * FEE_PERCENT / 100;
            credit[winner] += 2 * terms.stake - fee;
            credit[TREASURY] += fee;
        }
        emit Closed(key, winner);
    }
}
