//! Everything that is asked of a wallet. All that the client knows of the chain comes from here.

use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use arena_rules::stakes::{Bank, Log, Look, Pass, Petition, Settlement, Sight, Stage, Wei, look};
use arena_rules::{Address, Hash};
use quintette_shell::platform::Wallets;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Stake, Trouble};

/// Beyond the estimate, since whichever join or opening is mined second has more to store.
const SPARE_GAS: u128 = 80_000;

const PROMPTING: [&str; 3] = ["eth_requestAccounts", "personal_sign", "eth_sendTransaction"];

type Answer<T> = Result<T, Trouble>;

/// A conversation with the wallet, which moves on whenever it is polled.
pub struct Task<T>(std::pin::Pin<Box<dyn Future<Output = Answer<T>>>>);

impl<T> Task<T> {
    pub fn new(future: impl Future<Output = Answer<T>> + 'static) -> Self {
        Self(Box::pin(future))
    }

    pub fn poll(&mut self, waker: &Waker) -> Option<Answer<T>> {
        let Poll::Ready(answer) = self.0.as_mut().poll(&mut Context::from_waker(waker)) else {
            return None;
        };
        Some(answer)
    }
}

/// One reading of the wallet and its chain.
#[derive(Default)]
pub struct Survey {
    pub account: Option<Address>,
    pub chain: u64,
    /// The account's, in each contract on that chain.
    pub funds: Vec<(Bank, Look)>,
    /// Each with its settlement, once that has its confirmations.
    pub sights: Vec<(Hash, Sight, Option<Settlement>)>,
}

pub enum Done {
    /// With a pass, if one was signed.
    Connected(Option<Pass>),
    Sent,
    PerhapsSent(Trouble),
}

pub struct Payment {
    pub player: Address,
    pub stake: Wei,
    /// Not while a withdrawal may be mined first.
    pub spends_credit: bool,
}

#[derive(Clone)]
pub struct Wallet {
    pub all: Rc<dyn Wallets>,
    pub id: String,
}

fn hex(number: impl Into<u128>) -> String {
    format!("{:#x}", number.into())
}

impl Wallet {
    async fn ask<T: DeserializeOwned>(&self, method: &str, params: Value) -> Answer<T> {
        let prompts = method.starts_with("wallet_") || PROMPTING.contains(&method);
        let result =
            self.all.request(&self.id, method, params).await.map_err(|error| match Trouble::of(
                error,
            ) {
                // The same code also means that the wallet's node is unavailable.
                Trouble::Busy if !prompts => Trouble::Silent,
                trouble => trouble,
            })?;
        serde_json::from_value(result).map_err(|_| Trouble::Silent)
    }

    /// A few wallets answer with a JSON number.
    async fn number(&self, method: &str, params: Value) -> Answer<u64> {
        let answer: Value = self.ask(method, params).await?;
        let digits = answer.as_str().and_then(|it| it.strip_prefix("0x"));
        digits
            .and_then(|it| u64::from_str_radix(it, 16).ok())
            .or(answer.as_u64())
            .ok_or(Trouble::Silent)
    }

    async fn chain(&self) -> Answer<u64> {
        self.number("eth_chainId", json!([])).await
    }

    /// It never prompts.
    async fn account(&self) -> Answer<Option<Address>> {
        Ok(self.ask::<Vec<Address>>("eth_accounts", json!([])).await?.first().copied())
    }

    /// Nothing where there is no such contract.
    async fn look(
        &self,
        bank: &Bank,
        key: Hash,
        player: Address,
        block: String,
    ) -> Answer<Option<Look>> {
        let call = json!([{ "to": bank.contract, "data": look(key, player) }, block]);
        Ok(Look::read(&self.ask::<String>("eth_call", call).await?))
    }

    /// When `weary`, a settlement does without the logs that cannot be had.
    async fn sight(
        &self,
        (stake, weary): &(Stake, bool),
        head: u64,
    ) -> Answer<Option<(Hash, Sight, Option<Settlement>)>> {
        let (Stake { bank, wager, .. }, key) = (stake, stake.wager.key());
        let sure = self.look(bank, key, stake.player(), hex(bank.sure_block(head))).await?;
        let head = self.look(bank, key, stake.player(), hex(head)).await?;
        let Some(sight) = head.zip(sure).map(|(head, sure)| Sight { head, sure }) else {
            return Ok(None);
        };
        if wager.stage(stake.seat, &sight) != Stage::Closed || stake.ended.is_some() {
            return Ok(Some((stake.id, sight, None)));
        }
        let (pot, mut logs) = (sight.sure.pot, Vec::new());
        let mut blocks = vec![0, pot.opened[0], pot.opened[1], pot.closed];
        blocks.sort();
        blocks.dedup();
        for block in blocks.into_iter().skip(1).map(hex) {
            let filter = json!([{ "address": bank.contract, "topics": [null, key], "fromBlock": block, "toBlock": block }]);
            let found = self.ask::<Vec<Log>>("eth_getLogs", filter).await.unwrap_or_default();
            if found.is_empty() && !weary {
                return Ok(Some((stake.id, sight, None)));
            }
            logs.extend(found);
        }
        Ok(Some((stake.id, sight, Some(Settlement::of(wager, pot, &logs)))))
    }

