use battleship::rules::{
    Answer, CallError, Cell, Dice, Ending, Fleet, FleetError, Game, Outcome, Placement, Rule,
    Rules, RulesError, Ship, Side, View,
};

const FLEET: &str = "A1:A5 C1:C4 E1:E3 G1:G3 I1:I2";
const ALL_BUT_I2: &str = "A1 A2 A3 A4 A5 C1 C2 C3 C4 E1 E2 E3 G1 G2 G3 I1";

fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace()
        .map(|cell| cell.parse().unwrap())
        .collect()
}

fn game(rules: &str) -> Game {
    Game::new(
        rules.parse().unwrap(),
        [FLEET.parse().unwrap(); 2],
        Side::One,
    )
    .unwrap()
}

/// Calls for the side to move, and gives the answers as the protocol spells them.
fn call(game: &mut Game, text: &str) -> Vec<String> {
    let shots = game.call(game.to_move().unwrap(), &cells(text)).unwrap();
    shots.iter().map(ToString::to_string).collect()
}

/// The side to move fires its whole turn into open water.
fn waste_turn(game: &mut Game) {
    let side = game.to_move().unwrap();
    let water = !(game.view(side).tried() | game.fleet(side.other()).cells());
    let call: Vec<Cell> = water.iter().take(game.shots_due()).collect();
    game.call(side, &call).unwrap();
}

fn view(rules: &str, told: &str) -> View {
    let mut view = View::new(rules.parse().unwrap());
    told.split(", ")
        .for_each(|shot| view.tell(shot.parse().unwrap()).unwrap());
    view
}

fn wrecks(view: &View) -> Vec<String> {
    view.wrecks()
        .iter()
        .map(|at| format!("{} {at}", at.ship()))
        .collect()
}

#[test]
fn ships_have_their_lengths_and_lie_inside_the_grid() {
    assert_eq!(Ship::ALL.map(Ship::length), [5, 4, 3, 3, 2]);
    assert_eq!(
        Ship::ALL.map(|ship| Placement::all(ship).count()),
        [120, 140, 160, 160, 180]
    );
    for at in Ship::ALL.into_iter().flat_map(Placement::all) {
        assert_eq!(at.cells().len(), usize::from(at.ship().length()));
        assert!(
            at.cells()
                .iter()
                .all(|cell| cell.row() == at.start().row() || cell.column() == at.start().column())
        );
    }
}

#[test]
fn ships_may_touch_but_not_overlap() {
    assert!("A1:A5 B1:B4 C1:C3 D1:D3 E1:E2".parse::<Fleet>().is_ok());
    let overlap = FleetError::Overlap(Ship::Battleship, Ship::Carrier);
    assert_eq!(
        "A1:A5 A5:D5 C1:C3 D1:D3 E1:E2".parse::<Fleet>(),
        Err(overlap)
    );
}

#[test]
fn under_apart_not_even_corners_touch() {
    let corner: Fleet = "A1:A5 B6:B9 E1:E3 G1:G3 I1:I2".parse().unwrap();
    let refused = Game::new(
        "apart".parse().unwrap(),
        [FLEET.parse().unwrap(), corner],
        Side::One,
    );
    assert_eq!(
        refused,
        Err(FleetError::Touch(Ship::Carrier, Ship::Battleship))
    );
    let across_the_edge: Fleet = "A6:A10 B1:B4 E1:E3 G1:G3 I1:I2".parse().unwrap();
    assert_eq!(across_the_edge.obeys("apart".parse().unwrap()), Ok(()));
}

#[test]
fn the_winner_of_the_coin_flip_starts() {
    let mut game = Game::new(Rules::CLASSIC, [FLEET.parse().unwrap(); 2], Side::Two).unwrap();
    assert_eq!(
        game.call(Side::One, &cells("A1")),
        Err(CallError::OutOfTurn)
    );
    assert_eq!(game.to_move(), Some(Side::Two));
}

#[test]
fn a_hit_names_the_ship_and_the_turn_passes_either_way() {
    let mut game = game("");
    assert_eq!(call(&mut game, "I1"), ["I1 hit destroyer"]);
    assert_eq!(game.to_move(), Some(Side::Two));
    assert_eq!(call(&mut game, "J10"), ["J10 miss"]);
    assert_eq!(game.to_move(), Some(Side::One));
    assert_eq!(call(&mut game, "I2"), ["I2 sunk destroyer"]);
}

#[test]
fn a_repeated_call_costs_nothing() {
    let mut game = game("");
    call(&mut game, "B7");
    waste_turn(&mut game);
    assert_eq!(
        game.call(Side::One, &cells("B7")),
        Err(CallError::Repeated(cells("B7")[0]))
    );
    assert_eq!(game.to_move(), Some(Side::One));
}

#[test]
fn the_fifth_sinking_wins_at_once() {
    let mut game = game("");
    for cell in ALL_BUT_I2.split(' ') {
        call(&mut game, cell);
        call(&mut game, cell);
    }
    call(&mut game, "I2");
    assert_eq!(
        game.outcome(),
        Some(Outcome {
            winner: Side::One,
            ending: Ending::Sunk
        })
    );
    assert_eq!(game.call(Side::Two, &cells("I2")), Err(CallError::GameOver));
}

#[test]
fn resigning_is_a_loss_on_either_turn() {
    for side in Side::ALL {
        let mut game = game("");
        game.resign(side).unwrap();
        assert_eq!(
            game.outcome(),
            Some(Outcome {
                winner: side.other(),
                ending: Ending::Resigned
            })
        );
        assert_eq!(game.resign(side.other()), Err(CallError::GameOver));
    }
}

