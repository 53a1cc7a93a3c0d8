//! The wasm toolchain, and the program built with it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use crate::process::{Run, cargo, command, locked_version, on_path, target, tools};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// For machines where rustup cannot add the target.
const CONDA_PACKAGES: &str = "rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0";

pub struct Toolchain {
    /// The folder of a toolchain from conda-forge; nothing when the usual one serves.
    conda: Option<PathBuf>,
}

fn has_target() -> bool {
    let folder = command("rustc", "--print target-libdir --target").arg(TARGET).read();
    folder.is_some_and(|folder| Path::new(&folder).is_dir())
}

impl Toolchain {
    /// Finds a compiler for wasm, installing one if it must.
    pub fn get() -> Result<Self> {
        let prefix = tools().join("wasm-toolchain");
        let installed = prefix.join("lib/rustlib").join(TARGET).is_dir();
        if !has_target() && !installed {
            eprintln!("Installing the {TARGET} target");
            if let Err(error) = command("rustup", "target add").arg(TARGET).run() {
                if !on_path("micromamba") {
                    bail!(
                        "{error:#}; install Rust's {TARGET} target, or micromamba to get it from conda-forge"
                    );
                }
                eprintln!("Installing from conda-forge instead: {CONDA_PACKAGES}");
                command("micromamba", &format!("create -y -q -c conda-forge {CONDA_PACKAGES} -p"))
                    .arg(&prefix)
                    .run()?;
            }
        }
        Ok(Self { conda: (!has_target()).then(|| prefix.join("bin")) })
    }

    fn command(&self, program: &str, arguments: &str) -> Result<Command> {
        let Some(folder) = &self.conda else { return Ok(command(program, arguments)) };
        let mut command = command(folder.join(program), arguments);
        let rest = env::var_os("PATH").unwrap_or_default();
        command.env(
            "PATH",
            env::join_paths([folder.clone()].into_iter().chain(env::split_paths(&rest)))?,
        );
        command.env_remove("CARGO").env_remove("LD_LIBRARY_PATH");
        Ok(command)
    }

    /// `cargo` or `cargo-clippy`, in a target folder of its own, since the compiler may differ.
    pub fn cargo(&self, program: &str, task: &str) -> Result<Command> {
        let mut cargo = self
            .command(program, &format!("{task} --locked --package quintette --target {TARGET}"))?;
        cargo.env("CARGO_TARGET_DIR", target().join("wasm"));
        Ok(cargo)
    }
}

/// `wasm-bindgen`, which must be of the very version that the program links.
fn bindgen() -> Result<PathBuf> {
    let version = locked_version("wasm-bindgen")?;
    let folder = tools().join(format!("wasm-bindgen-{version}"));
    let program = folder.join("bin").join(format!("wasm-bindgen{}", env::consts::EXE_SUFFIX));
    if !program.is_file() {
        eprintln!("Installing wasm-bindgen {version}");
        let mut install = cargo(&format!(
            "install --debug wasm-bindgen-cli --bin wasm-bindgen --version {version} --root"
        ));
        install.arg(&folder).env_remove("CARGO_TARGET_DIR").current_dir(env::temp_dir()).run()?;
    }
    Ok(program)
}

/// Builds the program for the browser. Returns the folder with its script and its wasm, names and all.
pub fn build() -> Result<PathBuf> {
    let (toolchain, bindgen) = (Toolchain::get()?, bindgen()?);
    toolchain.cargo("cargo", "build --profile web")?.run()?;
    let built = target().join("wasm").join(TARGET).join("web/quintette.wasm");
    let folder = target().join("wasm/bound");
    // `wasm-opt` is left out: it takes 6 % off the file, but adds 2 % to the compressed download.
    let options = "--target web --no-typescript --remove-producers-section";
    command(bindgen, options).arg("--out-dir").arg(&folder).arg(&built).run()?;
    Ok(folder)
}
