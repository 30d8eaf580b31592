use battleship::rules::{Cell, Dice, Fleet, Game, Record, Rules, Ship, Side};

/// Plays seeded random games in every rule set, and shows `check` each position.
fn each_position(mut check: impl FnMut(&Game, &mut Dice)) {
    for (rules, seed) in Rules::all().flat_map(|rules| (0..6).map(move |seed| (rules, seed))) {
        let mut dice = Dice::new(seed);
        let fleets = [(); 2].map(|()| Fleet::random(rules, &mut dice));
        let mut game = Game::new(rules, fleets, Side::ALL[dice.below(2)]).unwrap();
        while let Some(side) = game.to_move() {
            assert!(
                game.turns().count() < 2 * Cell::COUNT,
                "the game does not end"
            );
            let mut open: Vec<Cell> = (!game.view(side).tried()).iter().collect();
            let call: Vec<Cell> = (0..game.shots_due())
                .map(|_| open.swap_remove(dice.below(open.len())))
                .collect();
            game.call(side, &call).unwrap();
            check(&game, &mut dice);
        }
    }
}

#[test]
fn a_game_ends_exactly_when_a_fleet_is_sunk() {
    each_position(|game, _| {
        let sank_all = |side: &Side| game.view(*side).hits() == game.fleet(side.other()).cells();
        assert_eq!(
            game.outcome().map(|outcome| outcome.winner),
            Side::ALL.into_iter().find(sank_all)
        );
    });
}

#[test]
fn a_refusal_changes_nothing() {
    let mut refusals = 0;
    each_position(|game, dice| {
        let call: Vec<Cell> = (0..dice.below(7))
            .filter_map(|_| Cell::from_index(dice.below(Cell::COUNT)))
            .collect();
        let mut copy = game.clone();
        if copy.call(Side::ALL[dice.below(2)], &call).is_err() {
            refusals += 1;
            assert_eq!(copy, *game);
        }
    });
    assert!(refusals > 1_000);
}

#[test]
fn a_record_replays_to_the_same_game() {
    each_position(|game, dice| {
        let mut game = game.clone();
        if dice.below(8) == 0 && game.outcome().is_none() {
            game.resign(Side::ALL[dice.below(2)]).unwrap();
        }
        let stored = serde_json::to_string(&game.record()).unwrap();
        assert_eq!(
            serde_json::from_str::<Record>(&stored).unwrap().replay(),
            Ok(game)
        );
    });
}

#[test]
fn what_follows_from_a_view_is_true_of_the_hidden_fleet() {
    each_position(|game, _| {
        let (view, fleet) = (game.view(Side::One), game.fleet(Side::Two));
        assert!(view.fits(fleet));
        assert!(
            view.wrecks()
                .iter()
                .all(|&wreck| fleet.get(wreck.ship()) == wreck && view.is_sunk(wreck.ship()))
        );
        assert!(!view.known_water().meets(fleet.cells()));
        assert!(
            Ship::ALL
                .into_iter()
                .all(|ship| view.positions(ship).any(|at| at == fleet.get(ship)))
        );
    });
}
