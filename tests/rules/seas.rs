//! An example of each rule for other seas and fleets.

use battleship::rules::{
    Cell, CellSet, Orientation, Side,
    general::{
        Answer, CallError, Draft, Fleet, FleetError, Game, Kind, Placement, Setup, TellError, View,
    },
};

const SETUP: &str = "sea=5x6 land=C3 fleet=destroyer*2,boat";
const FLEET: &str = "A1:A2 C4:D4 E6:E6";

fn cells(text: &str) -> Vec<Cell> {
    text.split(' ').map(|cell| cell.parse().unwrap()).collect()
}

fn setup(rules: &str) -> Setup {
    format!("{rules} {SETUP}").parse().unwrap()
}

fn game(rules: &str) -> Game {
    Game::new([Fleet::parse(setup(rules), FLEET).unwrap(); 2], Side::One).unwrap()
}

fn view(rules: &str, told: &str) -> View {
    let mut view = View::new(setup(rules));
    for shot in told.split(',') {
        view.tell(shot.parse().unwrap()).unwrap();
    }
    view
}

#[test]
fn ships_keep_to_the_water_and_may_touch_land() {
    use {FleetError::*, Kind::*};
    assert!(Fleet::parse(setup("apart"), FLEET).is_ok());
    for (fleet, error) in [
        ("A6:A7 C4:D4 E6:E6", OffSea(Destroyer)),
        ("A1:A2 C4:D4 C3:C3", OnLand(Boat)),
        ("A1:A2 A2:A3 E6:E6", Overlap(Destroyer, Destroyer)),
        ("A1:A2 C4:D4 E5:E5", Touch(Boat, Destroyer)),
        ("A1:A2 C4:D4 E5:E6", BadEnds(Boat)),
        ("A1:A2 - E6:E6", Missing(Destroyer)),
        ("A1:A2 C4:D4 E6:E6 E1:E1", TooMany),
    ] {
        assert_eq!(Fleet::parse(setup("apart"), fleet), Err(error));
    }
}

#[test]
fn a_boat_has_no_orientation() {
    let [across, down] =
        Orientation::ALL.map(|way| Placement::new(Kind::Boat, Cell::default(), way));
    assert_eq!(across, down);
    assert_eq!(Placement::all(Kind::Boat, setup("").sea).count(), 29);
}

#[test]
fn the_other_ships_close_water_to_the_one_in_hand() {
    let closed = |rules| {
        let draft = Draft::parse(setup(rules), "A1:A2 B4:B5 -").unwrap();
        draft.closed_to(draft.placements().next().unwrap().0)
    };
    let set = |text| cells(text).into_iter().collect::<CellSet>();
    assert_eq!(closed(""), set("B4 B5"));
    assert_eq!(closed("apart"), set("A3 A4 A5 A6 B3 B4 B5 B6 C4 C5 C6"));
}

#[test]
fn both_fleets_must_suit_one_setup() {
    let strict = Fleet::parse(setup("apart"), FLEET).unwrap();
    let touching = Fleet::parse(setup(""), "A1:A2 B1:B2 E6:E6").unwrap();
    let touch = FleetError::Touch(Kind::Destroyer, Kind::Destroyer);
    assert_eq!(Game::new([strict, touching], Side::One), Err(touch));
    assert_eq!(
        strict.under(Setup::CLASSIC),
        Err(FleetError::BadEnds(Kind::Carrier))
    );
}

#[test]
fn land_and_cells_off_the_sea_cannot_be_called_or_told() {
    let (land, beyond) = (cells("C3"), cells("F1"));
    assert_eq!(
        game("").call(Side::One, &land[..].into()),
        Err(CallError::Land(land[0]))
    );
    assert_eq!(
        game("").call(Side::One, &beyond[..].into()),
        Err(CallError::OffSea(beyond[0]))
    );
    let tell = |shot: &str| view("", "E6 sunk boat").tell(shot.parse().unwrap());
    assert_eq!(tell("C3 miss"), Err(TellError::Land(land[0])));
    assert_eq!(tell("F1 miss"), Err(TellError::OffSea(beyond[0])));
    assert_eq!(
        tell("A1 hit carrier"),
        Err(TellError::NotInFleet(Kind::Carrier))
    );
    assert_eq!(
        tell("A1 sunk boat"),
        Err(TellError::AlreadySunk(Kind::Boat))
    );
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat() {
    let mut game = game("salvo");
    let shots = game.call(Side::One, &cells("A1 C4 E6").into()).unwrap();
    let answers: Vec<Answer> = shots.iter().map(|shot| shot.answer).collect();
    let hit = Answer::Hit(Some(Kind::Destroyer));
    assert_eq!(answers, [hit, hit, Answer::Sunk(Kind::Boat)]);
    assert_eq!(game.exchange().shots_due(), 2);
}

#[test]
fn the_wreck_of_a_twin_waits_even_when_hits_are_named() {
    let told = "A1 hit destroyer,A3 hit destroyer,A2 sunk destroyer";
    assert_eq!(view("", told).wrecks(), []);
    let later = view("", &format!("{told},B3 sunk destroyer"));
    let wrecks: Vec<String> = later.wrecks().iter().map(Placement::to_string).collect();
    assert_eq!(wrecks, ["A3:B3", "A1:A2"]);
}

#[test]
fn known_water_leaves_out_land() {
    let known = view("apart", "B2 sunk boat").known_water();
    assert_eq!(
        known.iter().collect::<Vec<_>>(),
        cells("A1 A2 A3 B1 B3 C1 C2")
    );
}
