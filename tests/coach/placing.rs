//! Par, how long a fleet lasts, and habits.

use battleship::{
    ai::{
        Level, Memory,
        coach::{Habit, lifetime, noticed_habit, par},
    },
    rules::{
        Cell, Dice,
        general::{Fleet, Preset, Setup},
    },
};

use crate::support::{SMALL, game, setup, spread};

/// Checks par against plain games, allowing for their standard error.
fn assert_par_holds(setup: Setup, games: u64, slack: f64) {
    let shots = |seed| game(Level::Admiral, setup, seed).shots().len() as f64;
    let (mean, deviation) = spread(&(1..=games).map(shots).collect::<Vec<_>>());
    let (par, error) = (par(setup), deviation / (games as f64).sqrt());
    println!("{setup}: par {par:.2}, played {mean:.2} ± {error:.2}");
    assert!((par - mean).abs() < slack + 2.0 * error);
}

#[test]
fn par_for_a_lone_boat_is_half_the_sea() {
    assert!((par(setup("sea=5x5 fleet=boat")) - 13.0).abs() < 0.2);
}

#[test]
fn a_setup_with_no_fleet_has_a_par_of_nothing() {
    assert_eq!(par(setup("sea=5x5 fleet=carrier*6")), 0.0);
}

#[test]
#[ignore = "plays 30,000 games"]
fn par_is_the_admirals_average() {
    assert_par_holds(Setup::CLASSIC, 20_000, 0.0);
    let larger = "sea=8x8 land=A5,D2,D3,F6,G6 fleet=battleship,cruiser*2,destroyer*2";
    for chart in [SMALL, larger] {
        for rules in ["", "apart"] {
            assert_par_holds(setup(&format!("{rules} {chart}")), 2500, 0.3);
        }
    }
}

#[test]
#[ignore = "plays 5,000 games"]
fn the_measured_pars_still_hold() {
    for preset in Preset::ALL {
        assert_par_holds(preset.setup(0), 600, 0.2);
    }
    for rules in ["unnamed", "apart"] {
        assert_par_holds(setup(rules), 600, 0.2);
    }
}

#[test]
fn shooting_again_does_not_change_par() {
    assert_eq!(par(setup("again")), par(Setup::CLASSIC));
}

#[test]
fn the_hardest_fleet_known_outlasts_par() {
    let fleet = Fleet::parse(Setup::CLASSIC, "D6:D10 E9:H9 H10:J10 C3:C5 E10:F10").unwrap();
    let lifetime = lifetime(&fleet);
    assert!((lifetime - 59.0).abs() < 1.0, "{lifetime}");
}

/// What is noticed after each of some games, whose fleets are even among those that pass a test.
fn noticed(
    setup: Setup,
    seed: u64,
    games: usize,
    suits: impl Fn(&Fleet) -> bool,
) -> Vec<Option<Habit>> {
    let dice = &mut Dice::new(seed);
    let mut memory = Memory::default();
    let fleets = std::iter::repeat_with(|| Fleet::random(setup, dice).unwrap());
    let play = |fleet| {
        memory.learn_game(setup, Some(fleet), None, &[]);
        noticed_habit(&memory, setup)
    };
    fleets.filter(suits).take(games).map(play).collect()
}

#[test]
fn shuffled_fleets_are_no_habit() {
    for (preset, players) in [
        (Preset::Classic, 100),
        (Preset::Pond, 20),
        (Preset::Pocket8, 10),
    ] {
        let reviews = (0..players).flat_map(|seed| noticed(preset.setup(0), seed, 10, |_| true));
        let alarms = reviews.flatten().count() as u64;
        // At most one review in a hundred.
        assert!(100 * alarms <= 10 * players, "{preset:?}: {alarms}");
    }
}

#[test]
fn real_habits_show_within_four_games() {
    let on_edge = |fleet: &Fleet| {
        let is_edge = |cell: Cell| [0, 9].contains(&cell.row()) || [0, 9].contains(&cell.column());
        let ships = fleet.placements();
        ships
            .filter(|(_, at)| at.cells().iter().any(is_edge))
            .count()
    };
    let is_apart = |fleet: &Fleet| {
        let mut ships = fleet.placements().map(|(_, at)| at.cells());
        ships.all(|cells| !cells.grown().meets(fleet.cells() - cells))
    };
    let classic = Setup::CLASSIC;
    for seed in 0..3 {
        let edges = noticed(classic, seed, 4, |fleet| on_edge(fleet) == 5);
        assert_eq!(edges[3], Some(Habit::Edges));
        let middle = noticed(classic, seed, 4, |fleet| on_edge(fleet) == 0);
        assert_eq!(middle[3], Some(Habit::Middle));
        assert_eq!(
            noticed(classic, seed, 4, is_apart)[3],
            Some(Habit::KeptApart)
        );
    }

    let mut memory = Memory::default();
    let fleet = Fleet::random(classic, &mut Dice::new(1));
    for expected in [None, None, Some(Habit::SamePlaces)] {
        assert_eq!(noticed_habit(&memory, classic), expected);
        memory.learn_game(classic, fleet, None, &[]);
    }
}
