//! How many shots the Admiral needs, found by letting it play.

use crate::{
    ai::{Level, Memory, general},
    rules::{
        Dice, Rule,
        general::{Answer, Fleet, Setup, Shot, View},
    },
};

/// Measured over 20,000 games, which is far more than there is time for here.
const CLASSIC_PAR: f64 = 43.36;

/// The Admiral's average shots against even fleets, or 0 if the setup has no fleet.
///
/// In Salvo every turn has a shot for each ship of a whole fleet, and shots are counted up to the
/// last sinking.
pub fn par(setup: Setup) -> f64 {
    match setup {
        Setup::CLASSIC => CLASSIC_PAR,
        _ => mean_shots(&|dice| Fleet::random(setup, dice)),
    }
}

/// The average shots that an Admiral with no memory needs for this fleet, counted as for [`par`].
pub fn lifetime(fleet: &Fleet) -> f64 {
    mean_shots(&|_| Some(*fleet))
}

fn mean_shots(place: &dyn Fn(&mut Dice) -> Option<Fleet>) -> f64 {
    let dice = &mut Dice::new(0);
    let (mut games, mut shots) = (0, 0);
    while games < 40
        && let Some(fleet) = place(dice)
    {
        let (setup, seed) = (fleet.setup(), dice.roll());
        let count = match setup.rules.has(Rule::Salvo) {
            true => setup.makeup.len(),
            false => 1,
        };
        let mut view = View::new(setup);
        while view.afloat().next().is_some() {
            for cell in general::aim(Level::Admiral, &view, count, &Memory::default(), seed) {
                if view.afloat().next().is_some() {
                    let answer = Answer::of(&fleet, view.tried(), cell);
                    view.note(Shot { cell, answer });
                }
            }
        }
        games += 1;
        shots += view.shots().len();
    }
    shots as f64 / f64::from(games.max(1))
}
