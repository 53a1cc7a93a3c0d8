//! A match with no server: the AI and its referee, which answer the player as a server would.

use quintette_sim::Random;
use serde::Serialize;

use crate::protocol::Request;
use crate::{Address, Bytes, Hash, Opening, Pace, Referee, Sign, Snapshot, Terms};

pub const AI: Address = Bytes([0xa1; 20]);

#[derive(Clone, Serialize)]
pub(crate) struct House {
    referee: Referee,
    /// Drawn before the player has chosen.
    opening: Opening,
    /// How long it takes to commit, and then to reveal.
    delays: [u32; 2],
    /// When the second commitment was made.
    locked: Option<u64>,
    steps_taken: u8,
}

impl House {
    pub fn new(player: Address, pace: &Pace, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let terms = Terms::unstaked([player, AI], 0, Hash::seeded(&mut random));
        let opening = Opening { sign: *random.pick(&Sign::ALL), nonce: Hash::seeded(&mut random) };
        let [least, most] = pace.ai_delay_ms;
        let delays = [(); 2].map(|()| least + random.below(most - least + 1));
        Self {
            referee: Referee::new(terms, pace.limits, 0),
            opening,
            delays,
            locked: None,
            steps_taken: 0,
        }
    }

    pub fn snapshot(&self, now: u64) -> Snapshot {
        self.referee.snapshot(now)
    }

    /// The AI shows its sign however the match ends, so that no recording holds an unopened one.
    pub fn disclosed(&self) -> Option<Opening> {
        (self.referee.is_over() && self.steps_taken > 0).then_some(self.opening)
    }

    pub fn hear(&mut self, player: Address, request: &Request, now: u64) {
        // The player's own rules send nothing that is foul, and what is late changes nothing.
        _ = match *request {
            Request::Commit { commitment, .. } => self.referee.commit(player, commitment, now),
            Request::Reveal { opening, .. } => self.referee.reveal(player, opening, now),
            _ => self.referee.resign(player, now),
        };
    }

    pub fn advance(&mut self, now: u64) {
        let [commit, reveal] = self.delays.map(u64::from);
        let step = match (self.steps_taken, self.locked) {
            (0, _) if now >= commit => {
                self.referee.commit(AI, self.opening.commitment(self.referee.id(), AI), now).ok()
            }
            (1, Some(locked)) if now >= locked + reveal => {
                self.referee.reveal(AI, self.opening, now).ok()
            }
            _ => None,
        };
        self.steps_taken += u8::from(step.is_some());
        if !self.snapshot(now).commitments.contains(&None) {
            self.locked.get_or_insert(now);
        }
        self.referee.expire(now);
    }
}
