//! Properties of whole games on random setups.

use battleship::rules::{
    Cell, Dice, Side,
    general::{Fleet, Game, Record, Seat, View},
};
use proptest::prelude::*;

use super::support::{any_call, any_fleet, seeded};

fn any_game(dice: &mut Dice) -> ([Fleet; 2], Game) {
    let one = any_fleet(10, 12, dice);
    let fleets = [one, Fleet::random(one.setup(), dice).unwrap()];
    (fleets, Game::new(fleets, Side::ALL[dice.below(2)]).unwrap())
}

fn next_call(game: &Game, dice: &mut Dice) -> Option<(Side, Vec<Cell>)> {
    let (exchange, side) = (game.exchange(), game.exchange().to_move()?);
    Some((
        side,
        any_call(exchange.view(side), exchange.shots_due(), dice),
    ))
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn two_seats_play_the_same_game_as_one_device(seed: u64) {
        let dice = &mut Dice::new(seed);
        let (fleets, mut game) = any_game(dice);
        let starter = game.exchange().starter();
        let mut seats = Side::ALL.map(|side| Seat::new(side, fleets[side.index()], starter));
        while let Some((side, call)) = next_call(&game, dice) {
            prop_assert_eq!(game.revealed(), None);
            seats[side.index()].call(&call[..].into()).unwrap();
            let answers = seats[side.other().index()].answer(&call[..].into()).unwrap();
            let shots = seats[side.index()].take_response(&answers).unwrap();
            prop_assert_eq!(shots, game.call(side, &call[..].into()).unwrap());
            prop_assert_eq!(&seats, &Side::ALL.map(|side| game.seat(side)));
        }
        prop_assert_eq!(game.revealed(), Some(&fleets));
    }

    #[test]
    fn what_follows_from_a_view_is_true_of_the_hidden_fleet(seed: u64) {
        let dice = &mut Dice::new(seed);
        let (fleets, mut game) = any_game(dice);
        while let Some((side, call)) = next_call(&game, dice) {
            game.call(side, &call[..].into()).unwrap();
            let (view, hidden) = (game.exchange().view(side), fleets[side.other().index()]);
            let ships: Vec<_> = hidden.placements().map(|(_, at)| at).collect();
            prop_assert!(view.fits(&hidden) && !view.known_water().meets(hidden.cells()));
            prop_assert!(view.wrecks().iter().all(|wreck| ships.contains(wreck)));
            prop_assert!(ships.iter().all(|&ship| view.positions(ship.kind()).any(|at| at == ship)));
            let afloat = ships.iter().filter(|ship| !view.hits().covers(ship.cells()));
            prop_assert!(view.afloat().eq(afloat.map(|ship| ship.kind())));
            let winner = game.exchange().outcome().map(|outcome| outcome.winner);
            prop_assert_eq!(winner, (view.hits() == hidden.cells()).then_some(side));
        }
    }

    #[test]
    fn a_refusal_changes_nothing(seed: u64) {
        let dice = &mut Dice::new(seed);
        let (_, mut game) = any_game(dice);
        while let Some((side, call)) = next_call(&game, dice) {
            let wild: Vec<Cell> = call.iter().filter_map(|_| Cell::from_index(dice.below(110))).collect();
            let mut tried = game.clone();
            match tried.call(Side::ALL[dice.below(2)], &wild[..].into()) {
                Ok(_) => prop_assert!(wild.iter().all(|&cell| game.exchange().view(side).untried().contains(cell))),
                Err(_) => prop_assert_eq!(&tried, &game),
            }
            game.call(side, &call[..].into()).unwrap();
        }
    }

    #[test]
    fn a_record_and_a_view_survive_json(seed: u64, turns in 0..150, resigns: bool) {
        let dice = &mut Dice::new(seed);
        let (_, mut game) = any_game(dice);
        for _ in 0..turns {
            if let Some((side, call)) = next_call(&game, dice) {
                game.call(side, &call[..].into()).unwrap();
            }
        }
        if resigns && game.exchange().outcome().is_none() {
            game.resign(Side::Two).unwrap();
        }
        let json = serde_json::to_string(&game.record()).unwrap();
        prop_assert_eq!(&serde_json::from_str::<Record>(&json).unwrap().replay().unwrap(), &game);
        let view = game.exchange().view(Side::One);
        prop_assert_eq!(&serde_json::from_str::<View>(&serde_json::to_string(view).unwrap()).unwrap(), view);
    }
}
