//! When a weapon has waited long enough. The numbers were tuned on simulated Classic games.

use super::reckoning::Stage;
use crate::rules::general::{Arsenal, Weapon};

/// How much less choosy each further use of the same weapon makes the Admiral.
const PER_SPARE: f32 = 0.2;

/// The worth, in plain shots, above which a weapon is better used than kept. It falls to that of one
/// shot as the search runs out.
pub fn bar(weapon: Weapon, arsenal: Arsenal, stage: Stage) -> f32 {
    // Shots do most in open water, while a sonar hears best once few ships are left to answer.
    let (alone, among_others) = match weapon {
        Weapon::Sonar => (0.8, 3.3),
        Weapon::Torpedo => (1.2, 0.5),
        Weapon::Strike => (2.1, 1.4),
    };
    let hope = (alone + among_others * stage.rivalry) * stage.length;
    let spares = f32::from(arsenal.uses(weapon).saturating_sub(1));
    1.0 + hope / (1.0 + PER_SPARE * spares)
}
