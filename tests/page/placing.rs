use crate::tab::{Tab, cell};
use battleship::{
    ai::Level,
    app::{
        settings::{OpponentChoice::Computer, SeaChoice},
        state::{Action, Question},
        table::{
            Confirmation, LastFleets, Move, Phase, Refusal, Scene,
            placing::{Placing, PlacingMove},
        },
    },
    rules::{
        Dice, Side,
        general::{Draft, Fleet, FleetError, Kind, Makeup, Placement, Sea, Setup, ShipId},
    },
};

pub fn placing(setup: &str, draft: &str) -> Placing {
    Placing::new(Draft::parse(setup.parse().unwrap(), draft).unwrap())
}

/// The ship with this place in the fleet's spelling.
pub fn ship(index: usize) -> ShipId {
    Makeup::CLASSIC.ships().nth(index).unwrap().0
}

pub fn apply(placing: &mut Placing, chosen: PlacingMove) -> Result<Confirmation, Refusal> {
    placing.apply(chosen, None, &mut Dice::new(0))
}

fn tap(index: usize, grip: u8) -> PlacingMove {
    let ship = ship(index);
    PlacingMove::Tap { ship, grip }
}

fn drop_on(placing: &mut Placing, index: usize, over: &str) -> Result<Confirmation, Refusal> {
    let landing = placing.landing(ship(index)).over(cell(over), 0);
    apply(placing, PlacingMove::Drop(landing))
}

#[test]
fn a_tap_turns_a_ship_about_the_tapped_cell() {
    let mut placing = placing("", "E3:E7 - - - -");
    assert!(matches!(
        apply(&mut placing, tap(0, 1)),
        Ok(Confirmation::Turned { nudged: false, .. })
    ));
    assert_eq!(placing.draft().to_string(), "D4:H4 - - - -");
    apply(&mut placing, tap(0, 1)).unwrap();
    assert_eq!(placing.draft().to_string(), "E3:E7 - - - -");
}

#[test]
fn a_lone_ship_turns_anywhere_and_stays_under_the_tap() {
    let small: Setup = "sea=5x7".parse().unwrap();
    for sea in [Sea::CLASSIC, small.sea] {
        for (ship, kind) in Makeup::CLASSIC.ships() {
            for at in Placement::all(kind, sea) {
                for (grip, tapped) in (0..).zip(at.cells().iter()) {
                    let mut draft = Draft::new(Setup { sea, ..small });
                    draft.place(ship, at).unwrap();
                    let mut placing = Placing::new(draft);
                    apply(&mut placing, PlacingMove::Tap { ship, grip }).unwrap();
                    let turned = placing.draft().get(ship).unwrap();
                    assert_eq!(turned.orientation(), at.orientation().turned());
                    assert!(turned.cells().contains(tapped));
                }
            }
        }
    }
}

#[test]
fn a_turn_is_nudged_clear_of_other_ships() {
    let mut placing = placing("", "A1:A5 C1:C4 - - -");
    assert!(matches!(
        apply(&mut placing, tap(0, 3)),
        Ok(Confirmation::Turned { nudged: true, .. })
    ));
    assert_eq!(placing.draft().to_string(), "A5:E5 C1:C4 - - -");
}

#[test]
fn with_no_room_to_turn_the_ship_stays_and_the_page_says_so() {
    let draft = "A1:A5 E1:E4 E7:E9 J1:J3 J6:J7";
    let mut placing = placing("apart", draft);
    assert_eq!(
        apply(&mut placing, tap(0, 0)),
        Err(Refusal::NoRoomToTurn(Kind::Carrier))
    );
    assert_eq!(placing.draft().to_string(), draft);
}

#[test]
fn a_bad_drop_says_why_and_changes_nothing() {
    let mut placing = placing("apart sea=9x9 land=E5", "A1:A5 - - - H1:H2");
    for (over, error) in [
        ("C9", FleetError::OffSea(Kind::Destroyer)),
        ("C10", FleetError::OffSea(Kind::Destroyer)),
        ("E4", FleetError::OnLand(Kind::Destroyer)),
        ("A5", FleetError::Overlap(Kind::Destroyer, Kind::Carrier)),
        ("B6", FleetError::Touch(Kind::Destroyer, Kind::Carrier)),
    ] {
        assert_eq!(drop_on(&mut placing, 4, over), Err(error.into()));
        assert_eq!(placing.draft().to_string(), "A1:A5 - - - H1:H2");
    }
    assert!(!placing.can_undo());
}

