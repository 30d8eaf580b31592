//! The page with online play built in. `js/boot.js` loads it in place of the usual one only for a
//! player who has an online game, so that nobody else downloads it.

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(target_arch = "wasm32")]
    battleship::start();
}
