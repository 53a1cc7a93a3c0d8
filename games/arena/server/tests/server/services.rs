//! A PostgreSQL and a Redis of the test's own. `cargo xtask test server` installs both.

use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::node::{Running, eventually};

const NOBODY: u32 = 65534;

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

pub async fn redis(port: u16) -> Running {
    let options = ["--bind", "127.0.0.1", "--save", "", "--port", &port.to_string()];
    let running = Running(
        Command::new("redis-server")
            .args(options)
            .stdout(Stdio::null())
            .spawn()
            .expect("redis-server"),
    );
    eventually("Redis", || TcpStream::connect(("127.0.0.1", port)).is_ok()).await;
    running
}

pub struct Postgres {
    pub url: String,
    folder: TempDir,
}

/// Debian keeps it off the path. It refuses to run as root.
fn tool(name: &str, folder: &Path) -> Command {
    let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let found = versions.map(|it| it.path().join("bin").join(name)).filter(|it| it.exists()).max();
    let mut command = Command::new(found.unwrap_or(PathBuf::from(name)));
    if folder.metadata().unwrap().uid() == NOBODY {
        command.uid(NOBODY).gid(NOBODY);
    }
    command.current_dir(folder).args(["-D", "data"]).stdout(Stdio::null());
    command
}

impl Postgres {
    pub fn start() -> Self {
        let (folder, port) = (tempfile::tempdir().unwrap(), free_port());
        if folder.path().metadata().unwrap().uid() == 0 {
            std::os::unix::fs::chown(folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let made = tool("initdb", folder.path())
            .args(["-U", "arena", "-A", "trust", "--no-sync", "--no-locale"])
            .status();
        assert!(made.expect("initdb").success());
        let options =
            format!("-p {port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=");
        assert!(
            tool("pg_ctl", folder.path())
                .args(["-l", "log", "-o", &options, "start"])
                .status()
                .unwrap()
                .success()
        );
        Self { url: format!("postgres://arena@127.0.0.1:{port}/postgres"), folder }
    }

    pub fn restart(&self) {
        assert!(
            tool("pg_ctl", self.folder.path())
                .args(["-l", "log", "-m", "immediate", "restart"])
                .status()
                .unwrap()
                .success()
        );
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        _ = tool("pg_ctl", self.folder.path()).args(["-m", "immediate", "stop"]).status();
    }
}
