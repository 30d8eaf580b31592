//! Whether a setup leaves room for skill.

use crate::{
    ai::{Level, general::aim_quickly},
    rules::{
        Dice, Rule,
        general::{Answer, Fleet, Kind, Setup, Shot, View},
    },
};

const GAMES: usize = 8;
/// A sea tells skill if the Captain misses this often in a game, and with one shot in so many.
const FEWEST_MISSES: usize = 5;
const SHOTS_PER_MISS: usize = 5;
/// The margin by which par must pass both, for the chance in so few games.
const BEYOND_DOUBT: f64 = 1.4;

/// Whether good and poor shooting come out differently on this setup. They do not where hardly a shot
/// can miss, or where no cell is better than another.
///
/// It takes up to about ten milliseconds, and gives the same answer everywhere.
pub fn tells_skill(setup: Setup) -> bool {
    if is_a_lottery(setup) {
        return false;
    }
    let dice = &mut Dice::new(0);
    let (mut shots, mut misses) = (0, 0);
    for _ in 0..GAMES {
        let Some(fleet) = Fleet::random(setup, dice) else {
            return false;
        };
        let fired = captains_shots(&fleet, dice.roll());
        shots += fired;
        misses += fired - fleet.cells().len();
    }
    misses >= GAMES * FEWEST_MISSES && SHOTS_PER_MISS * misses >= shots
}

/// As [`tells_skill`], but at once where the setup's [`par`](super::par()) leaves no doubt: the Captain
/// misses at least as often as the Admiral.
pub fn tells_skill_at_par(setup: Setup, par: f64) -> bool {
    let cells: usize = (setup.makeup.ships())
        .map(|(_, kind)| usize::from(kind.length()))
        .sum();
    let misses = (par - cells as f64) / BEYOND_DOUBT;
    let is_plain = misses >= FEWEST_MISSES as f64 && SHOTS_PER_MISS as f64 * misses >= par;
    (is_plain && !is_a_lottery(setup)) || tells_skill(setup)
}

fn is_a_lottery(setup: Setup) -> bool {
    let has_only_boats = setup.makeup.kinds().all(|kind| kind == Kind::Boat);
    let wrecks_clear_water = setup.rules.has(Rule::Apart) && setup.makeup.len() > 1;
    has_only_boats && !wrecks_clear_water
}

fn captains_shots(fleet: &Fleet, seed: u64) -> usize {
    let mut view = View::new(fleet.setup());
    while !view.hits().covers(fleet.cells())
        && let Some(cell) = aim_quickly(Level::Captain, &view, 1, seed).pop()
    {
        let answer = Answer::of(fleet, view.tried(), cell);
        view.note(Shot { cell, answer });
    }
    view.shots().len()
}
