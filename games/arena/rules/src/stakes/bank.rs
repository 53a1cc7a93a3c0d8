//! `stakes.json`: the one chain and contract that a site's players stake in. A client has it from
//! whoever hosts the client, and never from the match server.

use serde::{Deserialize, Serialize};

use super::Wei;
use crate::{Address, Terms};

const MOST_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bank {
    pub chain: u64,
    /// The chain's name, for players.
    pub network: String,
    pub contract: Address,
    /// A block counts once it is this deep, the newest being 1.
    pub confirmations: u64,
    #[serde(default = "minimum_stake")]
    pub minimum_stake: Wei,
    /// From a pairing to its join deadline.
    #[serde(default = "join_seconds")]
    pub join_seconds: u32,
    /// How long a client leaves its opening to the server, before it reveals by itself.
    #[serde(default = "relay_seconds")]
    pub relay_seconds: u32,
    /// Offered to a wallet that does not know the chain.
    pub wallet_rpc: Option<String>,
    /// A transaction is shown at `<explorer>/tx/<hash>`.
    pub explorer: Option<String>,
}

fn minimum_stake() -> Wei {
    Wei(10u128.pow(15))
}

fn join_seconds() -> u32 {
    300
}

fn relay_seconds() -> u32 {
    90
}

impl Bank {
    /// A million ether: a bound on what is typed, not a limit of the contract's.
    pub const LARGEST_STAKE: Wei = Wei(10u128.pow(24));

    /// Nothing for a file that holds `null`.
    pub fn read(bytes: &[u8]) -> Result<Option<Self>, String> {
        if bytes.len() > MOST_BYTES {
            return Err(format!("it is larger than {MOST_BYTES} bytes"));
        }
        let bank: Option<Self> = serde_json::from_slice(quintette_sim::without_bom(bytes))
            .map_err(|error| error.to_string())?;
        bank.iter().try_for_each(Self::check).map(|()| bank)
    }

    pub fn check(&self) -> Result<(), String> {
        let is_link = |link: &Option<String>| {
            link.as_ref().is_none_or(|it| it.starts_with("https://") || it.starts_with("http://"))
        };
        let rules = [
            (
                self.chain > 0 && self.contract != Address::ZERO,
                "`chain` and `contract` cannot be zero",
            ),
            ((1..=24).contains(&self.network.chars().count()), "`network` has 1 to 24 characters"),
            // A node that is no archive keeps the state of 128 blocks.
            ((1..=100).contains(&self.confirmations), "`confirmations` is from 1 to 100"),
            (
                (Wei(1)..=Self::LARGEST_STAKE).contains(&self.minimum_stake),
                "`minimum_stake` is from 1 wei to a million ether",
            ),
            // The contract takes ten minutes at most, from a block that may be a little old.
            ((30..=540).contains(&self.join_seconds), "`join_seconds` is from 30 to 540"),
            ((1..=3600).contains(&self.relay_seconds), "`relay_seconds` is from 1 to 3600"),
            (
                is_link(&self.wallet_rpc) && is_link(&self.explorer),
                "`wallet_rpc` and `explorer` begin with https:// or http://",
            ),
        ];
        rules.iter().find(|it| !it.0).map_or(Ok(()), |it| Err(it.1.to_owned()))
    }

    pub fn allows(&self, stake: Wei) -> bool {
        (self.minimum_stake..=Self::LARGEST_STAKE).contains(&stake)
    }

    /// Whether a stake under these terms would be in this contract.
    pub fn holds(&self, terms: &Terms) -> bool {
        (terms.chain, terms.contract) == (self.chain, self.contract) && self.allows(terms.stake)
    }

    /// The newest block that counts.
    pub fn sure_block(&self, head: u64) -> u64 {
        head.saturating_sub(self.confirmations.saturating_sub(1))
    }

    /// The round stake next above or below `stake`: 1, 2 or 5 times a power of ten of the minimum.
    pub fn step(&self, stake: Wei, up: bool) -> Wei {
        let times = (0..6).flat_map(|power| [1, 2, 5].map(|it| it * 10u128.pow(power)));
        let mut round = times
            .map(|it| Wei(self.minimum_stake.0.saturating_mul(it)))
            .filter(|it| self.allows(*it));
        if up { round.find(|it| *it > stake) } else { round.rfind(|it| *it < stake) }
            .unwrap_or(stake)
    }
}
