//! What is saved: the guest's key, the secret of the match under way, and the results.

use arena_rules::{Address, Hash, Opening, Reason, SecretKey, Seen, Sign};
use quintette_shell::saves::Stored;
use quintette_sim::Outcome;
use serde::{Deserialize, Serialize};

const HISTORY: usize = 50;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// Wins since the last loss.
    pub streak: u32,
    pub best_streak: u32,
}

/// An online match whose end has not been heard.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unfinished {
    pub id: Hash,
    pub server: String,
    /// Saved before its commitment is sent.
    pub opening: Option<Opening>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub id: Hash,
    pub opponent: Address,
    /// Nothing for a void match.
    pub outcome: Option<Outcome>,
    pub reason: Reason,
    /// The player's own first.
    pub signs: [Option<Sign>; 2],
    /// In seconds since 1970 began.
    pub ended_at: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub key: Option<Hash>,
    /// As it was typed in the desktop's lobby.
    pub server: Option<String>,
    pub unfinished: Option<Unfinished>,
    /// The newest first.
    pub history: Vec<Entry>,
    pub online: Tally,
    pub against_ai: Tally,
}

impl Stored for Profile {
    const NAME: &'static str = "arena";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        let unusable = self.key.is_some_and(|key| SecretKey::new(key).is_none());
        (!unusable).then_some(()).ok_or_else(|| "its `key` is not a secp256k1 key".to_owned())
    }
}

impl Profile {
    pub fn tally(&self, against_ai: bool) -> Tally {
        if against_ai { self.against_ai } else { self.online }
    }

    /// Counts a match that is over, once however often it is heard of.
    pub fn note(&mut self, seen: &Seen, ended_at: u64) {
        self.unfinished.take_if(|it| it.id == seen.id);
        let known = !seen.against_ai && self.history.iter().any(|it| it.id == seen.id);
        let Some(reason) = seen.reason.filter(|_| !known) else { return };
        let Seen { id, outcome, signs, .. } = *seen;
        self.history
            .insert(0, Entry { id, opponent: seen.players[1], outcome, reason, signs, ended_at });
        self.history.truncate(HISTORY);
        let tally = if seen.against_ai { &mut self.against_ai } else { &mut self.online };
        match outcome {
            Some(Outcome::Won) => {
                (tally.wins, tally.streak) =
                    (tally.wins.saturating_add(1), tally.streak.saturating_add(1))
            }
            Some(Outcome::Lost) => {
                (tally.losses, tally.streak) = (tally.losses.saturating_add(1), 0)
            }
            Some(Outcome::Draw) => tally.draws = tally.draws.saturating_add(1),
            None => {}
        }
        tally.best_streak = tally.best_streak.max(tally.streak);
    }
}
