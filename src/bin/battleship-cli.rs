//! The command line's entry point.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    battleship::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
