//! Ethereum's JSON-RPC. An error names the method and a code, and no more: the URL may hold a key,
//! and a node's message may quote an opening.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use arena_rules::Address;
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Rpc {
    agent: ureq::Agent,
    url: String,
}

pub fn quantity(value: &Value) -> Result<u128> {
    let digits = value.as_str().and_then(|it| it.strip_prefix("0x"));
    digits
        .and_then(|it| u128::from_str_radix(it, 16).ok())
        .context("the node's answer is no number")
}

impl Rpc {
    pub fn new(url: &str) -> Self {
        #[allow(
            deprecated,
            reason = "it lacks post-quantum key exchange, but is what the database's TLS uses"
        )]
        let provider = rustls::crypto::ring::default_provider();
        _ = provider.install_default();
        let config = ureq::Agent::config_builder().timeout_global(Some(Duration::from_secs(10)));
        Self { agent: config.build().into(), url: url.to_owned() }
    }

    /// The node's whole answer, with its `result` or its `error`.
    pub fn exchange(&self, method: &str, params: Value) -> Result<Value> {
        let request = json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params });
        let sent =
            self.agent.post(&self.url).content_type("application/json").send(request.to_string());
        let bytes =
            sent.and_then(|mut it| it.body_mut().read_to_vec()).map_err(|error| match error {
                ureq::Error::StatusCode(code) => anyhow!("{method}: HTTP status {code}"),
                ureq::Error::Io(error) => anyhow!("{method}: {}", error.kind()),
                _ => anyhow!("{method}: no answer"),
            })?;
        let answer = serde_json::from_slice(&bytes).ok().filter(Value::is_object);
        answer.with_context(|| format!("{method}: the answer is no JSON object"))
    }

    pub fn call(&self, method: &str, params: Value) -> Result<Value> {
        let mut answer = self.exchange(method, params)?;
        if !answer["error"].is_null() {
            let poor =
                answer["error"].to_string().to_ascii_lowercase().contains("insufficient funds");
            let code = answer["error"]["code"].as_i64().unwrap_or_default();
            bail!("{method}: error {code}{}", if poor { ", for lack of funds" } else { "" });
        }
        Ok(answer["result"].take())
    }

    pub fn number(&self, method: &str, params: Value) -> Result<u128> {
        quantity(&self.call(method, params)?).context(method.to_owned())
    }

    pub fn read(&self, contract: Address, data: &str, block: &str) -> Result<String> {
        let answer = self.call("eth_call", json!([{ "to": contract, "data": data }, block]))?;
        Ok(answer.as_str().unwrap_or_default().to_owned())
    }
}
