//! What a match is, and what binds a player to a sign. Each hash is that of Solidity's `abi.encode`.

use serde::{Deserialize, Serialize};

use crate::bytes::keccak;
use crate::stakes::Wei;
use crate::{Address, Hash, Sign};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub players: [Address; 2],
    /// It, the chain and the contract are zero in a match with no stake.
    pub stake: Wei,
    pub chain: u64,
    pub contract: Address,
    /// In seconds since 1970 began.
    pub join_deadline: u64,
    pub salt: Hash,
}

/// What opens a commitment, and is secret until both players have made one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    #[serde(rename = "move")]
    pub sign: Sign,
    pub nonce: Hash,
}

/// One word of the ABI.
pub(crate) fn word(bytes: &[u8]) -> [u8; 32] {
    let mut word = [0; 32];
    word[32 - bytes.len()..].copy_from_slice(bytes);
    word
}

impl Terms {
    pub fn unstaked(players: [Address; 2], join_deadline: u64, salt: Hash) -> Self {
        Self { players, stake: Wei::ZERO, chain: 0, contract: Address::ZERO, join_deadline, salt }
    }

    pub fn is_unstaked(&self) -> bool {
        *self == Self::unstaked(self.players, self.join_deadline, self.salt)
    }

    pub fn is_staked(&self) -> bool {
        self.stake > Wei::ZERO && self.chain > 0 && self.contract != Address::ZERO
    }

    pub(crate) fn words(&self) -> [[u8; 32]; 7] {
        [
            word(&self.players[0].0),
            word(&self.players[1].0),
            word(&self.stake.0.to_be_bytes()),
            word(&self.chain.to_be_bytes()),
            word(&self.contract.0),
            word(&self.join_deadline.to_be_bytes()),
            self.salt.0,
        ]
    }

    pub fn id(&self) -> Hash {
        keccak(&[self.words().as_flattened()])
    }

    /// The place of `player` in everything that a match has two of.
    pub fn seat(&self, player: Address) -> Option<usize> {
        self.players.iter().position(|it| *it == player)
    }
}

impl Opening {
    /// It names the match and the player, so that a copy is of no use to anyone else.
    pub fn commitment(&self, id: Hash, player: Address) -> Hash {
        keccak(&[&id.0, &word(&player.0), &word(&[self.sign as u8]), &self.nonce.0])
    }
}
