use crate::{
    placing::{apply, placing, ship},
    tab::cell,
};
use battleship::app::table::placing::{
    Placing,
    gestures::{Contact, Focus, Gestures, Grab, Input, Key, Point},
};

const CELL_PX: f64 = 30.0;

struct Hands {
    placing: Placing,
    gestures: Gestures,
}

impl Hands {
    fn on(draft: &str) -> Self {
        Self {
            placing: placing("", draft),
            gestures: Gestures::default(),
        }
    }

    /// The draft after these inputs.
    fn after(&mut self, inputs: &[Input]) -> String {
        for &input in inputs {
            if let Some(chosen) = self.gestures.read(input, &self.placing) {
                let _ = apply(&mut self.placing, chosen);
            }
        }
        self.placing.draft().to_string()
    }
}

/// A finger comes down, on the middle of a ship's cell number `grip` if a ship is given.
fn press(x: f64, y: f64, on: Option<(usize, u8)>) -> Input {
    let contact = Contact {
        pointer: 1,
        by_mouse: false,
        at: Point { x, y },
        cell_px: CELL_PX,
    };
    let grab = on.map(|(index, grip)| Grab {
        ship: ship(index),
        along: f64::from(grip) + 0.5,
        across: 0.5,
    });
    Input::Press(contact, grab)
}

fn release(x: f64, y: f64, over_dock: bool) -> Input {
    Input::Release {
        pointer: 1,
        at: Point { x, y },
        over_dock,
    }
}

fn keys(keys: &[Key]) -> Vec<Input> {
    keys.iter().map(|&key| Input::Key(key, None)).collect()
}

#[test]
fn a_ship_lands_where_it_is_held_and_the_click_after_is_spent() {
    let drag = [press(14.0, 2.0, Some((0, 3))), release(6.5, 2.5, false)];
    let mut hands = Hands::on("- - - - -");
    assert_eq!(hands.after(&drag), "C4:C8 - - - -");
    assert_eq!(hands.after(&[Input::ClickBay(ship(0))]), "C4:C8 - - - -");
    assert_eq!(
        hands.after(&[Input::PressElsewhere, Input::ClickBay(ship(0))]),
        "- - - - -"
    );
}

#[test]
fn a_wobble_is_a_tap_and_turns_the_ship() {
    let wobble = [press(4.5, 4.5, Some((0, 2))), release(4.7, 4.6, false)];
    assert_eq!(Hands::on("E3:E7 - - - -").after(&wobble), "C5:G5 - - - -");
}

#[test]
fn a_tap_just_off_a_ship_turns_it_and_moves_no_other() {
    let mut hands = Hands::on("E3:E7 - - - -");
    hands.after(&[press(14.0, 2.0, Some((4, 0))), release(0.5, 0.5, false)]);
    let tap = |y| {
        [
            press(4.5, y, None),
            release(4.5, y, false),
            Input::ClickCell(cell("F5")),
        ]
    };
    assert_eq!(hands.after(&tap(5.5)), "E3:E7 - - - A1:A2");
    assert_eq!(hands.after(&tap(5.0 + 3.0 / CELL_PX)), "C5:G5 - - - A1:A2");
}

#[test]
fn with_a_ship_chosen_in_the_dock_a_tap_beside_another_places_it() {
    let beside = [
        press(2.5, 5.1, None),
        release(2.5, 5.1, false),
        Input::ClickCell(cell("F3")),
    ];
    let mut hands = Hands::on("E3:E7 - - - -");
    hands.after(&[Input::Activate(ship(4))]);
    assert_eq!(hands.after(&beside), "E3:E7 - - - F3:F4");
}

#[test]
fn a_ship_dragged_to_the_dock_stays_there() {
    let drag = [press(0.5, 0.5, Some((0, 0))), release(13.0, 3.0, true)];
    assert_eq!(Hands::on("A1:A5 - - - -").after(&drag), "- - - - -");
}

#[test]
fn a_second_finger_turns_the_held_ship_once_and_cannot_drop_it() {
    let other = Input::Release {
        pointer: 2,
        at: Point { x: 0.0, y: 0.0 },
        over_dock: true,
    };
    let drag = [
        press(14.0, 2.0, Some((1, 2))),
        Input::PressTurn,
        other,
        Input::ClickTurn,
        Input::RightClick(None),
        release(4.5, 4.5, false),
    ];
    assert_eq!(Hands::on("- - - - -").after(&drag), "- C5:F5 - - -");
}

#[test]
fn a_lost_pointer_or_escape_puts_the_ship_back() {
    for interruption in [Input::Lose { pointer: 1 }, Input::Key(Key::Escape, None)] {
        let drag = [
            press(0.5, 0.5, Some((0, 0))),
            interruption,
            release(3.5, 5.5, false),
        ];
        assert_eq!(Hands::on("A1:A5 - - - -").after(&drag), "A1:A5 - - - -");
    }
}

#[test]
fn a_refused_drop_leaves_the_ship_in_the_keys_hand() {
    let (down, mut hands) = (Key::Arrow((1, 0)), Hands::on("C1:C5 - - - -"));
    assert_eq!(
        hands.after(&keys(&[Key::Enter, down, down, Key::Enter])),
        "C1:C5 - - - -"
    );
    assert_eq!(hands.after(&keys(&[down, Key::Enter])), "C1:C5 D1:D4 - - -");
    assert_eq!(hands.gestures.focus, Some(Focus::Ship(ship(2))));
}

#[test]
fn the_keys_dock_a_ship_undo_that_and_stop_at_a_small_seas_edge() {
    let mut hands = Hands {
        placing: placing("sea=5x6 fleet=cruiser", "-"),
        gestures: Gestures::default(),
    };
    let far = [
        [Key::Enter].as_slice(),
        &[Key::Arrow((1, 1)); 9],
        &[Key::Turn, Key::Enter],
    ]
    .concat();
    assert_eq!(hands.after(&keys(&far)), "C4:E4");
    assert_eq!(hands.gestures.focus, Some(Focus::Start));
    assert_eq!(hands.after(&keys(&[Key::Delete])), "-");
    assert_eq!(hands.after(&keys(&[Key::Undo])), "C4:E4");
}
