//! The server's transactions: their nonces, their fees, and the day's budget.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use alloy_rlp::{Encodable, encode_list};
use anyhow::{Context, Result, ensure};
use arena_rules::stakes::Wei;
use arena_rules::{Address, Hash, SecretKey, keccak};
use serde_json::json;

use super::{Chain, Spent};
use crate::unix_seconds;

/// Beyond the estimate, since an opening that is mined second also has the winner to credit.
const SPARE_GAS: u128 = 80_000;
/// Between two offers of one that is not mined.
const AGAIN: Duration = Duration::from_secs(10);

/// Of EIP-1559, sending no ether.
#[derive(Clone)]
struct Transaction {
    chain: u64,
    nonce: u64,
    tip: u128,
    most_fee: u128,
    gas: u128,
    to: Address,
    data: Vec<u8>,
}

impl Transaction {
    fn signed(&self, key: &SecretKey) -> String {
        let typed = |fields: &[&dyn Encodable]| {
            let mut bytes = vec![2];
            encode_list::<_, dyn Encodable>(fields, &mut bytes);
            bytes
        };
        let Self { chain, nonce, tip, most_fee, gas, to, data } = self;
        let (data, access) = (data.as_slice(), Vec::<Vec<u8>>::new());
        let fields: [&dyn Encodable; 9] =
            [chain, nonce, tip, most_fee, gas, &to.0, &0u8, &data, &access];
        let signature = key.sign_hash(keccak(&[&typed(&fields)])).0;
        let parity = signature[64] - 27;
        let [r, s] = [&signature[..32], &signature[32..64]]
            .map(|it| &it[it.iter().take_while(|byte| **byte == 0).count()..]);
        const_hex::encode_prefixed(typed(&[&fields[..], &[&parity, &r, &s]].concat()))
    }
}

struct Flight {
    id: Hash,
    transaction: Transaction,
    /// Of its gas.
    estimate: u128,
    offered: Option<Instant>,
}

pub struct Relayer {
    chain: Chain,
    pub spent: Spent,
    /// The account's transactions in the block that was last read, and that block's base fee.
    mined: u64,
    base_fee: u128,
    /// By nonce. A restart forgets them, and the same nonces are then used again, so that the old
    /// transaction or the new one is mined, and never both.
    flights: BTreeMap<u64, Flight>,
}

impl Relayer {
    pub fn new(chain: Chain, spent: Spent) -> Self {
        Self { chain, spent, mined: 0, base_fee: 0, flights: BTreeMap::new() }
    }

    pub fn catch_up(&mut self, block: &str, base_fee: u128) -> Result<()> {
        let count = self
            .chain
            .rpc
            .number("eth_getTransactionCount", json!([self.chain.key.address(), block]))?;
        (self.mined, self.base_fee) = (u32::try_from(count)?.into(), base_fee);
        self.flights = self.flights.split_off(&self.mined);
        Ok(())
    }

    pub fn is_busy_with(&self, id: Hash) -> bool {
        self.flights.values().any(|it| it.id == id)
    }

    /// The tip, and the most for each unit of gas.
    fn fees(&self) -> Result<(u128, u128)> {
        let tip = self.chain.rpc.number("eth_maxPriorityFeePerGas", json!([]))?;
        Ok((tip, self.base_fee.saturating_mul(2).saturating_add(tip)))
    }

    fn spend(&mut self, gas: u128, price: u128) -> Result<()> {
        let day = unix_seconds() / 86_400;
        let before = if day == self.spent.day { self.spent.wei } else { Wei::ZERO };
        let wei = before.plus(Wei(gas.saturating_mul(price)));
        ensure!(wei <= self.chain.budget, "the day's gas budget is spent");
        self.spent = Spent { day, wei };
        Ok(())
    }

    /// Readies a call for [`Self::offer`], unless it would revert in `block`.
    pub fn take(&mut self, id: Hash, data: &str, block: &str) -> Result<()> {
        let (to, from) = (self.chain.bank.contract, self.chain.key.address());
        let call = json!([{ "from": from, "to": to, "data": data }, block]);
        let (estimate, (tip, most_fee)) =
            (self.chain.rpc.number("eth_estimateGas", call)?, self.fees()?);
        // A reorganisation may have left a gap.
        let nonce = (self.mined..).find(|it| !self.flights.contains_key(it)).context("no nonce")?;
        let (chain, gas, data) =
            (self.chain.bank.chain, estimate.saturating_add(SPARE_GAS), const_hex::decode(data)?);
        self.spend(estimate, most_fee)?;
        let transaction = Transaction { chain, nonce, tip, most_fee, gas, to, data };
        self.flights.insert(nonce, Flight { id, transaction, estimate, offered: None });
        Ok(())
    }

    /// Pays more for one that the market has left behind, if the budget allows.
    fn outbid(&mut self, flight: &mut Flight) -> Result<()> {
        let ((tip, most_fee), it) = (self.fees()?, &mut flight.transaction);
        if tip > it.tip || self.base_fee.saturating_add(tip) > it.most_fee {
            // Nodes take a replacement that raises both by a tenth.
            let raised = |now: u128, before: u128| now.max(before.saturating_add(before / 8 + 1));
            let (tip, most_fee) = (raised(tip, it.tip), raised(most_fee, it.most_fee));
            self.spend(flight.estimate, most_fee - it.most_fee)?;
            (it.tip, it.most_fee) = (tip, most_fee);
        }
        Ok(())
    }

    /// Sends what is new, and again what has not been mined. Returns the first failure.
    pub fn offer(&mut self) -> Result<()> {
        let (mut flights, mut outcome) = (std::mem::take(&mut self.flights), Ok(()));
        for flight in
            flights.values_mut().filter(|it| it.offered.is_none_or(|at| at.elapsed() > AGAIN))
        {
            let first = flight.offered.replace(Instant::now()).is_none();
            let priced = if first { Ok(()) } else { self.outbid(flight) };
            let raw = json!([flight.transaction.signed(&self.chain.key)]);
            let sent = self.chain.rpc.call("eth_sendRawTransaction", raw);
            if let Ok(hash) = &sent {
                tracing::info!(id = %flight.id, transaction = hash.as_str(), "sent a transaction");
            }
            // A node that already has it says so with an error.
            outcome = outcome
                .and(priced)
                .and(sent.map(drop).or_else(|it| if first { Err(it) } else { Ok(()) }));
        }
        self.flights = flights;
        outcome
    }
}

#[cfg(test)]
mod tests {
    use arena_rules::Bytes;

    use super::*;

    #[test]
    fn a_transaction_is_signed_as_pythons_eth_account_signs_it() {
        let transaction = Transaction {
            chain: 31337,
            nonce: 128,
            tip: 0,
            most_fee: 2_000_000_000,
            gas: 200_000,
            to: Bytes([0x55; 20]),
            data: vec![0x3c, 0xcf, 0xd6, 0x0b],
        };
        assert_eq!(
            transaction.signed(&SecretKey::new(Bytes([7; 32])).unwrap()),
            "0x02f86e827a69818080847735940083030d4094555555555555555555555555555555555555555580843ccfd60bc001a0d72d9179c4b464dceca799b5fb225fa64341b5038ca8d5702e8e1f147bd316d5a027c01d4d4ff0aaf0e4bde5cc90e2315c37d9c3befc33a9fc74f9668018fc4d24"
        );
    }
}
