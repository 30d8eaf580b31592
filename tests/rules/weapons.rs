//! Each line of the weapons' rules.

use battleship::rules::{
    Side::{self, One, Two},
    general::{
        Arsenal, Call, CallError, Fleet, Game, Hunt, Kind, Ping, Record, Setup, SetupError,
        SetupTextError, View, Weapon,
    },
};

const FLEET: &str = "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9";

fn game_of(setup: &str, fleet: &str) -> Game {
    let fleet = Fleet::parse(setup.parse().unwrap(), fleet).unwrap();
    Game::new([fleet; 2], One).unwrap()
}

/// Makes the calls in turn, and spells the last one's shots.
fn play(game: &mut Game, calls: &str) -> Result<String, CallError> {
    let mut shots = Vec::new();
    for call in Record::parse_calls(calls).unwrap() {
        let side = game.exchange().to_move().unwrap();
        shots = game
            .call(side, &call)?
            .iter()
            .map(ToString::to_string)
            .collect();
    }
    Ok(shots.join(","))
}

fn after(setup: &str, calls: &str) -> Result<String, CallError> {
    play(&mut game_of(setup, FLEET), calls)
}

#[test]
fn a_torpedo_passes_over_tried_cells_and_stops_at_its_first_hit_or_at_land() {
    let shots = |setup, calls| after(setup, calls).unwrap();
    assert_eq!(
        shots("armed", "torpedo E1:E10"),
        "E1 miss,E2 miss,E3 hit battleship"
    );
    assert_eq!(
        shots("armed", "E3,J1,torpedo E1:E10"),
        "E1 miss,E2 miss,E4 miss,E5 miss,E6 hit submarine"
    );
    assert_eq!(shots("armed", "torpedo J10:A10"), "J10 hit cruiser");
    assert_eq!(shots("armed land=H8", "torpedo H10:H1"), "H10 miss,H9 miss");
}

#[test]
fn a_strike_fires_at_untried_water_in_reading_order_until_the_game_is_won() {
    assert_eq!(
        after("armed land=B1", "A2,J1,strike B2").unwrap(),
        "B2 miss,B3 miss,C2 miss"
    );
    let mut game = game_of("armed sea=5x5 fleet=boat", "C2:C2");
    assert_eq!(
        play(&mut game, "strike C3").unwrap(),
        "B3 miss,C2 sunk boat"
    );
    assert_eq!(game.exchange().outcome().unwrap().winner, One);
}

#[test]
fn a_sonar_hears_only_untried_cells_and_what_it_clears_may_still_be_called() {
    let mut game = game_of("armed=3,0", FLEET);
    assert_eq!(play(&mut game, "sonar H5").unwrap(), "");
    let view = |game: &Game| game.exchange().view(One).clone();
    assert_eq!(
        Vec::from_iter(view(&game).contacts().map(|it| it.len())),
        [9]
    );
    play(&mut game, "J1,G6,J2,sonar H5").unwrap();
    let pings = Vec::from_iter(view(&game).uses().iter().map(|it| it.ping.unwrap()));
    assert_eq!(pings, [Ping::Contact, Ping::Clear]);
    assert_eq!(
        (
            view(&game).contacts().count(),
            view(&game).known_water().len()
        ),
        (0, 8)
    );
    assert_eq!(play(&mut game, "J3,H5").unwrap(), "H5 miss");
    assert_eq!(
        (
            view(&game).stroke_count(),
            view(&game).rewound(2).known_water().len()
        ),
        (4, 0)
    );
}

#[test]
fn a_refused_weapon_costs_nothing() {
    let mut game = game_of("armed sea=5x5 land=A1,A2,B1 fleet=destroyer", "E4:E5");
    let before = game.clone();
    for (call, cause) in [
        ("strike A1", CallError::OutOfReach(Weapon::Strike)),
        ("torpedo A1:A5", CallError::OutOfReach(Weapon::Torpedo)),
        ("torpedo C2:C5", CallError::NoLine),
        ("torpedo C1:C10", CallError::NoLine),
        ("torpedo C1:D5", CallError::NoLine),
        ("torpedo C1:C1", CallError::NoLine),
        ("sonar F1", CallError::OffSea("F1".parse().unwrap())),
    ] {
        assert_eq!(play(&mut game, call), Err(cause), "{call}");
        assert_eq!(game, before);
    }
    assert_eq!(
        play(&mut game, "sonar A1,C1,sonar C3"),
        Err(CallError::NoWeapon(Weapon::Sonar))
    );
}

