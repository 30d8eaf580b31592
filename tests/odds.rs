//! Exact odds, against reference counts and a plain enumeration.

use battleship::{
    ai::{Odds, general::fit_thoroughly},
    cli::baseline,
    rules::{Answer, Cell, Dice, Draft, Fleet, Placement, Rules, Ship, Shot, View},
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde::Deserialize;

#[derive(Deserialize)]
struct Reference {
    rules: Vec<String>,
    told: Vec<Shot>,
    layouts: u64,
    through: Vec<u64>,
}

fn counts(odds: &Odds) -> (u64, Vec<u64>) {
    (
        odds.total(),
        Cell::all().map(|cell| odds.through(cell)).collect(),
    )
}

#[test]
fn the_reference_positions_match_to_the_digit() {
    let lines: Vec<&str> = include_str!("odds-positions.jsonl").lines().collect();
    assert_eq!(lines.len(), 48);
    for line in lines {
        let reference: Reference = serde_json::from_str(line).unwrap();
        let mut view = View::new(reference.rules.join(" ").parse().unwrap());
        for shot in reference.told {
            view.tell(shot).unwrap();
        }
        let expected = (reference.layouts, reference.through);
        assert_eq!(counts(&Odds::of(&view)), expected, "{view:?}");
        assert!(fit_thoroughly(view.general()).is_ok());
    }
}

/// Tries every combination of positions, and replays the shots on each.
fn enumerate(view: &View, ships: &[Vec<Placement>], draft: Draft, counts: &mut (u64, Vec<u64>)) {
    if let Some((positions, others)) = ships.split_first() {
        for &at in positions {
            let mut next = draft;
            if next.place(at, view.rules()).is_ok() {
                enumerate(view, others, next, counts);
            }
        }
    } else if let Ok(fleet) = draft.fleet()
        && fleet.cells().covers(view.hits())
        && view.fits(&fleet)
    {
        counts.0 += 1;
        fleet
            .cells()
            .iter()
            .for_each(|cell| counts.1[cell.index()] += 1);
    }
}

fn positions(view: &View) -> [Vec<Placement>; Ship::COUNT] {
    Ship::ALL.map(|ship| view.positions(ship).collect())
}

/// Random shots until few enough fleets are left to list. `shyness` in 16 of the would-be hits are
/// not fired, so that some positions have many ships unfound. A liar mixes two fleets' answers.
fn late_view(rules: Rules, seed: u64, shyness: usize, liar: bool) -> View {
    let mut dice = Dice::new(seed);
    let fleets = [(); 2].map(|()| Fleet::random(rules, &mut dice));
    let mut view = View::new(rules);
    while positions(&view).iter().map(Vec::len).product::<usize>() > 100_000 {
        let open: Vec<Cell> = (!view.tried()).iter().collect();
        let cell = dice.pick(&open).unwrap();
        let fleet = &fleets[usize::from(liar && dice.below(8) == 0)];
        let answer = Answer::of(fleet, rules, view.tried(), cell);
        if !answer.is_hit() || dice.below(16) >= shyness {
            // A liar may name a ship that has sunk, which the view refuses.
            view.tell(Shot { cell, answer }).ok();
        }
    }
    view
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn late_positions_match_a_plain_enumeration(
        rules in prop::sample::select(Rules::all().collect::<Vec<_>>()),
        seed: u64,
        shyness in prop::sample::select(vec![0, 8, 15]),
        liar in prop::bool::weighted(0.25),
    ) {
        let view = late_view(rules, seed, shyness, liar);
        let mut expected = (0, vec![0; Cell::COUNT]);
        enumerate(&view, &positions(&view), Draft::default(), &mut expected);
        prop_assert_eq!(fit_thoroughly(view.general()).is_ok(), expected.0 > 0);
        let (total, through) = baseline::enumerate(&view);
        prop_assert_eq!(&(total, through.to_vec()), &expected);
        prop_assert_eq!(counts(&Odds::of(&view)), expected);
    }
}

#[test]
fn odds_survive_json() {
    let odds = Odds::of(&late_view(Rules::CLASSIC, 1, 0, false));
    let json = serde_json::to_string(&odds).unwrap();
    assert_eq!(serde_json::from_str::<Odds>(&json).unwrap(), odds);
}

#[test]
fn no_fleet_means_no_chance() {
    let mut view = View::new(Rules::CLASSIC);
    view.tell("A1 sunk carrier".parse().unwrap()).unwrap();
    let odds = Odds::of(&view);
    assert_eq!(odds.total(), 0);
    assert!(Cell::all().all(|cell| odds.chance(cell) == 0.0));
}
