//! A staked match once both commitments are known, and where it stands on the chain.

use serde::{Deserialize, Serialize};

use super::{Look, Pot};
use crate::{Ending, Hash, Opening, Reason, Sign, Snapshot, Terms, Verdict, keccak};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wager {
    pub terms: Terms,
    pub commitments: [Hash; 2],
}

/// One pot, in the newest block and in the newest that has its confirmations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sight {
    pub head: Look,
    pub sure: Look,
}

/// For one of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Unpaid,
    /// The opponent has not joined.
    Alone,
    /// Both joins lack confirmations.
    Confirming,
    /// The only stage in which an opening may leave the player.
    Funded,
    /// The player's opening is on the chain, and lacks confirmations.
    Showing,
    /// The player's opening is safe, and the opponent's is awaited.
    Shown,
    /// A deadline has passed, and anyone may end it.
    Overdue,
    /// Its end lacks confirmations.
    Closing,
    /// It has ended, or can no longer hold anything of the player's.
    Closed,
}

/// How the contract has ended a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settlement {
    pub joined: [bool; 2],
    pub signs: [Option<Sign>; 2],
    pub nonces: [Option<Hash>; 2],
    pub transaction: Option<Hash>,
}

impl Wager {
    pub fn of(snapshot: &Snapshot) -> Option<Self> {
        let [first, second] = snapshot.commitments;
        Some(Self { terms: snapshot.terms, commitments: [first?, second?] })
    }

    pub fn snapshot(&self) -> Snapshot {
        let (terms, commitments) = (self.terms, self.commitments.map(Some));
        Snapshot { id: terms.id(), terms, commitments, left_ms: 0, ending: None }
    }

    /// Of its pot in the contract.
    pub fn key(&self) -> Hash {
        keccak(&[&self.terms.id().0, &self.commitments[0].0, &self.commitments[1].0])
    }

    pub fn seat_opened_by(&self, opening: Opening) -> Option<usize> {
        let id = self.terms.id();
        (0..2).find(|&seat| {
            opening.commitment(id, self.terms.players[seat]) == self.commitments[seat]
        })
    }

    /// That of the phase that `pot` is in.
    pub fn deadline(&self, pot: &Pot) -> u64 {
        if pot.joined == [true; 2] { pot.reveal_deadline } else { self.terms.join_deadline }
    }

    pub fn stage(&self, seat: usize, Sight { head, sure }: &Sight) -> Stage {
        let late = |look: &Look| look.time > self.deadline(&look.pot);
        let ended = |look: &Look| look.pot.closed != 0 || (late(look) && !look.pot.joined[seat]);
        match (head.pot.joined[seat], head.pot.joined[1 - seat]) {
            _ if ended(head) && ended(sure) => Stage::Closed,
            _ if ended(head) => Stage::Closing,
            _ if late(head) => Stage::Overdue,
            (false, _) => Stage::Unpaid,
            (true, false) => Stage::Alone,
            _ if sure.pot.joined != [true; 2] => Stage::Confirming,
            _ if head.pot.signs[seat].is_none() => Stage::Funded,
            _ if sure.pot.signs[seat].is_none() => Stage::Showing,
            _ => Stage::Shown,
        }
    }

    /// Whether a player who has paid could still lose the stake by never coming back.
    pub fn exposes(&self, seat: usize, Sight { sure, .. }: &Sight) -> bool {
        sure.pot.signs[seat].is_none()
            && sure.pot.closed == 0
            && sure.time <= self.deadline(&sure.pot)
    }
}

impl Settlement {
    pub fn ending(&self) -> Ending {
        let (verdict, reason) = match self.joined {
            [true, true] => Verdict::of_signs(self.signs),
            _ => (Verdict::Void, Reason::NoJoin),
        };
        let opening =
            |seat: usize| Some(Opening { sign: self.signs[seat]?, nonce: self.nonces[seat]? });
        Ending { verdict, reason, openings: [0, 1].map(opening) }
    }
}
