//! A wallet over Anvil's unlocked accounts, and a player who has one.

use std::cell::{Cell, RefCell};
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use arena_rules::Address;
use quintette_server::chain::Rpc;
use quintette_shell::headless::Outside;
use quintette_shell::platform::{WalletAnswer, WalletName, Wallets};
use quintette_shell::saves::Memory;

use super::*;

pub struct Extension {
    rpc: Rpc,
    pub account: Cell<Address>,
    /// On another it still answers as Anvil does, as a chain with a look-alike contract would.
    pub chain: Cell<u64>,
    pub asked: RefCell<Vec<(String, Value)>>,
    /// The error with which it answers that method, once.
    failure: RefCell<Option<(&'static str, Value)>>,
}

impl Extension {
    pub fn fail(&self, method: &'static str, error: Value) {
        self.failure.replace(Some((method, error)));
    }

    fn answer(&self, method: &str, params: Value) -> Result<Value, Value> {
        self.asked.borrow_mut().push((method.to_owned(), params.clone()));
        if let Some((_, error)) = self.failure.borrow_mut().take_if(|it| it.0 == method) {
            return Err(error);
        }
        match method {
            "eth_accounts" | "eth_requestAccounts" => Ok(json!([self.account.get()])),
            "eth_chainId" => Ok(json!(format!("{:#x}", self.chain.get()))),
            "wallet_addEthereumChain" => Ok(Value::Null),
            "wallet_switchEthereumChain" => {
                self.chain.set(31337);
                Ok(Value::Null)
            }
            _ => {
                let mut answer = self.rpc.exchange(method, params).unwrap();
                answer.get_mut("result").map(Value::take).ok_or(answer["error"].take())
            }
        }
    }
}

impl Wallets for Extension {
    fn found(&self) -> Vec<WalletName> {
        vec![WalletName { id: "test".to_owned(), name: "Test".to_owned() }]
    }

    fn request(&self, _: &str, method: &str, params: Value) -> WalletAnswer {
        Box::pin(std::future::ready(self.answer(method, params)))
    }
}

pub struct Gambler {
    player: Player,
    pub wallet: Rc<Extension>,
    pub outside: Outside,
}

impl Deref for Gambler {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.player
    }
}

impl DerefMut for Gambler {
    fn deref_mut(&mut self) -> &mut Player {
        &mut self.player
    }
}

impl Gambler {
    /// On a site whose `stakes.json` is `pin`.
    pub fn new(world: &World, seat: usize, storage: &Memory, pin: Option<&Value>) -> Self {
        let (account, (asked, failure)) = (world.accounts[seat].into(), Default::default());
        let wallet = Rc::new(Extension {
            rpc: world.rpc.clone(),
            account,
            chain: 31337.into(),
            asked,
            failure,
        });
        let mut setting = setting().on(storage);
        setting.options.server = Some(world.address.clone());
        let outside = setting.rig.outside.clone();
        {
            let mut state = outside.0.borrow_mut();
            (state.seeds, state.wallets) = (1000 * (seat as u64 + 1), Some(wallet.clone() as _));
            state.site.insert("../arena/stakes.json".to_owned(), json!(pin).to_string().into());
        }
        let mut player = setting.start();
        player.rate = 20.0;
        Self { player, wallet, outside }
    }

    /// Since the last call.
    pub fn prompts(&self) -> Vec<String> {
        let prompts = |it: &String| {
            ["request", "sign", "send", "wallet_"].iter().any(|part| it.contains(part))
        };
        self.wallet.asked.take().into_iter().map(|it| it.0).filter(prompts).collect()
    }

    /// The newest in its save.
    pub fn stake(&self) -> Value {
        let save = self.storage.get("saves/arena-stakes.json").unwrap();
        serde_json::from_slice::<Value>(&save).unwrap()["data"]["stakes"][0].take()
    }
}
