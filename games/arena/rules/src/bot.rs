//! Bots. Against a fair opponent, none can do better than to choose at random.

use quintette_sim::{Bot, Random};

use crate::{Duel, Hash, Input, Opening, Phase, Seen, Sign};

pub struct Guesser {
    pub reveals: bool,
}

/// Drawn from the match's id, so that a seed decides it. That makes it no secret, but the AI does
/// not look.
fn opening(seen: &Seen) -> Opening {
    let mut random = Random::new(u64::from_be_bytes(std::array::from_fn(|nth| seen.id.0[nth])));
    Opening { sign: *random.pick(&Sign::ALL), nonce: Hash::seeded(&mut random) }
}

fn commit(seen: &Seen) -> Input {
    Input::Commit(opening(seen).commitment(seen.id, seen.players[0]))
}

impl Bot<Duel> for Guesser {
    fn decide(&mut self, seen: &Seen, inputs: &mut Vec<Input>) {
        match seen.phase {
            Phase::Choosing => inputs.push(commit(seen)),
            Phase::Opening if self.reveals => inputs.push(Input::Reveal(opening(seen))),
            _ => {}
        }
    }
}

pub fn random_input(seen: &Seen, random: &mut Random) -> Input {
    match random.below(400) {
        0 => Input::Resign,
        1..10 => Input::Void,
        10..14 => Input::Commit(seen.commitments[1].unwrap_or(Hash::ZERO)),
        14..40 => commit(seen),
        40..80 => Input::Reveal(opening(seen)),
        _ => Input::Reveal(Opening { sign: *random.pick(&Sign::ALL), ..opening(seen) }),
    }
}
