//! The page's entry point.

fn main() {
    println!(
        "Battleship is played in a browser: run `scripts/serve` and open the address it prints."
    );
}
