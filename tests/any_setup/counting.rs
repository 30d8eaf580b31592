//! Exact odds against reference counts and plain enumeration, and estimates against exact odds.

use battleship::{
    ai::{
        Level, Memory,
        general::{Odds, fit, fit_thoroughly},
    },
    rules::{
        Cell, Dice,
        general::{Answer, Fleet, Kind, Launch, Makeup, Ping, Preset, Setup, Shot, View, Weapon},
    },
};
use proptest::prelude::*;
use serde::Deserialize;
use std::collections::BTreeMap;

use super::support::{
    answer, any_call, any_fleet, cell, every_fleet, listing_cost, seeded, sink, view,
};

#[derive(Deserialize)]
struct Reference {
    setup: String,
    told: Vec<String>,
    layouts: u128,
    through: BTreeMap<Cell, u128>,
}

fn references() -> Vec<(View, Reference)> {
    let lines = include_str!("../sea-positions.jsonl").lines();
    let references = lines.map(|line| serde_json::from_str::<Reference>(line).unwrap());
    references
        .map(|known| (view(&known.setup, &known.told.join(",")), known))
        .collect()
}

#[test]
fn the_reference_positions_match_to_the_digit() {
    assert_eq!(references().len(), 26);
    for (view, known) in references() {
        let odds = Odds::thorough(&view);
        assert_eq!(odds.total(), Some(known.layouts), "{view:?}");
        for (cell, fleets) in known.through {
            assert_eq!(odds.through(cell), Some(fleets), "{cell} in {view:?}");
        }
    }
}

fn assert_fleets(preset: Preset, fleets: u128) {
    let odds = Odds::thorough(&View::new(preset.setup(0)));
    assert_eq!(odds.total(), Some(fleets), "{preset:?}");
    let ships = preset.setup(0).makeup.ships();
    let cells: u128 = ships.map(|(_, kind)| u128::from(kind.length())).sum();
    let through = Cell::all().map(|cell| odds.through(cell).unwrap());
    assert_eq!(through.sum::<u128>(), fleets * cells, "{preset:?}");
}

#[test]
fn each_preset_has_its_number_of_fleets() {
    assert_fleets(Preset::Classic, 30_093_975_536);
    assert_fleets(Preset::Paper, 1_855_545_978_831_780);
    assert_fleets(Preset::Armada, 26_509_655_816_984);
    assert_fleets(Preset::Pocket8, 382_820_608);
    assert_fleets(Preset::Pocket9, 213_723_152);
    assert_fleets(Preset::Pond, 56_824);
}

/// Boats take any free cells, so their share of the count is a binomial coefficient.
#[test]
fn a_count_may_pass_64_bits() {
    let fleets = |fleet: &str| Odds::thorough(&view(fleet, "")).total().unwrap();
    let boats = (1..=7).fold(1, |ways, boat| ways * (88 + 1 - boat) / boat);
    let all = fleets("fleet=cruiser,submarine,destroyer*3,boat*7");
    assert!(all > u64::MAX.into());
    assert_eq!(all, fleets("fleet=cruiser,submarine,destroyer*3") * boats);
}

/// Random shots until the fleets can be listed, most would-be hits held back in some games. A liar
/// mixes two fleets' answers. Up to so many weapons come between the shots, most of them sonars.
fn listable_view(seed: u64, is_liar: bool, weapons: usize) -> View {
    let dice = &mut Dice::new(seed);
    let mut fleet = any_fleet(7, 6, dice);
    // Classic's make-up has a counter of its own, and would seldom come up by chance.
    if dice.below(6) == 0 {
        let makeup = Makeup::CLASSIC;
        fleet = Fleet::random(
            Setup {
                makeup,
                ..fleet.setup()
            },
            dice,
        )
        .unwrap_or(fleet);
    }
    let other = Fleet::random(fleet.setup(), dice).unwrap_or(fleet);
    let (shyness, least_shots) = (7 * dice.below(2), dice.below(16));
    let mut view = View::new(fleet.setup());
    let arming = &mut Dice::stream(seed, 1);
    while (listing_cost(&view) > 20_000.0 || view.shots().len() < least_shots)
        && let [cell] = any_call(&view, 1, dice)[..]
    {
        let lies = is_liar && dice.below(6) == 0;
        let answer = Answer::of(if lies { &other } else { &fleet }, view.tried(), cell);
        // The view refuses a lie about a kind that has sunk.
        if (!answer.is_hit() || dice.below(8) >= shyness)
            && view.tell(Shot { cell, answer }).is_err()
        {
            view.tell(Shot {
                cell,
                answer: Answer::Miss,
            })
            .unwrap();
        }
        if view.uses().len() < weapons && arming.below(4) == 0 {
            use_weapon(
                &mut view,
                [fleet, other][usize::from(lies)],
                is_liar,
                arming,
            );
        }
    }
    for _ in view.uses().len()..weapons {
        use_weapon(
            &mut view,
            if is_liar { other } else { fleet },
            is_liar,
            arming,
        );
    }
    view
}

/// A liar has only sonars, since a false answer to a shot may not even have the right form.
fn use_weapon(view: &mut View, fleet: Fleet, is_liar: bool, dice: &mut Dice) {
    let weapon = match is_liar || dice.below(3) > 0 {
        true => Weapon::Sonar,
        false => Weapon::ALL[1 + dice.below(2)],
    };
    let mut launches = Launch::all(weapon, view.setup().sea);
    launches.retain(|&launch| !view.reach(launch).is_empty());
    if let Some(launch) = dice.pick(&launches) {
        view.answer_from(&launch.into(), &fleet);
    }
}

