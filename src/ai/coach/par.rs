//! How many shots the Admiral needs, found by letting it play. The time allowed is counted in work
//! done, so a setup gets the same figure on every machine.

use super::{
    luck::Ledger,
    survey::{Survey, needs_sample},
};
use crate::{
    ai::{Level, Memory, admiral::trained, general},
    rules::{
        Dice, Rule, Side,
        general::{Danger, Due, Fleet, Makeup, Preset, Setup, View},
    },
};

/// The Admiral's mean shots on the usual setups, from thousands of games in the arena, which is far
/// more than there is time for here. `docs/review.md` gives the commands.
const MEASURED: [(Preset, Option<Rule>, f64); 9] = [
    (Preset::Classic, None, 43.36),
    (Preset::Classic, Some(Rule::Unnamed), 43.71),
    (Preset::Classic, Some(Rule::Apart), 37.96),
    (Preset::Classic, Some(Rule::Salvo), 46.39),
    (Preset::Paper, None, 55.57),
    (Preset::Armada, None, 47.32),
    (Preset::Pocket8, None, 30.78),
    (Preset::Pocket9, None, 36.06),
    (Preset::Pond, None, 17.74),
];
/// The same with weapons, in strokes, for so many sets.
const MEASURED_ARMED: [(Preset, Option<Rule>, u8, f64); 10] = [
    (Preset::Classic, None, 1, 35.77),
    (Preset::Classic, None, 2, 28.45),
    (Preset::Classic, None, 3, 23.03),
    (Preset::Classic, Some(Rule::Unnamed), 1, 35.84),
    (Preset::Classic, Some(Rule::Apart), 1, 31.77),
    (Preset::Paper, None, 1, 48.24),
    (Preset::Armada, None, 1, 43.71),
    (Preset::Pocket8, None, 1, 26.98),
    (Preset::Pocket9, None, 1, 33.23),
    (Preset::Pond, None, 1, 12.10),
];
/// The work after which no game is begun, in units of about 30 µs.
const PAR_WORK: usize = 15_000;
/// A lifetime is asked for after each change to a fleet. The network's games are quick, and half as
/// much of its work gives one to within about 0.7 shots.
const LIFETIME_WORK: usize = 8_000;
const NETWORK_LIFETIME_WORK: usize = LIFETIME_WORK / 2;

/// The Admiral's average strokes against even fleets, or 0 if the setup has no fleet. It has side
/// one's weapons, and loses none.
///
/// In Salvo every turn has a shot for each ship of a whole fleet, and shots are counted up to the
/// last sinking.
pub fn par(setup: Setup) -> f64 {
    measured(setup).unwrap_or_else(|| played_out(setup))
}

fn measured(setup: Setup) -> Option<f64> {
    // Whose turn it is makes no difference to the strokes, and nor do the other side's weapons.
    let plain = |setup: Setup| Setup {
        rules: setup.rules.without(Rule::Again),
        ..setup.unarmed()
    };
    let unarmed = MEASURED.map(|(preset, extra, shots)| (preset, extra, 0, shots));
    (unarmed.into_iter().chain(MEASURED_ARMED)).find_map(|(preset, extra, sets, strokes)| {
        let mut known = preset.setup(0);
        if let Some(rule) = extra {
            known.rules = known.rules.with(rule).ok()?;
        }
        (plain(known) == plain(setup) && sets == setup.arming.sets(Side::One)).then_some(strokes)
    })
}

fn played_out(setup: Setup) -> f64 {
    // With the luck taken out, a dozen games tell as much as hundreds would.
    mean(PAR_WORK, &|dice, work| {
        let end = play(&Fleet::random(setup, dice)?, dice.roll(), work);
        // One game with a large fleet could take up all the work, if it were surveyed with care.
        let is_large = setup.makeup.len() > Makeup::CLASSIC.len();
        let survey = if is_large { Survey::rough } else { Survey::new };
        let mut ledger = Ledger::new(survey(View::new(setup)));
        for stroke in end.strokes() {
            ledger.note(stroke);
            let effort = effort(&ledger.survey.view, needs_sample(setup));
            let each = match (is_large, setup.rules.has(Rule::Salvo)) {
                // Salvos leave many ships wounded at once, which are slow to sample.
                (true, true) => 6 + effort,
                (true, false) => 6 + effort / 2,
                (false, _) => 3 + 2 * effort,
            };
            *work += std::mem::take(&mut ledger.surveys) * each;
        }
        Some(end.stroke_count() as f64 + f64::from(ledger.luck))
    })
}

/// The average strokes that an Admiral with no memory needs for this fleet, counted as for [`par`].
pub fn lifetime(fleet: &Fleet) -> f64 {
    let budget = match trained::suits(fleet.setup()) {
        true => NETWORK_LIFETIME_WORK,
        false => LIFETIME_WORK,
    };
    mean(budget, &|dice, work| {
        Some(play(fleet, dice.roll(), work).stroke_count() as f64)
    })
}

/// The mean figure of as many games as the budget allows. Each game adds its work to the count.
fn mean(budget: usize, game: &dyn Fn(&mut Dice, &mut usize) -> Option<f64>) -> f64 {
    let dice = &mut Dice::new(0);
    let (mut games, mut sum, mut work) = (0.0_f64, 0.0, 0);
    while work < budget
        && let Some(figure) = game(dice, &mut work)
    {
        games += 1.0;
        sum += figure;
    }
    sum / games.max(1.0)
}

/// The Admiral's view once it has sunk this fleet.
fn play(fleet: &Fleet, seed: u64, work: &mut usize) -> View {
    let (setup, stranger) = (fleet.setup(), Memory::default());
    let mut view = View::new(setup);
    while !view.is_all_sunk() {
        let due = Due::unopposed(&view);
        // Weighing the weapons is as much work again.
        let reckonings = if due.arsenal.is_empty() { 1 } else { 2 };
        *work += reckonings * (due.shots + effort(&view, !trained::suits(setup)));
        let call = general::call(Level::Admiral, due, Danger::default(), &stranger, seed);
        view.answer_from(&call, fleet);
    }
    view
}

/// The work of reckoning where the ships lie, beyond what a Classic position takes.
fn effort(view: &View, is_sampled: bool) -> usize {
    let ships = view.afloat().count();
    match (is_sampled, view.setup().rules.has(Rule::Unnamed)) {
        (true, true) => 4 * ships,
        // The further ships of a large fleet are short, and have little room to move in.
        (true, false) => 2 * ships.min(6),
        (false, true) => 2,
        (false, false) => 0,
    }
}