    /// A contract that cannot be read hides no other.
    pub async fn survey(self, banks: Vec<Bank>, stakes: Vec<(Stake, bool)>) -> Answer<Survey> {
        let (account, chain) = (self.account().await?, self.chain().await?);
        let mut survey = Survey { account, chain, ..Survey::default() };
        let Some(account) = account.filter(|_| banks.iter().any(|it| it.chain == chain)) else {
            return Ok(survey);
        };
        let head = self.number("eth_blockNumber", json!([])).await?;
        for stake in stakes.iter().filter(|it| it.0.bank.chain == chain) {
            survey.sights.extend(self.sight(stake, head).await.ok().flatten());
        }
        for bank in banks.into_iter().filter(|it| it.chain == chain) {
            let funds = self.look(&bank, Hash::ZERO, account, hex(head)).await;
            survey.funds.extend(funds.ok().flatten().map(|it| (bank, it)));
        }
        if survey.funds.is_empty() {
            return Err(Trouble::Silent);
        }
        // What was read across a change of chain could be anyone's contract.
        (self.chain().await? == chain).then_some(survey).ok_or(Trouble::WrongChain)
    }

    async fn switch(&self, bank: &Bank) -> Answer<()> {
        let id = hex(bank.chain);
        let switch = || self.ask::<Value>("wallet_switchEthereumChain", json!([{ "chainId": id }]));
        match (switch().await, &bank.wallet_rpc) {
            (Err(Trouble::UnknownChain), Some(rpc)) => {
                let ether = json!({ "name": "Ether", "symbol": "ETH", "decimals": 18 });
                let mut chain = json!({ "chainId": id, "chainName": bank.network, "nativeCurrency": ether, "rpcUrls": [rpc] });
                if let Some(explorer) = &bank.explorer {
                    chain["blockExplorerUrls"] = json!([explorer]);
                }
                self.ask::<Value>("wallet_addEthereumChain", json!([chain])).await?;
                // Adding a chain need not select it.
                if self.chain().await? != bank.chain {
                    switch().await?;
                }
                Ok(())
            }
            (switched, _) => switched.map(drop),
        }
    }

    /// Connects, goes to the bank's chain, and signs `petition` for that guest, unless the account
    /// is the one that has `signed` already. Each step prompts only if it has something to do.
    pub async fn connect(
        self,
        bank: Bank,
        petition: Option<(Petition, Address)>,
        signed: Option<Address>,
    ) -> Answer<Done> {
        let accounts: Vec<Address> = self.ask("eth_requestAccounts", json!([])).await?;
        let address = *accounts.first().ok_or(Trouble::Locked)?;
        if self.chain().await? != bank.chain {
            self.switch(&bank).await?;
        }
        let Some((petition, guest)) = petition.filter(|_| signed != Some(address)) else {
            return Ok(Done::Connected(None));
        };
        let petition = Petition { address, ..petition };
        let text = String::from_iter(petition.text(guest).bytes().map(|it| format!("{it:02x}")));
        let signature = self.ask("personal_sign", json!([format!("0x{text}"), address])).await?;
        Ok(Done::Connected(Some(Pass { petition, signature })))
    }

    /// If this fails, nothing has been sent.
    pub async fn send(self, bank: Bank, data: String, paying: Option<Payment>) -> Answer<Done> {
        let from = self.account().await?.ok_or(Trouble::Locked)?;
        let Payment { player, stake, spends_credit } =
            paying.unwrap_or(Payment { player: from, stake: Wei::ZERO, spends_credit: false });
        if self.chain().await? != bank.chain {
            return Err(Trouble::WrongChain);
        } else if from != player {
            return Err(Trouble::WrongAccount(player));
        }
        let funds = self
            .look(&bank, Hash::ZERO, from, "latest".to_owned())
            .await?
            .ok_or(Trouble::Silent)?;
        let (value, price) = (
            if spends_credit { stake.less(funds.credit) } else { stake },
            self.number("eth_gasPrice", json!([])).await?,
        );
        let afford = |gas: u64| {
            let cost = value.plus(Wei(u128::from(gas) * u128::from(price)));
            (cost <= funds.balance).then_some(u128::from(gas)).ok_or(Trouble::Poor)
        };
        afford(0)?;
        let mut call =
            json!({ "from": from, "to": bank.contract, "data": data, "value": hex(value.0) });
        let gas = afford(self.number("eth_estimateGas", json!([call])).await?)?;
        // With a chain's id, a wallet refuses to send it on any other.
        (call["gas"], call["chainId"]) = (hex(gas + SPARE_GAS).into(), hex(bank.chain).into());
        match self.ask::<Value>("eth_sendTransaction", json!([call])).await {
            Err(trouble @ (Trouble::Silent | Trouble::Failed(_))) => Ok(Done::PerhapsSent(trouble)),
            answer => answer.map(|_| Done::Sent),
        }
    }
}
