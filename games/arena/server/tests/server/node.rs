//! One running server.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use quintette_server::load::Client;
use tempfile::TempDir;

/// Ends its process when a test does, however it does.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub async fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    for _ in 0..3000 {
        if holds() {
            return;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    panic!("it never came: {what}");
}

pub fn program(home: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quintette-server"));
    command.args(line.split_whitespace()).env("QUINTETTE_HOME", home).current_dir(home);
    command
        .env_remove("QUINTETTE_DATABASE")
        .env_remove("QUINTETTE_REDIS")
        .env_remove("QUINTETTE_RPC");
    command
}

pub struct Node {
    pub process: Running,
    pub address: String,
    _home: Option<TempDir>,
}

impl Node {
    pub async fn start(options: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let node = Self::start_in(home.path(), options).await;
        Self { _home: Some(home), ..node }
    }

    pub async fn start_in(home: &Path, options: &str) -> Self {
        let listen = if options.contains("--listen") { "" } else { "--listen 127.0.0.1:0" };
        let mut process = Running(
            program(home, &format!("serve {listen} {options}"))
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        let mut log =
            BufReader::new(process.0.stderr.take().unwrap()).lines().map_while(Result::ok);
        let address = |line: String| {
            let entry: serde_json::Value =
                serde_json::from_str(&line).unwrap_or_else(|_| panic!("{line}"));
            Some(entry["address"].as_str()?.to_owned())
        };
        let node = Self { process, address: log.find_map(address).unwrap(), _home: None };
        std::thread::spawn(move || log.for_each(|line| eprintln!("{line}")));
        eventually("health", || node.get("/healthz").starts_with("HTTP/1.0 200")).await;
        node
    }

    pub fn url(&self) -> String {
        format!("ws://{}/ws", self.address)
    }

    pub fn get(&self, path: &str) -> String {
        let (mut stream, mut answer) = (TcpStream::connect(&self.address).unwrap(), String::new());
        stream.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    pub fn metric(&self, name: &str) -> u64 {
        let (text, prefix) = (self.get("/metrics"), format!("arena_{name} "));
        text.lines().find_map(|line| line.strip_prefix(&prefix)).unwrap().parse().unwrap()
    }

    /// Signed in, and past the first status.
    pub async fn player(&self, number: u8) -> Client {
        let mut client = Client::sign_in(&self.url(), &crate::key(number), None).await.unwrap();
        client.next().await.unwrap();
        client
    }
}
