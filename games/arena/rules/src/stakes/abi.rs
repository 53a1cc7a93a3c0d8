//! The contract's calls, answers and logs. Each is a row of static words, so the browser needs no
//! ABI library. `games/arena/contract/test/vectors.json` holds both sides to the same bytes.

use serde::Deserialize;

use super::{Settlement, Wager, Wei};
use crate::terms::word;
use crate::{Address, Bytes, Hash, Opening, Sign, keccak};

pub const WITHDRAW: &str = "0x3ccfd60b";
const WAGER: &str = "(address,address,uint256,uint256,address,uint64,bytes32),bytes32,bytes32";

fn call(signature: &str, words: impl IntoIterator<Item = [u8; 32]>) -> String {
    let selector = keccak(&[signature.as_bytes()]).0.into_iter().take(4);
    const_hex::encode_prefixed(Vec::from_iter(selector.chain(words.into_iter().flatten())))
}

/// Asks about one pot and one player.
pub fn look(key: Hash, player: Address) -> String {
    call("look(bytes32,address)", [key.0, word(&player.0)])
}

impl Wager {
    fn call(&self, name: &str, types: &str, more: &[[u8; 32]]) -> String {
        let words = self.terms.words().into_iter().chain(self.commitments.map(|it| it.0));
        call(&format!("{name}({WAGER}{types})"), words.chain(more.iter().copied()))
    }

    pub fn join(&self) -> String {
        self.call("join", "", &[])
    }

    pub fn reveal(&self, seat: usize, Opening { sign, nonce }: Opening) -> String {
        let more = [word(&[seat as u8]), word(&[sign as u8]), nonce.0];
        self.call("reveal", ",uint8,uint8,bytes32", &more)
    }

    pub fn settle(&self, openings: [Opening; 2]) -> String {
        let more = openings.map(|it| [word(&[it.sign as u8]), it.nonce.0]);
        self.call("settle", ",uint8,bytes32,uint8,bytes32", more.as_flattened())
    }

    pub fn expire(&self) -> String {
        self.call("expire", "", &[])
    }
}

fn words<const N: usize>(hex: &str) -> Option<[[u8; 32]; N]> {
    let bytes = const_hex::decode(hex).ok().filter(|it| it.len() == 32 * N)?;
    bytes.as_chunks().0.try_into().ok()
}

/// One that is too large becomes the largest.
fn number(word: [u8; 32]) -> u128 {
    word.iter().fold(0, |sum: u128, byte| sum.saturating_mul(256).saturating_add((*byte).into()))
}

fn sign(number: u128) -> Option<Sign> {
    Sign::ALL.into_iter().find(|it| *it as u128 == number)
}

/// A match as the contract has it. Times are the chain's, in seconds; blocks are zero for "not yet".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pot {
    pub joined: [bool; 2],
    pub signs: [Option<Sign>; 2],
    pub reveal_deadline: u64,
    pub opened: [u64; 2],
    pub closed: u64,
}

/// What [`look`] answers, all from one block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub pot: Pot,
    pub time: u64,
    /// The player's, in the contract and in their wallet.
    pub credit: Wei,
    pub balance: Wei,
}

impl Look {
    /// Nothing for the answer of an address that is not the contract's.
    pub fn read(hex: &str) -> Option<Self> {
        let all = words::<11>(hex)?.map(number);
        let small = |nth: usize| u64::try_from(all[nth]).ok();
        let pot = Pot {
            joined: [all[0] != 0, all[1] != 0],
            signs: [sign(all[2]), sign(all[3])],
            reveal_deadline: small(4)?,
            opened: [small(5)?, small(6)?],
            closed: small(7)?,
        };
        Some(Self { pot, time: small(8)?, credit: Wei(all[9]), balance: Wei(all[10]) })
    }
}

/// As `eth_getLogs` gives it.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Log {
    pub topics: Vec<Hash>,
    pub data: String,
    pub transaction_hash: Hash,
}

impl Log {
    fn is(&self, event: &str, key: Hash) -> bool {
        self.topics.starts_with(&[keccak(&[event.as_bytes()]), key])
    }
}

impl Settlement {
    /// The pot alone decides. The logs add what a receipt shows, and may be missing.
    pub fn of(wager: &Wager, pot: Pot, logs: &[Log]) -> Self {
        let key = wager.key();
        let opened = logs.iter().filter(|it| it.is("Opened(bytes32,uint8,uint8,bytes32)", key));
        let nonces = Vec::from_iter(opened.filter_map(|it| Some(Bytes(words::<3>(&it.data)?[2]))));
        let nonce = |seat: usize| {
            let sign = pot.signs[seat]?;
            nonces
                .iter()
                .copied()
                .find(|&nonce| wager.seat_opened_by(Opening { sign, nonce }) == Some(seat))
        };
        let closing = logs.iter().find(|it| it.is("Closed(bytes32,address)", key));
        Self {
            joined: pot.joined,
            signs: pot.signs,
            nonces: [0, 1].map(nonce),
            transaction: closing.map(|it| it.transaction_hash),
        }
    }
}
