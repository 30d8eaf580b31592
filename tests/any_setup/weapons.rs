//! How the levels use their weapons.

use battleship::{
    ai::{
        Level, Memory,
        general::{aim, call, call_quickly, place},
    },
    rules::{
        Dice, Rule, Side,
        general::{Arming, Arsenal, Danger, Due, Fleet, Game, Launch, Ping, Setup, View, Weapon},
    },
};
use proptest::prelude::*;

use super::support::{any_fleet, cell, seeded, view};

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_call_in_an_armed_battle_is_legal(seed: u64, sets in [0..4_u8, 1..4]) {
        let dice = &mut Dice::new(seed);
        let plain = any_fleet(8, 6, dice).setup();
        let setup = Setup { rules: plain.rules.without(Rule::Salvo), ..plain.armed(Arming::new(sets).unwrap()) };
        let fleets = [(); 2].map(|()| Fleet::random(setup, dice).unwrap());
        let levels = [Level::ALL[dice.below(3)], Level::Admiral];
        let mut game = Game::new(fleets, Side::One).unwrap();
        while let Some(side) = game.exchange().to_move() {
            let due = game.exchange().due(side).unwrap();
            let danger = Danger::to(&fleets[side.index()], game.exchange().view(side.other()));
            let level = levels[side.index()];
            prop_assert_eq!(due.check(&call_quickly(level, due, danger, seed)), Ok(()));
            let chosen = call(level, due, danger, &Memory::default(), seed);
            if chosen.launch().is_none() {
                prop_assert_eq!(chosen.cells(), aim(level, due.view, 1, &Memory::default(), seed));
            }
            game.call(side, &chosen).unwrap();
        }
    }
}

#[test]
fn pings_that_no_fleet_fits_still_get_a_legal_call() {
    for setup in ["armed", "armed sea=6x6 fleet=cruiser,destroyer"] {
        let mut view = view(setup, "");
        view.tell_ping(cell("B2"), Ping::Clear).unwrap();
        view.tell_ping(cell("A1"), Ping::Contact).unwrap();
        let due = Due::unopposed(&view);
        for level in Level::ALL {
            let chosen = call(level, due, Danger::default(), &Memory::default(), 1);
            assert_eq!(due.check(&chosen), Ok(()));
        }
    }
}

#[test]
fn a_sonar_is_kept_until_its_ship_is_hit() {
    let setup: Setup = "armed".parse().unwrap();
    let own = Fleet::parse(setup, "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9").unwrap();
    let (open, mut opponents) = (View::new(setup), View::new(setup));
    opponents.answer_from(&cell("A9").into(), &own);
    let weapon = |level, arsenal, danger| {
        let due = Due {
            arsenal,
            ..Due::unopposed(&open)
        };
        call(level, due, danger, &Memory::default(), 3)
            .launch()
            .map(Launch::weapon)
    };
    for level in [Level::Captain, Level::Admiral] {
        assert_eq!(
            weapon(
                level,
                Arsenal::from_iter([Weapon::Sonar]),
                Danger::default()
            ),
            None
        );
        let danger = Danger::to(&own, &opponents);
        assert_eq!(
            weapon(level, Arsenal::of_sets(1), danger),
            Some(Weapon::Sonar)
        );
    }
}

#[test]
fn every_level_goes_after_a_contact_and_keeps_off_cleared_water() {
    for setup in ["armed", "armed sea=8x8 fleet=cruiser,destroyer"] {
        let mut view = view(setup, "");
        view.tell_ping(cell("E5"), Ping::Clear).unwrap();
        view.tell_ping(cell("A1"), Ping::Contact).unwrap();
        let heard = view.contacts().next().unwrap();
        for (level, seed) in Level::ALL.into_iter().zip(1..) {
            let shot = aim(level, &view, 1, &Memory::default(), seed)[0];
            assert!(heard.contains(shot), "{level:?} fires at {shot}");
        }
    }
}

#[test]
fn weapons_make_no_difference_to_hiding_or_to_memory() {
    let armed = Setup::CLASSIC.armed(Arming::EVEN);
    let [plain, with_weapons] = [Setup::CLASSIC, armed].map(|setup| {
        let mut memory = Memory::default();
        let fleet = Fleet::random(setup, &mut Dice::new(1));
        memory.learn_game(setup, fleet, fleet, &[cell("A1"), cell("E5")]);
        (
            place(Level::Admiral, setup, &memory, 2)
                .unwrap()
                .to_string(),
            memory,
        )
    });
    assert_eq!(plain, with_weapons);
}
