//! The page's entry point.

#[cfg(target_arch = "wasm32")]
fn main() {
    battleship::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    println!(
        "Battleship is played in a browser. In a checkout, run `scripts/serve` (or `trunk serve`, \
         if Trunk is installed) and open http://127.0.0.1:8080.\n\
         The engine alone is `cargo run --release --bin battleship-cli -- --help`."
    );
}
