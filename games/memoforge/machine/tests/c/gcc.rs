//! Real C, to compare with: gcc, its sanitizers and Valgrind. A missing tool fails the test.

// Each test binary that includes this file uses only part of it.
#![allow(dead_code)]

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const TIME_OUT: Duration = Duration::from_secs(30);

#[derive(Clone, Debug)]
pub struct Run {
    pub stdout: Vec<u8>,
    /// Nothing if a signal or the time-out ended it.
    pub exit: Option<i32>,
    /// Standard error, where the sanitizers and Valgrind write. They call the file `main.c`.
    pub report: String,
}

/// Runs with AddressSanitizer and UndefinedBehaviorSanitizer, to the first fault. Leaks are left
/// to Valgrind, since LeakSanitizer cannot run in every sandbox.
pub fn run_sanitized(source: &str) -> Run {
    run(source, &["-fsanitize=address,undefined", "-fno-sanitize-recover=all"], &[])
}

/// Runs with no checks. Only so do `strcmp` and its kin give glibc's own numbers.
pub fn run_plain(source: &str) -> Run {
    run(source, &[], &[])
}

/// Runs under Valgrind, whose report is empty unless there is a fault or a block left unfreed.
pub fn run_valgrind(source: &str) -> Run {
    run(source, &[], &["valgrind", "-q", "--leak-check=full", "--show-leak-kinds=all"])
}

/// gcc's errors, if it refuses `source`.
pub fn refusal(source: &str) -> Option<String> {
    build(tempfile::tempdir().expect("a folder").path(), source, &[]).err()
}

fn build(folder: &Path, source: &str, flags: &[&str]) -> Result<(), String> {
    fs::write(folder.join("main.c"), source).expect("the source is written");
    let mut gcc = Command::new("gcc");
    gcc.args(["-std=gnu17", "-O0", "-g", "-w", "-pipe", "main.c"]).args(flags);
    let built = gcc.current_dir(folder).env("LC_ALL", "C").output().expect("gcc is installed");
    if built.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&built.stderr).into()) }
}

fn run(source: &str, flags: &[&str], wrapper: &[&str]) -> Run {
    let folder = tempfile::tempdir().expect("a folder");
    let folder = folder.path();
    if let Err(errors) = build(folder, source, flags) {
        panic!("gcc refuses this:\n{source}\n{errors}");
    }
    let words = [wrapper, &["./a.out"]].concat();
    // Files cannot fill up as a pipe can, so waiting needs no second thread.
    let file = |name| File::create(folder.join(name)).expect("an output file");
    let mut child = Command::new(words[0])
        .args(&words[1..])
        .current_dir(folder)
        .env("ASAN_OPTIONS", ASAN_OPTIONS)
        .stdin(Stdio::null())
        .stdout(file("stdout"))
        .stderr(file("stderr"))
        .spawn()
        .unwrap_or_else(|error| panic!("{} does not start: {error}", words[0]));
    let start = Instant::now();
    let exit = loop {
        if let Some(status) = child.try_wait().expect("the program is waited for") {
            break status.code();
        }
        if start.elapsed() > TIME_OUT {
            child.kill().and_then(|()| child.wait()).expect("the program is stopped");
            break None;
        }
        std::thread::sleep(Duration::from_millis(2));
    };
    let read = |name| fs::read(folder.join(name)).expect("the output is read");
    Run { stdout: read("stdout"), exit, report: String::from_utf8_lossy(&read("stderr")).into() }
}

const ASAN_OPTIONS: &str =
    "detect_leaks=0:detect_stack_use_after_return=1:allocator_may_return_null=1:handle_abort=1";
