//! Anvil, a server on it, and the way between them, which a test can cut.

use std::cell::Cell;
use std::io::{BufRead, BufReader};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use arena_rules::{Address, Hash};
use quintette_server::chain::Rpc;
use quintette_shell::saves::Memory;

use super::super::online::{Running, serve_with};
use super::*;

/// Passes a server's requests on to Anvil.
#[derive(Clone, Default)]
pub struct Cable {
    cut: Arc<AtomicBool>,
    streams: Arc<Mutex<Vec<TcpStream>>>,
}

impl Cable {
    fn lay(&self, anvil: String) -> String {
        let (listener, cable) = (TcpListener::bind("127.0.0.1:0").unwrap(), self.clone());
        let url = format!("http://{}", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            for near in listener.incoming().flatten().filter(|_| !cable.cut.load(Relaxed)) {
                let Ok(far) = TcpStream::connect(&anvil) else { return };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    to.set_nodelay(true).unwrap();
                    std::thread::spawn(move || std::io::copy(&mut from, &mut to));
                }
                cable.streams.lock().unwrap().push(near);
            }
        });
        url
    }

    pub fn set_cut(&self, cut: bool) {
        self.cut.store(cut, Relaxed);
        self.streams.lock().unwrap().drain(..).for_each(|it| _ = it.shutdown(Shutdown::Both));
    }
}

pub struct World {
    pub rpc: Rpc,
    pub accounts: Vec<Address>,
    pub keys: Vec<Hash>,
    /// `stakes.json`.
    pub pin: Value,
    pub cable: Cable,
    pub server: Option<Running>,
    pub address: String,
    pub options: Vec<String>,
    pub home: tempfile::TempDir,
    /// Whether blocks come as players wait.
    pub mining: Cell<bool>,
    lender: Child,
}

impl Drop for World {
    fn drop(&mut self) {
        drop(self.lender.stdin.take());
        _ = self.lender.wait();
    }
}

impl World {
    pub fn new(relay_seconds: u32, budget: &str) -> Self {
        let script = crate::sources::root().join("web/chain/lend.js");
        let lending =
            Command::new("node").arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut lender = lending.expect("Node.js");
        let line = BufReader::new(lender.stdout.take().unwrap()).lines().next();
        let lent: Value =
            serde_json::from_str(&line.expect("Anvil and the built contract").unwrap()).unwrap();
        let (url, home, cable) =
            (lent["url"].as_str().unwrap(), tempfile::tempdir().unwrap(), Cable::default());
        let pin = json!({
            "chain": 31337, "network": "Anvil", "contract": lent["contract"], "confirmations": 2,
            "relay_seconds": relay_seconds, "wallet_rpc": url,
        });
        let file = |name: &str, text: &str| {
            std::fs::write(home.path().join(name), text).unwrap();
            format!("--{name}={}", home.path().join(name).display())
        };
        let options = vec![
            file("stakes", &pin.to_string()),
            file("relay-key", lent["keys"][8].as_str().unwrap()),
            format!("--rpc={}", cable.lay(url.replace("http://", ""))),
            format!("--gas-budget={budget}"),
        ];
        let mut world = Self {
            rpc: Rpc::new(url),
            accounts: serde_json::from_value(lent["accounts"].clone()).unwrap(),
            keys: serde_json::from_value(lent["keys"].clone()).unwrap(),
            pin,
            cable,
            server: None,
            address: "127.0.0.1:0".to_owned(),
            options,
            home,
            mining: Cell::new(true),
            lender,
        };
        world.restart();
        world
    }

    /// With a server that is never too slow for its players.
    pub fn usual() -> Self {
        Self::new(600, "1")
    }

    pub fn restart(&mut self) {
        self.server = None;
        let server = self.server.insert(serve_with(&self.home, &self.address, &self.options));
        self.address = server.address.clone();
    }

    pub fn call(&self, method: &str, params: Value) -> Value {
        self.rpc.call(method, params).unwrap()
    }

    pub fn number(&self, method: &str, params: Value) -> u128 {
        self.rpc.number(method, params).unwrap()
    }

    pub fn pass(&self, seconds: u64) {
        self.call("evm_increaseTime", json!([seconds]));
    }

    /// The transactions of the server's that are on the chain.
    pub fn relayed(&self) -> u128 {
        self.number("eth_getTransactionCount", json!([self.accounts[8], "latest"]))
    }

    pub fn metric(&self, name: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        std::io::Write::write_all(&mut stream, b"GET /metrics HTTP/1.0\r\n\r\n").unwrap();
        let value = |line: String| Some(line.strip_prefix(&format!("arena_{name} "))?.to_owned());
        BufReader::new(stream).lines().map_while(Result::ok).find_map(value).unwrap()
    }

    /// Runs frames at their real pace, since a player gives the server only so long.
    #[track_caller]
    pub fn until(&self, players: &mut [&mut Gambler], done: impl Fn(&[&mut Gambler]) -> bool) {
        for frame in 0..3000 {
            if done(players) {
                return players.iter_mut().for_each(|it| it.settle());
            }
            if frame % 4 == 0 && self.mining.get() {
                self.call("evm_mine", json!([]));
            }
            players.iter_mut().for_each(|it| it.frames(1));
            std::thread::sleep(Duration::from_millis(40));
        }
        panic!(
            "it never came: {:#}",
            Value::from_iter(players.iter().map(|it| it.status()["view"].take()))
        );
    }

    #[track_caller]
    pub fn wait(&self, players: &mut [&mut Gambler], done: impl Fn(&Value) -> bool) {
        self.until(players, |all| all.iter().all(|it| done(&it.status()["view"])));
    }

    /// Lets what must not happen have its chance.
    pub fn linger(&self, players: &mut [&mut Gambler], frames: u32) {
        let left = Cell::new(frames);
        self.until(players, |_| left.replace(left.get().saturating_sub(1)) == 0);
    }

    /// At the screen of stakes, with no wallet connected.
    pub fn newcomer(&self, seat: usize) -> Gambler {
        let mut it = Gambler::new(self, seat, &Memory::default(), Some(&self.pin));
        self.until(&mut [&mut it], |all| {
            all[0].status()["view"]["line"] == "Online" && self.metric("chain_reachable") == "1"
        });
        ["enter", "stakes"].into_iter().for_each(|name| it.choose(name));
        it
    }

    pub fn sign_in(&self, it: &mut Gambler) {
        let address = json!(it.wallet.account.get());
        it.choose("go");
        self.wait(&mut [it], |view| {
            view["address"] == address
                && view["line"] == "Online"
                && view["stakes"]["credit"].is_string()
        });
    }

    pub fn signed_in(&self, seat: usize) -> Gambler {
        let mut it = self.newcomer(seat);
        self.sign_in(&mut it);
        it
    }
}