fn assert_matches_enumeration(view: &View) {
    let fleets = every_fleet(view);
    let odds = Odds::thorough(view);
    assert_eq!(odds.total(), Some(fleets.len() as u128), "{view:?}");
    if view.contacts().count() <= 3 {
        assert_eq!(Odds::of(view), odds, "{view:?}");
    }
    let mut through = [0; Cell::COUNT];
    for cell in fleets.iter().flat_map(|fleet| fleet.cells().iter()) {
        through[cell.index()] += 1;
    }
    for cell in Cell::all() {
        assert_eq!(
            odds.through(cell),
            Some(through[cell.index()]),
            "{cell} in {view:?}"
        );
    }
    assert_eq!(fit_thoroughly(view).is_ok(), !fleets.is_empty(), "{view:?}");
    assert!(fit(view).is_ok() || fleets.is_empty(), "{view:?}");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn random_positions_match_a_plain_enumeration(seed: u64, is_liar in prop::bool::weighted(0.3)) {
        assert_matches_enumeration(&listable_view(seed, is_liar, 0));
    }

    #[test]
    fn random_armed_positions_match_a_plain_enumeration(seed: u64, is_liar in prop::bool::weighted(0.3), weapons in 1..7_usize) {
        assert_matches_enumeration(&listable_view(seed, is_liar, weapons));
    }
}

/// The error that nine untried cells in ten stay within, in percentage points.
fn error_of_estimate(view: &View, exact: &Odds) -> f64 {
    assert!(exact.is_exact());
    let estimate = Odds::estimate(view);
    let error = |cell| 100.0 * (estimate.chance(cell) - exact.chance(cell)).abs();
    let mut errors: Vec<f64> = view.untried().iter().map(error).collect();
    errors.sort_by(f64::total_cmp);
    for cell in Cell::all() {
        assert!(estimate.chance(cell) > 0.0 || exact.chance(cell) == 0.0);
    }
    errors.get(errors.len() * 9 / 10).copied().unwrap_or(0.0)
}

#[test]
fn estimates_are_within_a_point_in_nine_cells_of_ten() {
    for (view, _) in references() {
        let error = error_of_estimate(&view, &Odds::thorough(&view));
        assert!(error < 1.0, "{error} in {view:?}");
    }
}

#[test]
fn estimates_allow_for_contacts() {
    for (setup, told, centres) in [
        ("armed", "", "A1 J10 A10"),
        ("armed unnamed", "E5 hit,B2 miss", "A1 B3 E7"),
        (
            "armed apart sea=8x8 fleet=cruiser,destroyer*2,boat*2",
            "D4 miss",
            "A1 H8",
        ),
        ("armed sea=7x7 fleet=destroyer*2", "", "A1 B2 G7"),
    ] {
        let mut view = view(setup, told);
        view.tell_ping(cell("G2"), Ping::Clear).unwrap();
        for centre in centres.split(' ') {
            view.tell_ping(cell(centre), Ping::Contact).unwrap();
        }
        let error = error_of_estimate(&view, &Odds::of(&view));
        assert!(error < 1.0, "{error} in {view:?}");
    }
}

#[test]
#[ignore = "counts hundreds of large positions"]
fn every_estimate_that_stands_in_for_a_count_is_within_a_point() {
    let dice = &mut Dice::new(2026);
    let mut views = Vec::new();
    for preset in Preset::ALL {
        for seed in 0..8 {
            let fleet = Fleet::random(preset.setup(seed), dice).unwrap();
            let end = sink(Level::Admiral, &fleet, &Memory::default(), seed);
            views.extend((1..end.shots().len()).map(|shots| end.rewound(shots)));
        }
    }
    for _ in 0..600 {
        let fleet = any_fleet(10, 12, dice);
        let mut view = View::new(fleet.setup());
        let call = any_call(&view, dice.below(30), dice);
        answer(&mut view, &fleet, &call);
        views.push(view);
    }
    let estimated = views.iter().filter(|view| !Odds::of(view).is_exact());
    let counted = estimated.map(|view| (view, Odds::thorough(view)));
    let checkable = counted.filter(|(_, exact)| exact.is_exact());
    let mut errors: Vec<f64> = checkable
        .map(|(view, exact)| error_of_estimate(view, &exact))
        .collect();
    errors.sort_by(f64::total_cmp);
    let (median, worst) = (errors[errors.len() / 2], errors[errors.len() - 1]);
    println!(
        "{} estimates: median {median:.2}, worst {worst:.2}",
        errors.len()
    );
    assert!(errors.len() > 50 && worst < 1.0);
}

#[test]
fn an_estimate_says_that_it_is_one_and_keeps_what_is_certain() {
    let view = view(
        "unnamed fleet=carrier*2,cruiser*3,destroyer*3,boat*4",
        "A1 hit,A2 miss,B1 miss,E5 miss",
    );
    assert!(fit(&view).is_err());
    let view = view.rewound(2);
    let odds = Odds::of(&view);
    assert_eq!((odds.is_exact(), odds.total()), (false, None));
    assert_eq!(
        ["A1", "B1", "A2"].map(|at| odds.chance(cell(at))),
        [1.0, 1.0, 0.0]
    );
    assert_eq!(odds, Odds::of(&view));
}

#[test]
fn odds_survive_json() {
    let mut setup = Setup::CLASSIC;
    setup.makeup = setup.makeup.with(Kind::Boat, 7).unwrap();
    for odds in [setup, Preset::Pond.setup(0)].map(|setup| Odds::of(&View::new(setup))) {
        let json = serde_json::to_value(&odds).unwrap();
        assert_eq!(serde_json::from_value::<Odds>(json).unwrap(), odds);
    }
}
