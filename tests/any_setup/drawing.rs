//! Fleets are drawn evenly, and a setup is refused only with cause.

use battleship::{
    ai::general::Odds,
    rules::{
        Cell, Dice,
        general::{Draft, Fleet, Placement, Preset, Setup, SetupError, View},
    },
};
use proptest::prelude::*;

use super::support::{answer, any_setup, every_fleet, listing_cost, seeded};

/// How far the drawn fleets' share of any cell is from the exact odds, in standard errors. Chance
/// alone gives about 2.7 over a hundred cells, and passes 4.5 once in 1,500 times.
fn unevenness(odds: &Odds, draws: usize, mut draw: impl FnMut() -> Fleet) -> f64 {
    assert!(odds.is_exact());
    let mut covered = [0.0; Cell::COUNT];
    for cell in (0..draws).flat_map(|_| draw().cells().iter()) {
        covered[cell.index()] += 1.0 / draws as f64;
    }
    let gap = |cell: Cell| {
        let chance = odds.chance(cell);
        let error = (chance * (1.0 - chance) / draws as f64).sqrt();
        (covered[cell.index()] - chance).abs() / error.max(1e-6)
    };
    Cell::all().map(gap).fold(0.0, f64::max)
}

fn assert_even(presets: &[Preset], draws: usize) {
    let dice = &mut Dice::new(2026);
    for preset in presets {
        let setup = preset.setup(1);
        let odds = Odds::thorough(&View::new(setup));
        let gap = unevenness(&odds, draws, || Fleet::random(setup, dice).unwrap());
        println!("{preset:?}: {gap:.1} standard errors");
        assert!(gap < 4.5, "{preset:?}: {gap}");
    }
}

#[test]
fn fleets_are_drawn_evenly() {
    assert_even(&[Preset::Pocket9, Preset::Pond, Preset::Islands], 3_000);
}

#[test]
#[ignore = "draws 700,000 fleets"]
fn fleets_are_drawn_evenly_on_every_preset() {
    assert_even(&Preset::ALL, 100_000);
}

#[test]
fn the_test_of_evenness_catches_placing_ship_by_ship() {
    let setup = Preset::Pocket8.setup(0);
    let dice = &mut Dice::new(1);
    let ship_by_ship = || loop {
        let mut draft = Draft::new(setup);
        for (ship, kind) in setup.makeup.ships() {
            let all = Placement::all(kind, setup.sea);
            let open: Vec<_> = all
                .filter(|at| !at.cells().meets(draft.closed_to(ship)))
                .collect();
            if let Some(at) = dice.pick(&open) {
                draft.place(ship, at).unwrap();
            }
        }
        if let Ok(fleet) = draft.fleet() {
            break fleet;
        }
    };
    assert!(unevenness(&Odds::of(&View::new(setup)), 1_500, ship_by_ship) > 4.5);
}

/// Sinking the placed ships leaves just the fleets that complete them.
#[test]
fn a_half_placed_fleet_is_completed_evenly() {
    let setup = Preset::Armada.setup(0);
    let draft = Draft::parse(setup, "C3:C7 - - G5:I5 - - - - - -").unwrap();
    let dice = &mut Dice::new(2026);
    let mut view = View::new(setup);
    let placed: Vec<Cell> = draft.cells().iter().collect();
    answer(&mut view, &draft.completed(dice).unwrap(), &placed);
    let gap = unevenness(&Odds::thorough(&view), 3_000, || {
        let fleet = draft.completed(dice).unwrap();
        assert!(draft.placements().all(|(ship, at)| fleet.get(ship) == at));
        fleet
    });
    assert!(gap < 4.5, "{gap}");
}

#[test]
fn a_draft_is_completed_only_if_there_is_room() {
    let setup: Setup = "apart sea=5x5 fleet=carrier*3".parse().unwrap();
    let completed = |text| {
        Draft::parse(setup, text)
            .unwrap()
            .completed(&mut Dice::new(1))
    };
    assert_eq!(completed("B1:B5 - -"), None);
    assert_eq!(
        completed("A1:A5 - E1:E5").unwrap().to_string(),
        "A1:A5 C1:C5 E1:E5"
    );
}

#[test]
fn a_hopeless_setup_is_refused_with_its_cause() {
    for (setup, verdict) in [
        ("apart sea=6x6", Err(SetupError::NoFleetFits)),
        (
            "sea=5x5 land=A1,B2,C3,D4,E5 fleet=carrier",
            Err(SetupError::NoFleetFits),
        ),
        ("sea=5x5 fleet=carrier*6", Err(SetupError::NoFleetFits)),
        ("apart fleet=battleship*12", Err(SetupError::TooCrowded)),
        ("sea=5x5 fleet=carrier*5", Ok(())),
        ("apart sea=7x7", Ok(())),
    ] {
        assert_eq!(setup.parse::<Setup>().unwrap().check(), verdict, "{setup}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_setup_that_passes_gives_legal_fleets_and_one_that_cannot_fit_has_none(seed: u64) {
        let dice = &mut Dice::new(seed);
        let setup = any_setup(7, 8, dice);
        let view = View::new(setup);
        match setup.check() {
            Ok(()) => {
                let fleet = Fleet::random(setup, dice).unwrap();
                prop_assert_eq!(Fleet::parse(setup, &fleet.to_string()), Ok(fleet));
            }
            Err(SetupError::NoFleetFits) => {
                prop_assert_eq!(Odds::thorough(&view).total(), Some(0), "{}", setup);
                prop_assert!(listing_cost(&view) > 1e4 || every_fleet(&view).is_empty());
            }
            Err(other) => prop_assert_eq!(other, SetupError::TooCrowded),
        }
    }
}
