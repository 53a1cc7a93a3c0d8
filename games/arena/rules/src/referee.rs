//! Keeps one match: takes commitments, then openings, and decides. Times are in milliseconds on any
//! clock that does not go back.

use serde::{Deserialize, Serialize};

use crate::{Address, Ending, Hash, Opening, Reason, Snapshot, Terms, Verdict};

/// How long each phase may last.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Limits {
    pub choose_ms: u32,
    pub reveal_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Foul {
    #[error("there is no such match under way for this player")]
    NoSuchMatch,
    #[error("a commitment cannot be changed")]
    AlreadyCommitted,
    #[error("no sign is revealed until both players have committed")]
    TooEarly,
    #[error("that does not open the player's commitment")]
    FalseOpening,
}

#[derive(Clone, Debug, Serialize)]
pub struct Referee {
    id: Hash,
    terms: Terms,
    limits: Limits,
    commitments: [Option<Hash>; 2],
    /// Nobody is told of one until the match is over.
    openings: [Option<Opening>; 2],
    deadline: u64,
    ending: Option<Ending>,
}

impl Referee {
    pub fn new(terms: Terms, limits: Limits, now: u64) -> Self {
        let deadline = now + u64::from(limits.choose_ms);
        Self {
            id: terms.id(),
            terms,
            limits,
            commitments: [None; 2],
            openings: [None; 2],
            deadline,
            ending: None,
        }
    }

    pub fn id(&self) -> Hash {
        self.id
    }

    pub fn players(&self) -> [Address; 2] {
        self.terms.players
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn seat(&self, player: Address, now: u64) -> Result<usize, Foul> {
        self.terms
            .seat(player)
            .filter(|_| !self.is_over() && now < self.deadline)
            .ok_or(Foul::NoSuchMatch)
    }

    /// The same again does no harm, since a player who reconnects cannot know what arrived.
    pub fn commit(&mut self, player: Address, commitment: Hash, now: u64) -> Result<(), Foul> {
        let seat = self.seat(player, now)?;
        if let Some(made) = self.commitments[seat] {
            return (made == commitment).then_some(()).ok_or(Foul::AlreadyCommitted);
        }
        self.commitments[seat] = Some(commitment);
        if self.commitments[1 - seat].is_some() {
            self.deadline = now + u64::from(self.limits.reveal_ms);
        }
        Ok(())
    }

    pub fn reveal(&mut self, player: Address, opening: Opening, now: u64) -> Result<(), Foul> {
        let seat = self.seat(player, now)?;
        if self.commitments.contains(&None) {
            return Err(Foul::TooEarly);
        }
        if Some(opening.commitment(self.id, player)) != self.commitments[seat] {
            return Err(Foul::FalseOpening);
        }
        self.openings[seat] = Some(opening);
        if self.openings[1 - seat].is_some() {
            self.ending = Some(Ending::judge(self.commitments, self.openings));
        }
        Ok(())
    }

    pub fn resign(&mut self, player: Address, now: u64) -> Result<(), Foul> {
        let verdict = [Verdict::Second, Verdict::First][self.seat(player, now)?];
        self.ending = Some(Ending { verdict, reason: Reason::Resigned, openings: [None; 2] });
        Ok(())
    }

    /// Returns whether a deadline has just ended the match.
    pub fn expire(&mut self, now: u64) -> bool {
        let late = !self.is_over() && now >= self.deadline;
        if late {
            self.ending = Some(Ending::judge(self.commitments, self.openings));
        }
        late
    }

    pub fn snapshot(&self, now: u64) -> Snapshot {
        let left_ms = if self.is_over() { 0 } else { self.deadline.saturating_sub(now) as u32 };
        Snapshot {
            id: self.id,
            terms: self.terms,
            commitments: self.commitments,
            left_ms,
            ending: self.ending,
        }
    }
}
