//! The page's entry point.

#[cfg(all(target_arch = "wasm32", feature = "page"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(all(target_arch = "wasm32", feature = "page"))]
fn main() {
    battleship::web::start();
}

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
fn main() {
    println!(
        "Battleship is played in a browser. In a checkout, run `scripts/serve` (or `trunk serve`, \
         if Trunk is installed) and open http://127.0.0.1:8080.\n\
         The engine alone is `cargo run --release --bin battleship-cli -- --help`."
    );
}