#[test]
fn a_salvo_has_a_shot_for_each_of_the_shooters_own_ships() {
    let mut game = game("salvo");
    assert_eq!(
        call(&mut game, "I2 J1 I1 J2 J3")[..3],
        ["I2 hit destroyer", "J1 miss", "I1 sunk destroyer"]
    );
    assert_eq!(game.shots_due(), 4);
    waste_turn(&mut game);
    assert_eq!(game.shots_due(), 5);
}

#[test]
fn one_bad_cell_refuses_the_whole_salvo() {
    let mut game = game("salvo");
    waste_turn(&mut game);
    waste_turn(&mut game);
    let before = game.clone();
    for (call, refusal) in [
        ("J1 J2 J3 J4", CallError::WrongCount { due: 5, given: 4 }),
        (
            "J1 J2 J3 J4 J5 J6",
            CallError::WrongCount { due: 5, given: 6 },
        ),
        ("J1 J2 J3 J4 J1", CallError::Doubled(cells("J1")[0])),
        ("J1 J2 J3 J4 A6", CallError::Repeated(cells("A6")[0])),
    ] {
        assert_eq!(game.call(Side::One, &cells(call)), Err(refusal));
    }
    assert_eq!(game, before);
}

#[test]
fn the_rest_of_a_winning_salvo_is_not_answered() {
    let mut game = game("salvo");
    for salvo in ["A1 A2 A3 A4 A5", "C1 C2 C3 C4 E1", "E2 E3 G1 G2 G3"] {
        call(&mut game, salvo);
        waste_turn(&mut game);
    }
    assert_eq!(call(&mut game, "I1 J1 I2 J2 J3").len(), 3);
    assert_eq!(game.view(Side::One).shots().len(), 18);
    assert!(!game.view(Side::One).tried().contains(cells("J2")[0]));
}

#[test]
fn a_salvo_shrinks_to_the_cells_that_are_left() {
    // Both sides sink a destroyer and leave the other four ships' first cells for last.
    let (first, last) = (cells("I1 I2"), cells("A1 C1 E1 G1"));
    let rest = Cell::all().filter(|cell| !first.contains(cell) && !last.contains(cell));
    let order: Vec<Cell> = first
        .iter()
        .copied()
        .chain(rest)
        .chain(last.clone())
        .collect();
    let mut game = game("salvo");
    while game.view(Side::One).shots().len() < 97 || game.to_move() == Some(Side::Two) {
        let side = game.to_move().unwrap();
        let fired = game.view(side).shots().len();
        game.call(side, &order[fired..fired + game.shots_due()])
            .unwrap();
    }
    assert_eq!(game.view(Side::Two).afloat().count(), 4);
    assert_eq!(game.shots_due(), 3);
}

#[test]
fn under_again_a_hit_or_a_sinking_earns_another_shot() {
    let mut game = game("again");
    for cell in ["I1", "I2", "J1"] {
        assert_eq!(game.to_move(), Some(Side::One));
        call(&mut game, cell);
    }
    assert_eq!(game.to_move(), Some(Side::Two));
    assert_eq!(
        Rules::SALVO.with(Rule::Again),
        Err(RulesError::SalvoWithAgain)
    );
    assert_eq!(Rules::all().count(), 12);
}

#[test]
fn under_unnamed_only_a_sinking_names_the_ship() {
    let mut game = game("unnamed again");
    assert_eq!(call(&mut game, "I1"), ["I1 hit"]);
    assert!(game.view(Side::One).hits_on(Ship::Destroyer).is_empty());
    assert_eq!(
        game.call(Side::One, &cells("I2")).unwrap()[0].answer,
        Answer::Sunk(Ship::Destroyer)
    );
}

#[test]
fn under_unnamed_a_wreck_waits_until_one_position_is_left() {
    let unsure = "A1 hit, A3 hit, A2 sunk destroyer";
    assert!(wrecks(&view("unnamed", unsure)).is_empty());
    let settled = view("unnamed", &format!("{unsure}, B3 hit, C3 sunk cruiser"));
    assert_eq!(wrecks(&settled), ["cruiser A3:C3", "destroyer A1:A2"]);
    let hit_later = view("unnamed", "A1 hit, A2 sunk destroyer, A3 hit");
    assert_eq!(wrecks(&hit_later), ["destroyer A1:A2"]);
}

#[test]
fn under_apart_the_cells_beside_a_wreck_are_known_water_and_may_be_called() {
    let mut game = game("apart again");
    call(&mut game, "I1");
    assert!(game.view(Side::One).known_water().is_empty());
    call(&mut game, "I2");
    let water: Vec<Cell> = game.view(Side::One).known_water().iter().collect();
    assert_eq!(water, cells("H1 H2 H3 I3 J1 J2 J3"));
    assert_eq!(call(&mut game, "I3"), ["I3 miss"]);
    assert!(
        view("", "I1 hit destroyer, I2 sunk destroyer")
            .known_water()
            .is_empty()
    );
}

#[test]
fn random_fleets_are_drawn_evenly() {
    // Of all 30,093,975,536 fleets, 2,407,483,864 cover A1: 8.0%.
    let mut dice = Dice::new(1);
    let fleets = (0..40_000).map(|_| Fleet::random(Rules::CLASSIC, &mut dice));
    let in_the_corner = fleets
        .filter(|fleet| fleet.cells().contains(cells("A1")[0]))
        .count();
    assert!((3_040..=3_360).contains(&in_the_corner), "{in_the_corner}");
}
