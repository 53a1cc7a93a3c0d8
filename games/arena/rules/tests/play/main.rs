//! Matches against the AI, and against a server that lies.

mod fairness;
mod hashes;
mod solo;
mod stakes;

use std::sync::LazyLock;

use arena_rules::{Address, Bytes, Duel, Opening, Pace, Referee, Sign, Terms};
use quintette_sim::{Files, Loaded, Rules};

static PACE: LazyLock<Loaded<Pace>> =
    LazyLock::new(|| Loaded::new(Files::embedded(Duel::CONTENT)).unwrap());
const ANN: Address = Bytes([0x11; 20]);
const BOB: Address = Bytes([0x22; 20]);

fn referee() -> Referee {
    Referee::new(Terms::unstaked([ANN, BOB], 1_800_000_000, Bytes([0x33; 32])), PACE.limits, 0)
}

fn opening(sign: Sign) -> Opening {
    Opening { sign, nonce: Bytes([0x40 + sign as u8; 32]) }
}

fn commit(referee: &mut Referee, player: Address, sign: Sign) {
    referee.commit(player, opening(sign).commitment(referee.id(), player), 0).unwrap();
}
