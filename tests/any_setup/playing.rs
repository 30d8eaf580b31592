//! The three levels are legal and repeatable on any setup, whatever they are told.

use battleship::{
    ai::{
        Level, Memory,
        general::{Odds, aim, aim_quickly, fit, place},
    },
    rules::{
        Cell, CellSet, Dice, Side,
        general::{Answer, Fleet, Game, Kind, Preset, Setup, Shot, View},
    },
};
use proptest::prelude::*;

use super::support::{any_call, any_fleet, cell, seeded, view};

/// A few games on this setup, some with the same fleet.
fn some_memory(setup: Setup, dice: &mut Dice) -> Memory {
    let mut memory = Memory::default();
    let favourite = Fleet::random(setup, dice);
    for _ in 0..dice.below(4) {
        let fleets = [None, favourite, Fleet::random(setup, dice)];
        let shots = any_call(&View::new(Setup::CLASSIC), dice.below(60), dice);
        memory.learn_game(setup, dice.pick(&fleets).unwrap(), None, &shots);
    }
    memory
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_level_places_and_plays_legally_to_the_end(level in prop::sample::select(&Level::ALL), seed: u64) {
        let dice = &mut Dice::new(seed);
        let fleet = any_fleet(10, 12, dice);
        let memory = some_memory(fleet.setup(), dice);
        let own = place(level, fleet.setup(), &memory, seed).unwrap();
        prop_assert_eq!(Some(own), place(level, fleet.setup(), &memory, seed));
        prop_assert_eq!(Fleet::parse(fleet.setup(), &own.to_string()), Ok(own));
        let mut game = Game::new([own, fleet], Side::One).unwrap();
        while let Some(side) = game.exchange().to_move() {
            let (view, count) = (game.exchange().view(side), game.exchange().shots_due());
            let call = match side {
                Side::One => aim(level, view, count, &memory, seed),
                Side::Two => aim_quickly(level, view, count, seed),
            };
            game.call(side, &call[..].into()).unwrap();
        }
    }

    #[test]
    fn any_view_gets_a_legal_call_and_sane_odds(
        seed: u64,
        told in 0..110_usize,
        lies in 0..3_usize,
        count in prop::sample::select(vec![0, 1, 2, 12, usize::MAX]),
    ) {
        let dice = &mut Dice::new(seed);
        let fleet = any_fleet(10, 12, dice);
        let mut view = View::new(fleet.setup());
        for cell in any_call(&view, told, dice) {
            let kind = dice.pick(&Kind::ALL).unwrap();
            let wild = [Answer::Miss, Answer::Hit(None), Answer::Hit(Some(kind)), Answer::Sunk(kind)];
            let answer = match dice.below(20) < lies * lies {
                true => dice.pick(&wild).unwrap(),
                false => Answer::of(&fleet, view.tried(), cell),
            };
            // The view refuses answers in the wrong form.
            view.tell(Shot { cell, answer }).ok();
        }
        let memory = some_memory(fleet.setup(), dice);
        for level in Level::ALL {
            let call = aim(level, &view, count, &memory, seed);
            let cells: CellSet = call.iter().copied().collect();
            prop_assert_eq!((call.len(), cells.len()), (count.min(view.untried().len()), call.len()));
            prop_assert!(view.untried().covers(cells));
            prop_assert_eq!(call, aim(level, &view, count, &memory, seed));
        }
        let odds = Odds::of(&view);
        prop_assert!(Cell::all().all(|cell| (0.0..=1.0).contains(&odds.chance(cell))));
        prop_assert!(lies > 0 || fit(&view).is_ok());
    }
}

#[test]
fn an_impossible_setup_gets_no_fleet_but_still_a_legal_call() {
    let view = view("apart sea=6x6", "");
    for level in Level::ALL {
        assert_eq!(place(level, view.setup(), &Memory::default(), 1), None);
        assert!(
            view.untried()
                .contains(aim(level, &view, 1, &Memory::default(), 1)[0])
        );
    }
    assert_eq!(Odds::estimate(&view).chance(cell("J10")), 0.0);
}

#[test]
fn games_open_in_many_ways() {
    for preset in [Preset::Paper, Preset::Pond] {
        let view = View::new(preset.setup(0));
        let opening = |seed| aim(Level::Admiral, &view, 1, &Memory::default(), seed)[0];
        assert!(
            (0..40).map(opening).collect::<CellSet>().len() >= 4,
            "{preset:?}"
        );
    }
}
