//! Arena's match server.
//!
//! ```text
//! sockets <-> gateway <-> (Redis) <-> hub -> store
//!                                      <-> chain
//! ```
//!
//! Every node has a gateway, which signs players in and holds them to the limits. One node at a time
//! has the hub, which keeps the tickets and the matches in memory: the one that holds the database's
//! lock. With no Redis the two are joined directly.

pub mod chain;
mod gateway;
mod hub;
mod leader;
pub mod load;
mod mail;
mod metrics;
mod relay;
pub mod serve;
mod socket;
mod store;

use arena_rules::{Bytes, Hash};

/// From the operating system.
fn fresh_bytes() -> Hash {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has a source of random numbers");
    Bytes(bytes)
}

fn fresh_number() -> u64 {
    let bytes = fresh_bytes().0;
    u64::from_be_bytes(std::array::from_fn(|nth| bytes[nth]))
}

fn unix_seconds() -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}
