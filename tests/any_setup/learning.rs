//! The Admiral's memory across setups.

use battleship::{
    ai::{Level, Memory, general::place},
    rules::{
        Cell, Dice, Rules,
        general::{Fleet, Kind, Preset, Setup},
    },
};

use super::support::sink;

/// One game for each cell, in which the opponent called only that.
fn learn_calls(memory: &mut Memory, setup: Setup, cells: impl Iterator<Item = Cell>) {
    cells.for_each(|cell| memory.learn_game(setup, None, None, &[cell]));
}

#[test]
fn thirty_games_are_kept_for_each_sea_and_fleet_and_210_in_all() {
    let mut memory = Memory::default();
    learn_calls(
        &mut memory,
        Setup::classic(Rules::SALVO),
        Cell::all().take(20),
    );
    assert!(memory.is_classic());
    learn_calls(&mut memory, Preset::Paper.setup(0), Cell::all());
    assert_eq!((memory.games(), memory.is_classic()), (50, false));
    learn_calls(&mut memory, Preset::Islands.setup(1), Cell::all().take(20));
    assert_eq!(memory.games(), 60);
    for boats in 1..=7 {
        let makeup = Setup::CLASSIC.makeup.with(Kind::Boat, boats).unwrap();
        learn_calls(
            &mut memory,
            Setup {
                makeup,
                ..Setup::CLASSIC
            },
            Cell::all().take(30),
        );
    }
    assert_eq!(memory.games(), 210);
}

#[test]
fn a_memory_of_every_preset_survives_json() {
    let mut memory = Memory::default();
    let dice = &mut Dice::new(1);
    for setup in Preset::ALL.map(|preset| preset.setup(5)) {
        let [revealed, own] = [(); 2].map(|()| Fleet::random(setup, dice));
        memory.learn_game(setup, revealed, own, &[Cell::default()]);
    }
    let json = serde_json::to_string(&memory).unwrap();
    assert_eq!(serde_json::from_str::<Memory>(&json).unwrap(), memory);
    assert!(serde_json::from_str::<Memory>(&json.replace("boat*4", "boat*3")).is_err());
}

#[test]
fn merging_adds_only_what_is_lacking_and_pushes_nothing_out() {
    let pond = Preset::Pond.setup(0);
    let remembering = |games: std::ops::Range<usize>| {
        let mut memory = Memory::default();
        learn_calls(&mut memory, pond, games.filter_map(Cell::from_index));
        memory
    };
    for (own, backup, merged) in [
        (5..10, 0..7, 0..10),
        (20..45, 0..25, 15..45),
        (0..9, 2..4, 0..9),
    ] {
        let mut memory = remembering(own);
        for _ in 0..2 {
            memory.merge(&remembering(backup.clone()));
            assert_eq!(memory, remembering(merged.clone()));
        }
    }
}

#[test]
fn a_fleet_shown_twice_is_sunk_with_hardly_a_miss_but_only_in_its_own_setup() {
    let dice = &mut Dice::new(1);
    let [paper, pond] =
        [Preset::Paper, Preset::Pond].map(|preset| Fleet::random(preset.setup(0), dice).unwrap());
    let mut memory = Memory::default();
    (0..2).for_each(|_| memory.learn_game(paper.setup(), Some(paper), None, &[]));
    assert!(sink(Level::Admiral, &paper, &memory, 1).shots().len() <= 22);
    assert_eq!(
        sink(Level::Admiral, &pond, &memory, 1),
        sink(Level::Admiral, &pond, &Memory::default(), 1)
    );
}

#[test]
fn a_broken_habit_costs_little() {
    let dice = &mut Dice::new(1);
    let setup = Preset::Pocket8.setup(0);
    let (mut memory, kept) = (Memory::default(), Fleet::random(setup, dice));
    (0..30).for_each(|_| memory.learn_game(setup, kept, None, &[]));
    let game = |seed| {
        sink(
            Level::Admiral,
            &Fleet::random(setup, dice).unwrap(),
            &memory,
            seed,
        )
    };
    let shots: usize = (0..40).map(game).map(|view| view.shots().len()).sum();
    assert!(shots < 40 * 35, "{shots}");
}

#[test]
fn the_boats_are_hidden_where_this_opponent_has_not_looked() {
    let setup = Preset::Paper.setup(0);
    let mut memory = Memory::default();
    let top_half: Vec<Cell> = Cell::all().take(50).collect();
    (0..5).for_each(|_| memory.learn_game(setup, None, None, &top_half));
    let boats_below = |memory: &Memory| {
        let fleets = (0..25).map(|seed| place(Level::Admiral, setup, memory, seed).unwrap());
        let ships = fleets.flat_map(|fleet| fleet.placements());
        ships
            .filter(|(_, at)| at.kind() == Kind::Boat && at.start().row() >= 5)
            .count()
    };
    assert!(boats_below(&memory) >= 85);
    assert!(boats_below(&Memory::default()) <= 70);
}
