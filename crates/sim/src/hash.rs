//! The fingerprint of a game state.

use serde::Serialize;

/// Hashes the postcard encoding of `state`, which is the same on every platform.
pub fn of(state: &impl Serialize) -> String {
    let bytes = postcard::to_allocvec(state).expect("a game state holds only plain data");
    format!("{:016x}", xxhash_rust::xxh64::xxh64(&bytes, 0))
}