#[test]
fn a_ship_turned_in_the_dock_goes_to_the_tapped_cell_upright() {
    let mut placing = placing("", "- - - - -");
    let put = PlacingMove::PutAt(cell("J2"));
    assert_eq!(apply(&mut placing, put), Err(Refusal::NothingSelected));
    for chosen in [
        tap(2, 0),
        PlacingMove::Turn {
            ship: None,
            grip: 0,
        },
        put,
    ] {
        apply(&mut placing, chosen).unwrap();
    }
    assert_eq!(placing.draft().to_string(), "- - H2:J2 - -");
}

#[test]
fn a_tap_on_open_water_leaves_a_dropped_ship_where_it_is() {
    let mut placing = placing("", "- - - - -");
    drop_on(&mut placing, 0, "A1").unwrap();
    assert_eq!(
        apply(&mut placing, PlacingMove::PutAt(cell("F2"))),
        Ok(Confirmation::Deselected(Kind::Carrier))
    );
    assert_eq!(placing.draft().to_string(), "A1:A5 - - - -");
}

#[test]
fn undo_takes_back_every_change_in_turn() {
    let mut placing = placing("", "A1:A5 C1:C4 - - -");
    let mut drafts = Vec::new();
    use PlacingMove::{Clear, Complete, Dock, Shuffle, Undo};
    for chosen in [tap(1, 0), Dock(ship(0)), Complete, Shuffle, Clear] {
        drafts.push(*placing.draft());
        apply(&mut placing, chosen).unwrap();
    }
    assert!(placing.can_lose_work());
    for draft in drafts.into_iter().rev() {
        assert_eq!(apply(&mut placing, Undo), Ok(Confirmation::Undone));
        assert_eq!(*placing.draft(), draft);
    }
    assert_eq!(apply(&mut placing, Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn the_rest_is_placed_round_the_ships_that_are_or_the_page_says_that_it_cannot_be() {
    let setup = "apart sea=5x5 fleet=carrier,boat*2";
    let mut roomy = placing(setup, "- A1:A1 A3:A3");
    apply(&mut roomy, PlacingMove::Complete).unwrap();
    assert!(
        roomy
            .draft()
            .fleet()
            .unwrap()
            .to_string()
            .ends_with(" A1:A1 A3:A3")
    );
    let mut blocked = placing(setup, "- B2:B2 D4:D4");
    assert_eq!(
        apply(&mut blocked, PlacingMove::Complete),
        Err(Refusal::NoRoomForTheRest)
    );
}

#[test]
fn start_needs_a_whole_fleet() {
    let mut tab = Tab::placing("", Computer(Level::Cadet), 1);
    tab.make(Move::Start);
    assert!(tab.is_in(Phase::Placing));
    assert_eq!(
        tab.refusal(),
        Some(FleetError::Missing(Kind::Carrier).into())
    );
}

#[test]
fn each_setups_last_fleet_outlives_other_games_and_a_reload() {
    let mut tab = Tab::in_battle("sea=6x6 fleet=cruiser,boat", Level::Cadet, 2);
    let (fleet, choices) = (
        *tab.battle().seat.fleet(),
        tab.state.settings.choices.clone(),
    );
    tab.configure(|settings| settings.choices.sea = "classic".parse::<SeaChoice>().unwrap());
    tab.say_yes_to(Question::NewGame);
    tab.start();
    tab.say_yes_to(Question::Resign(Side::One));
    tab.configure(|settings| settings.choices = choices);
    tab.act(Action::Play);
    let mut tab = tab.reloaded();
    tab.make(Move::Place(PlacingMove::LastFleet));
    assert!(
        matches!(tab.game().view().scene, Scene::Placing(it, _) if it.draft().fleet() == Ok(fleet))
    );
}

#[test]
fn a_last_fleet_is_offered_only_where_it_fits() {
    let mut last = LastFleets::default();
    let ships = "A1:A5 B1:B4 E1:E3 G1:G3 I1:I2";
    last.remember(Fleet::parse("land=J10".parse().unwrap(), ships).unwrap());
    let offered = ["salvo land=J9", "apart land=J10", "land=A1"]
        .map(|it| last.get(it.parse().unwrap()).is_some());
    assert_eq!(offered, [true, false, false]);
}

#[test]
fn a_turn_never_throws_a_ship_across_the_sea() {
    let mut placing = placing("", "A1:A5 B1:B4 C1:C3 B5:B7 C6:C7");
    let turned = apply(&mut placing, tap(0, 0));
    assert_eq!(turned, Err(Refusal::NoRoomToTurn(Kind::Carrier)));
}
