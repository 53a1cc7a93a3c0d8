//! What a client and a server say to each other: one JSON object in each WebSocket text message.
//! `docs/arena-protocol.md` describes it. Both sides ignore fields that they do not know.

use serde::{Deserialize, Serialize};

use crate::stakes::{Pass, Wei};
use crate::{Address, Foul, Hash, Opening, Signature, Snapshot};

pub const VERSION: u32 = 1;
/// Of a request.
pub const MOST_BYTES: usize = 1024;
pub const CODE_DIGITS: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    Hello {
        protocol: u32,
        /// The host, with its port if it has one, that the client has dialled.
        domain: String,
        address: Address,
        signature: Signature,
        /// A match whose end the client has not heard.
        resume: Option<Hash>,
        /// To play under a wallet's address.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pass: Option<Box<Pass>>,
    },
    Ping,
    /// Starts or stops the news of the lobby.
    Watch {
        on: bool,
    },
    Quick,
    /// The queue of those who stake this much.
    Stake {
        stake: Wei,
    },
    Host {
        private: bool,
    },
    Join {
        code: String,
    },
    /// With the last opponent.
    Rematch,
    Cancel,
    Commit {
        id: Hash,
        commitment: Hash,
    },
    Reveal {
        id: Hash,
        opening: Opening,
    },
    Resign {
        id: Hash,
    },
}

/// What a player is waiting for. Each has one at most.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Ticket {
    Quick,
    Stake { stake: Wei },
    Table { code: String, private: bool },
    Rematch,
}

/// How things stand with the last opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rematch {
    Possible,
    Offered,
    #[default]
    Gone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub code: String,
    pub host: Address,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    pub online: u32,
    /// Some of the public tables, the oldest first, and some of the matches under way.
    pub tables: Vec<Table>,
    pub matches: Vec<[Address; 2]>,
    /// The smallest of the stakes for which someone is queued.
    #[serde(default)]
    pub stakes: Vec<Wei>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Denial {
    NoSuchTable,
    OwnTable,
    HostAway,
    OpponentGone,
    InMatch,
    ShuttingDown,
    /// The server has no chain, cannot reach it, or follows too many matches on it.
    NoChain,
    NoWallet,
    BadStake,
    #[serde(untagged)]
    Foul(Foul),
}

/// Why the server closes a socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Farewell {
    /// The same player has signed in on another. A client must not reconnect by itself.
    Replaced,
    Restarting,
    UnknownProtocol,
    BadSignature,
    BadPass,
    WrongDomain,
    Malformed,
    TooLarge,
    TooFast,
    Silent,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    Challenge {
        protocol: u32,
        challenge: Hash,
        /// In seconds since 1970 began.
        time: u64,
        /// Whether the server has a chain.
        stakes: bool,
    },
    Pong,
    /// The whole state of a player who is in no match.
    Status {
        ticket: Option<Ticket>,
        rematch: Rematch,
    },
    Lobby(Lobby),
    Match(Box<Snapshot>),
    /// The match to resume is neither under way nor stored.
    Void {
        id: Hash,
    },
    /// The opponent says that they will not join this staked match.
    Declined {
        id: Hash,
    },
    Refused {
        reason: Denial,
    },
    Closing {
        reason: Farewell,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        detail: String,
    },
}