#[test]
fn each_weapon_has_its_ship() {
    use Kind::*;
    for (fleet, bearers) in [
        ("", [Destroyer, Submarine, Carrier]),
        (
            "fleet=battleship,cruiser*2,destroyer*3,boat*4",
            [Boat, Cruiser, Battleship],
        ),
        ("fleet=cruiser,destroyer*2", [Destroyer, Destroyer, Cruiser]),
        ("fleet=cruiser*3", [Cruiser; 3]),
    ] {
        let makeup = fleet.parse::<Setup>().unwrap().makeup;
        assert_eq!(Weapon::ALL.map(|it| it.borne_by(makeup)), bearers);
    }
}

#[test]
fn a_weapon_goes_down_with_the_last_ship_that_bears_it() {
    let mut game = game_of(
        "armed=0,2 sea=5x5 fleet=cruiser,boat*2",
        "A1:A3 C1:C1 E5:E5",
    );
    play(&mut game, "C1,sonar C3").unwrap();
    assert_eq!(game.exchange().arsenal(Two).uses(Weapon::Sonar), 1);
    play(&mut game, "A1,B1,E5").unwrap();
    let strikes: Arsenal = [Weapon::Strike; 2].into_iter().collect();
    assert_eq!(
        Side::ALL.map(|it| game.exchange().arsenal(it)),
        [Arsenal::EMPTY, strikes]
    );
    assert_eq!(game.seat(Two).danger().hits_left(Weapon::Strike), Some(2));
    let hunt = Hunt::of(game.exchange(), Two);
    let lost = [Weapon::Sonar, Weapon::Torpedo, Weapon::Torpedo]
        .into_iter()
        .collect();
    assert_eq!(
        [hunt.lost(1), hunt.lost(2), hunt.arsenal(2)],
        [Arsenal::EMPTY, lost, strikes]
    );
}

#[test]
fn under_again_a_weapon_that_hits_earns_another_call_and_a_contact_does_not() {
    let mut game = game_of("again armed", FLEET);
    play(&mut game, "strike B1,torpedo E1:E10").unwrap();
    assert_eq!(game.exchange().to_move(), Some(One));
    play(&mut game, "sonar F6").unwrap();
    assert_eq!(game.exchange().to_move(), Some(Two));
}

#[test]
fn armings_calls_and_views_are_spelled_and_read_back() {
    let spelled = |text: &str| text.parse::<Setup>().map(|it| it.to_string());
    assert_eq!(spelled("ARMED=1,1 apart").unwrap(), "apart armed");
    assert_eq!(spelled("armed=0,0").unwrap(), "");
    assert_eq!(
        spelled("armed=4,0"),
        Err(SetupTextError::Sets("4,0".into()))
    );
    assert_eq!(spelled("salvo armed"), Err(SetupError::ArmedSalvo.into()));
    assert!("sonar E5 E6".parse::<Call>().is_err());
    let mut game = game_of("armed=2,1", FLEET);
    play(
        &mut game,
        "sonar H2,strike A1,torpedo A3:J3,B5,sonar E5,torpedo J1:J10,J1",
    )
    .unwrap();
    let record: Record =
        serde_json::from_str(&serde_json::to_string(&game.record()).unwrap()).unwrap();
    assert_eq!(record.replay().unwrap(), game);
    for view in Side::ALL.map(|side| game.exchange().view(side)) {
        assert_eq!(
            serde_json::from_str::<View>(&serde_json::to_string(view).unwrap()).unwrap(),
            *view
        );
    }
}
