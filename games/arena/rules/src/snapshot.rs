//! All that is public about a match. Once it has an ending, it is the match's receipt.

use serde::{Deserialize, Serialize};

use crate::{Hash, Opening, Sign, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    First,
    Second,
    Draw,
    /// Neither player did their part, or the server lost the match.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Signs,
    NoCommitment,
    NoOpening,
    Resigned,
    Interrupted,
    /// One stake, or both, never reached the contract.
    NoJoin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub verdict: Verdict,
    pub reason: Reason,
    pub openings: [Option<Opening>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub id: Hash,
    pub terms: Terms,
    pub commitments: [Option<Hash>; 2],
    /// Until the deadline of the phase that it is in.
    pub left_ms: u32,
    pub ending: Option<Ending>,
}

/// Something that an honest referee never says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Lie {
    #[error("the match's id is not that of its terms")]
    Id,
    #[error("a commitment has been changed")]
    Commitment,
    #[error("an opening does not open its commitment")]
    Opening,
    #[error("the verdict does not follow from the commitments and the openings")]
    Verdict,
}

impl Verdict {
    /// For whoever alone has done their part.
    fn of_parts(done: [bool; 2]) -> Self {
        match done {
            [true, false] => Self::First,
            [false, true] => Self::Second,
            _ => Self::Void,
        }
    }

    /// Of a match that stops with these shown.
    pub(crate) fn of_signs(signs: [Option<Sign>; 2]) -> (Self, Reason) {
        match signs {
            [Some(first), Some(second)] if first == second => (Self::Draw, Reason::Signs),
            [Some(first), Some(second)] => {
                (Self::of_parts([first.prey() == second, second.prey() == first]), Reason::Signs)
            }
            _ => (Self::of_parts(signs.map(|it| it.is_some())), Reason::NoOpening),
        }
    }

    pub fn winner(self) -> Option<usize> {
        [Self::First, Self::Second].iter().position(|it| *it == self)
    }
}

impl Ending {
    /// Of a match that stops with these, at its deadline or with both signs open.
    pub(crate) fn judge(commitments: [Option<Hash>; 2], openings: [Option<Opening>; 2]) -> Self {
        let (verdict, reason) = match commitments {
            [Some(_), Some(_)] => Verdict::of_signs(openings.map(|it| Some(it?.sign))),
            _ => (Verdict::of_parts(commitments.map(|it| it.is_some())), Reason::NoCommitment),
        };
        Self { verdict, reason, openings }
    }
}

impl Snapshot {
    pub(crate) fn check_openings(&self) -> Result<(), Lie> {
        for (seat, opening) in self.ending.iter().flat_map(|it| it.openings).enumerate() {
            let made = opening.map(|it| it.commitment(self.id, self.terms.players[seat]));
            if made.is_some() && made != self.commitments[seat] {
                return Err(Lie::Opening);
            }
        }
        Ok(())
    }

    /// Works out again all that can be. That a player was silent, or resigned, cannot.
    pub fn check(&self) -> Result<(), Lie> {
        if self.terms.id() != self.id {
            return Err(Lie::Id);
        }
        let Some(ending) = self.ending else { return Ok(()) };
        self.check_openings()?;
        let sealed = ending.openings == [None; 2];
        let follows = match ending.reason {
            Reason::Resigned => sealed && ending.verdict.winner().is_some(),
            Reason::Interrupted => sealed && ending.verdict == Verdict::Void,
            _ => ending == Ending::judge(self.commitments, ending.openings),
        };
        follows.then_some(()).ok_or(Lie::Verdict)
    }
}
