//! What passes between a gateway and the hub.

use arena_rules::protocol::{Farewell, Request};
use arena_rules::{Address, Hash};
use serde::{Deserialize, Serialize};

/// A gateway takes a new one whenever mail may have been lost, and closes all its sockets. Their
/// players then sign in again and get a full snapshot, so nothing is ever sent twice or replayed.
pub type Node = u64;

/// One socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub node: Node,
    pub serial: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Up {
    pub link: Link,
    pub player: Address,
    pub deed: Deed,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Deed {
    /// `wallet` if the player has shown a pass.
    Join {
        resume: Option<Hash>,
        wallet: bool,
    },
    Say(Request),
    Leave,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Down {
    Text(String),
    Close(Farewell),
}

/// All that the hub hears.
pub enum News {
    Player(Up),
    /// Its players can no longer be reached.
    NodeLost(Node),
    /// Whether any player can be. While none can, no deadline runs.
    Reachable(bool),
}
