//! Counts for Prometheus. Those of matches move only on the node that has the hub.

use std::fmt::Write;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Default)]
pub struct Count(AtomicU64);

impl Count {
    pub fn add(&self, count: usize) {
        self.0.fetch_add(count as u64, Relaxed);
    }

    pub fn set(&self, count: usize) {
        self.0.store(count as u64, Relaxed);
    }
}

#[derive(Default)]
pub struct Metrics {
    pub connections: Count,
    pub messages: Count,
    pub turned_away: Count,
    pub expelled: Count,
    pub leader: Count,
    pub live: Count,
    pub stored: Count,
    pub chain: Count,
    pub wagers: Count,
}

impl Metrics {
    pub fn text(&self) -> String {
        let all = [
            ("connections", "Open sockets", &self.connections),
            ("messages_total", "Messages received", &self.messages),
            (
                "connections_refused_total",
                "Sockets refused for a limit or an outage",
                &self.turned_away,
            ),
            (
                "connections_expelled_total",
                "Sockets closed for breaking the protocol or a limit",
                &self.expelled,
            ),
            ("leader", "1 on the node that has the hub", &self.leader),
            ("matches_live", "Matches under way", &self.live),
            ("matches_stored_total", "Results stored", &self.stored),
            ("chain_reachable", "1 while stakes are on and the chain answers", &self.chain),
            ("wagers_open", "Staked matches that are followed on the chain", &self.wagers),
        ];
        all.iter().fold(String::new(), |mut text, (name, help, count)| {
            let (kind, count) =
                (if name.ends_with("_total") { "counter" } else { "gauge" }, count.0.load(Relaxed));
            _ = writeln!(
                text,
                "# HELP arena_{name} {help}\n# TYPE arena_{name} {kind}\narena_{name} {count}"
            );
            text
        })
    }
}
