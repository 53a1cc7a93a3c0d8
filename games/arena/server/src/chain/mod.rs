//! The server's part in staked matches: it follows each on the chain, and pays the gas to end it.
//! The contract decides everything, so players lose nothing but time when this fails.

mod relayer;
mod rpc;
mod teller;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use arena_rules::stakes::{Bank, Wager, Wei};
use arena_rules::{Hash, Opening, SecretKey, Verdict};
pub use rpc::Rpc;
use serde::{Deserialize, Serialize};
pub use teller::follow;

#[derive(clap::Args)]
#[group(id = "chain")]
pub struct Options {
    /// Turns stakes on: the JSON file that names the chain and the contract
    #[arg(long, value_name = "FILE")]
    stakes: Option<PathBuf>,
    /// That chain's JSON-RPC, over HTTP
    #[arg(long, value_name = "URL", env = "QUINTETTE_RPC", hide_env_values = true)]
    rpc: Option<String>,
    /// Holds the key of the account that pays the server's gas, as 0x and 64 digits
    #[arg(long, value_name = "FILE")]
    relay_key: Option<PathBuf>,
    /// The most that the server spends on gas in a day
    #[arg(long, value_name = "ETH", default_value = "0.05")]
    gas_budget: Wei,
}

#[derive(Clone)]
pub struct Chain {
    pub bank: Bank,
    rpc: Rpc,
    key: SecretKey,
    budget: Wei,
}

/// A wager, with the openings that its players have handed over. It has no `Debug`, so that it
/// cannot find its way into a log.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Case {
    pub wager: Wager,
    pub openings: [Option<Opening>; 2],
}

/// The gas of one day, counted from 1970 in UTC.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub day: u64,
    pub wei: Wei,
}

pub enum Report {
    /// The chain's clock, or nothing while it cannot be reached.
    Time(Option<u64>),
    Spent(Spent),
    /// Somebody has joined it.
    Paid(Hash),
    /// It has been over for longer than any reorganisation. No verdict if nobody ever joined.
    Retired(Hash, Option<Verdict>),
}

impl Options {
    /// A chain that does not answer is let through, so that the server can start during an outage.
    pub fn open(&self) -> Result<Option<Chain>> {
        let Some(path) = &self.stakes else { return Ok(None) };
        let named = |path: &PathBuf| path.display().to_string();
        let bytes = std::fs::read(path).with_context(|| named(path))?;
        let Some(bank) = Bank::read(&bytes).map_err(|cause| anyhow!("{}: {cause}", named(path)))?
        else {
            return Ok(None);
        };
        let (url, path) = self
            .rpc
            .as_ref()
            .zip(self.relay_key.as_ref())
            .context("--stakes needs --rpc and --relay-key")?;
        ensure!(
            url.starts_with("http://") || url.starts_with("https://"),
            "--rpc takes http://… or https://…"
        );
        let key = std::fs::read_to_string(path).with_context(|| named(path))?;
        let key = key.trim().parse().ok().and_then(SecretKey::new);
        let key =
            key.with_context(|| format!("{} holds no key of 0x and 64 digits", named(path)))?;
        let chain = Chain { bank, rpc: Rpc::new(url), key, budget: self.gas_budget };
        chain.mismatch().ok().flatten().map_or(Ok(Some(chain)), |it| Err(anyhow!(it)))
    }
}

impl Chain {
    /// How the chain differs from what the operator has said of it.
    fn mismatch(&self) -> Result<Option<String>> {
        let (Bank { chain, contract, minimum_stake, .. }, found) =
            (&self.bank, self.rpc.number("eth_chainId", serde_json::json!([]))?);
        if found != u128::from(*chain) {
            return Ok(Some(format!(
                "--rpc leads to chain {found}, and --stakes names chain {chain}"
            )));
        }
        let selector = &arena_rules::keccak(&[b"MINIMUM_STAKE()"]).to_string()[..10];
        Ok(match rpc::quantity(&self.rpc.read(*contract, selector, "latest")?.into()) {
            Err(_) => Some(format!("there is no escrow at {contract} on chain {chain}")),
            Ok(least) if Wei(least) > *minimum_stake => {
                Some(format!("`minimum_stake` is below the contract's own, of {least} wei"))
            }
            Ok(_) => None,
        })
    }
}
