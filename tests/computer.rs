//! The three levels: legal, fair, varied and repeatable in every rule set.

use battleship::{
    ai::{self, Level, Memory},
    cli::shooter::Shooter,
    rules::{
        Answer, Cell, CellSet, Dice, Draft, Fleet, Game, Placement, Rules, Ship, Shot, Side, View,
        general,
    },
};
use proptest::{prelude::*, test_runner::RngSeed};

fn any_rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(Rules::all().collect::<Vec<_>>())
}

fn any_level() -> impl Strategy<Value = Level> {
    prop::sample::select(&Level::ALL)
}

/// A few games under any rules, some with a fleet shown again.
fn some_memory(dice: &mut Dice) -> Memory {
    let mut memory = Memory::default();
    let rules: Vec<Rules> = Rules::all().collect();
    let favourite = Fleet::random(Rules::CLASSIC, dice);
    for _ in 0..dice.below(4) {
        let rules = dice.pick(&rules).unwrap();
        let fleets = [None, Some(favourite), Some(Fleet::random(rules, dice))];
        let shots: Vec<Cell> = (0..dice.below(150))
            .filter_map(|_| Cell::from_index(dice.below(100)))
            .collect();
        memory.learn(
            rules,
            dice.pick(&fleets).unwrap(),
            dice.pick(&fleets).unwrap(),
            &shots,
        );
    }
    memory
}

/// Plays the computer against itself until side one has made `shots` shots or the game ends.
fn play(game: &mut Game, level: Level, memory: &Memory, seed: u64, shots: usize) {
    while let Some(side) = game
        .to_move()
        .filter(|_| game.view(Side::One).shots().len() < shots)
    {
        let call = ai::aim(level, game.view(side), game.shots_due(), memory, seed);
        game.call(side, &call).unwrap();
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_level_places_and_plays_legally_to_the_end(level in any_level(), rules in any_rules(), seed: u64) {
        let dice = &mut Dice::new(seed);
        let memory = some_memory(dice);
        let fleets = [ai::place(level, rules, &memory, seed), Fleet::random(rules, dice)];
        prop_assert_eq!(fleets[0], ai::place(level, rules, &memory, seed));
        let mut game = Game::new(rules, fleets, Side::One).unwrap();
        play(&mut game, level, &memory, seed, usize::MAX);
        prop_assert!(game.outcome().is_some());
    }

    #[test]
    fn two_fleets_that_give_the_same_answers_draw_the_same_shots(
        level in any_level(),
        rules in any_rules(),
        seed: u64,
        shots in 1..25_usize,
    ) {
        let dice = &mut Dice::new(seed);
        let memory = some_memory(dice);
        let [own, hidden] = [(); 2].map(|()| Fleet::random(rules, dice));
        let calls_against = |fleet| {
            let mut game = Game::new(rules, [own, fleet], Side::One).unwrap();
            play(&mut game, level, &memory, seed, shots);
            let view = game.view(Side::One).clone();
            let next = ai::aim(level, &view, 1, &memory, seed);
            (view, next)
        };
        let first = calls_against(hidden);
        let twins = Ship::ALL.into_iter().flat_map(Placement::all).filter_map(|at| {
            let mut draft = Draft::from(hidden);
            draft.place(at, rules).and_then(|()| draft.fleet()).ok()
        });
        let twins: Vec<Fleet> = twins.filter(|twin| *twin != hidden && first.0.fits(twin)).collect();
        prop_assume!(!twins.is_empty());
        prop_assert_eq!(calls_against(dice.pick(&twins).unwrap()), first);
    }

    #[test]
    fn any_view_gets_different_untried_cells(
        level in any_level(),
        rules in any_rules(),
        seed: u64,
        told in 0..400_usize,
        lies in 0..3_usize,
        count in prop::sample::select(vec![0, 1, 2, 5, 101, usize::MAX]),
    ) {
        let dice = &mut Dice::new(seed);
        let fleet = Fleet::random(rules, dice);
        let mut view = View::new(rules);
        for _ in 0..told {
            let cell = Cell::from_index(dice.below(Cell::COUNT)).unwrap();
            let ship = dice.pick(&Ship::ALL).unwrap();
            let answer = if dice.below(40) < lies * lies * lies {
                dice.pick(&[Answer::Miss, Answer::Hit(None), Answer::Hit(Some(ship)), Answer::Sunk(ship)]).unwrap()
            } else {
                Answer::of(&fleet, rules, view.tried(), cell)
            };
            // The view refuses repeats and answers in the wrong form.
            view.tell(Shot { cell, answer }).ok();
        }
        let open = !view.tried();
        for call in [ai::aim(level, &view, count, &some_memory(dice), seed), ai::aim_quickly(level, &view, count, seed)] {
            let cells: CellSet = call.iter().copied().collect();
            prop_assert_eq!((call.len(), cells.len()), (count.min(open.len()), call.len()));
            prop_assert!(open.covers(cells));
        }
    }
}

#[test]
fn games_open_in_many_ways() {
    let fleet = general::Fleet::random(general::Setup::CLASSIC, &mut Dice::new(1)).unwrap();
    for shooter in [Shooter::Cadet, Shooter::Captain, Shooter::Admiral] {
        let opening = |seed| {
            let played = shooter.play(&fleet, &Memory::default(), seed);
            format!("{:?}", &played.view.shots()[..10])
        };
        let openings: std::collections::BTreeSet<String> = (0..100).map(opening).collect();
        assert!(openings.len() >= 90, "{shooter:?} has {}", openings.len());
    }
}

#[test]
#[ignore = "takes a quarter of a minute or more"]
fn the_admirals_hunt_favours_no_colour_side_or_corner() {
    const GAMES: u64 = 800;
    let mut calls = [[0.0_f64; 10]; 10];
    for seed in 0..GAMES {
        let mut view = View::new(Rules::CLASSIC);
        for _ in 0..12 {
            let cell = ai::aim(Level::Admiral, &view, 1, &Memory::default(), seed)[0];
            calls[usize::from(cell.row())][usize::from(cell.column())] += 1.0 / GAMES as f64;
            view.tell(Shot {
                cell,
                answer: Answer::Miss,
            })
            .unwrap();
        }
    }
    // A mirror and a transposition generate all eight symmetries, and the mirror swaps the colours.
    for cell in Cell::all() {
        let (row, column) = (usize::from(cell.row()), usize::from(cell.column()));
        for twin in [calls[row][9 - column], calls[column][row]] {
            assert!(
                (calls[row][column] - twin).abs() < 0.12,
                "{cell}: {calls:?}"
            );
        }
    }
}

#[test]
fn a_salvo_is_spread_over_different_positions() {
    for seed in 0..20 {
        let call = ai::aim(
            Level::Admiral,
            &View::new(Rules::SALVO),
            5,
            &Memory::default(),
            seed,
        );
        let cells: CellSet = call.iter().copied().collect();
        assert!(
            Placement::all(Ship::Destroyer).all(|at| !cells.covers(at.cells())),
            "{call:?}"
        );
    }
}

#[test]
fn a_level_is_stored_as_its_word() {
    for level in Level::ALL {
        assert_eq!(serde_json::to_value(level).unwrap(), level.word());
    }
}
