//! The page with online play built in. `js/boot.js` loads it in place of the usual one only for a
//! player who has an online game, so that nobody else downloads it.

fn main() {
    #[cfg(target_arch = "wasm32")]
    battleship::start();
}
