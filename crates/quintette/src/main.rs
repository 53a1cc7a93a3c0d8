#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    quintette::cli::main()
}

/// The page starts the program through the library's exports, which this only links in.
#[cfg(target_arch = "wasm32")]
fn main() {
    std::hint::black_box(&quintette::QUINTETTE);
}
