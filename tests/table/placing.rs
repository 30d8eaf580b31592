use battleship::{
    ai::Level,
    rules::{Dice, Draft, FleetError, Orientation, Placement, Rules, Ship, Side},
    table::{Action, Dialog, Landing, Move, Phase, Placing, PlacingMove, Question, Remark},
};

use crate::tab::{Tab, cell};

fn placing(rules: &str, draft: &str) -> Placing {
    Placing::new(rules.parse().unwrap(), draft.parse().unwrap(), None)
}

fn apply(placing: &mut Placing, step: PlacingMove) -> Remark {
    placing.apply(step, None, &mut Dice::new(0))
}

#[test]
fn a_tap_turns_a_ship_about_the_tapped_cell() {
    let mut placing = placing("", "E3:E7 - - - -");
    let tap = PlacingMove::Tap {
        ship: Ship::Carrier,
        grip: 1,
    };
    assert!(matches!(
        apply(&mut placing, tap),
        Remark::Turned { nudged: false, .. }
    ));
    assert_eq!(placing.draft.to_string(), "D4:H4 - - - -");
    apply(&mut placing, tap);
    assert_eq!(placing.draft.to_string(), "E3:E7 - - - -");
}

#[test]
fn a_lone_ship_turns_anywhere_and_stays_under_the_tap() {
    for at in Ship::ALL.into_iter().flat_map(Placement::all) {
        for (grip, tapped) in (0..).zip(at.cells().iter()) {
            let mut draft = Draft::default();
            draft.place(at, Rules::CLASSIC).unwrap();
            let mut placing = Placing::new(Rules::CLASSIC, draft, None);
            apply(
                &mut placing,
                PlacingMove::Tap {
                    ship: at.ship(),
                    grip,
                },
            );
            let turned = placing.draft.get(at.ship()).unwrap();
            assert_eq!(turned.orientation(), at.orientation().turned());
            assert!(turned.cells().contains(tapped));
        }
    }
}

#[test]
fn a_turn_is_nudged_clear_of_other_ships() {
    let mut placing = placing("", "A1:A5 C1:C4 - - -");
    let remark = apply(
        &mut placing,
        PlacingMove::Tap {
            ship: Ship::Carrier,
            grip: 3,
        },
    );
    assert!(matches!(remark, Remark::Turned { nudged: true, .. }));
    assert_eq!(placing.draft.to_string(), "A5:E5 C1:C4 - - -");
}

#[test]
fn with_no_room_to_turn_the_ship_stays_and_the_page_says_so() {
    let draft = "A1:A5 E1:E4 E7:E9 J1:J3 J6:J7";
    let mut placing = placing("apart", draft);
    assert_eq!(
        apply(
            &mut placing,
            PlacingMove::Tap {
                ship: Ship::Carrier,
                grip: 0
            }
        ),
        Remark::NoRoomToTurn(Ship::Carrier)
    );
    assert_eq!(placing.draft.to_string(), draft);
}

#[test]
fn a_bad_drop_says_why_and_changes_nothing() {
    let mut placing = placing("apart", "A1:A5 - - - H1:H2");
    for (over, refusal) in [
        ("C10", Remark::OffGrid(Ship::Destroyer)),
        (
            "A5",
            Remark::BadFleet(FleetError::Overlap(Ship::Destroyer, Ship::Carrier)),
        ),
        (
            "B6",
            Remark::BadFleet(FleetError::Touch(Ship::Destroyer, Ship::Carrier)),
        ),
    ] {
        let landing = Landing::over(cell(over), Ship::Destroyer, Orientation::Horizontal, 0);
        assert_eq!(apply(&mut placing, PlacingMove::Drop(landing)), refusal);
        assert_eq!(placing.draft.to_string(), "A1:A5 - - - H1:H2");
    }
}

#[test]
fn a_ship_turned_in_the_dock_goes_to_the_tapped_cell_upright() {
    let mut placing = placing("", "- - - - -");
    assert_eq!(
        apply(&mut placing, PlacingMove::PutAt(cell("J2"))),
        Remark::NothingSelected
    );
    apply(
        &mut placing,
        PlacingMove::Tap {
            ship: Ship::Cruiser,
            grip: 0,
        },
    );
    apply(
        &mut placing,
        PlacingMove::Turn {
            ship: None,
            grip: 0,
        },
    );
    apply(&mut placing, PlacingMove::PutAt(cell("J2")));
    assert_eq!(placing.draft.to_string(), "- - H2:J2 - -");
}

#[test]
fn start_needs_a_whole_fleet() {
    let mut tab = Tab::placing("", Some(Level::Cadet), 1);
    tab.make(Move::Start);
    assert_eq!(tab.state.phase(), Phase::Placing);
    assert_eq!(
        tab.state.remark,
        Some(Remark::BadFleet(FleetError::Missing(Ship::Carrier)))
    );
}

#[test]
fn the_last_fleet_outlives_its_game_and_a_reload() {
    let mut tab = Tab::in_battle("", Level::Cadet, 2);
    let fleet = tab.game().record().fleets[0];
    tab.act(Action::Open(Dialog::Ask(Question::Resign(Side::One))));
    tab.act(Action::Confirm);
    tab.act(Action::Rematch);
    let mut tab = tab.reloaded();
    tab.make(Move::Place(PlacingMove::LastFleet));
    assert_eq!(tab.sitting().placing().unwrap().draft.fleet(), Ok(fleet));
}

#[test]
fn a_last_fleet_that_breaks_the_rules_is_refused() {
    let mut placing = placing("apart", "- - - - -");
    let touching = "A1:A5 B1:B4 E1:E3 G1:G3 I1:I2".parse().ok();
    let remark = placing.apply(PlacingMove::LastFleet, touching, &mut Dice::new(0));
    assert_eq!(
        remark,
        Remark::LastFleetBreaksRules(FleetError::Touch(Ship::Carrier, Ship::Battleship))
    );
    assert_eq!(placing.draft, Draft::default());
}
