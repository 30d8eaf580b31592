//! Turns presses and keys into placing moves. A ship in the hand is neither reduced nor saved.

pub use super::hand::{Contact, Grab, Point};
use super::{Landing, Placing, PlacingMove, hand::Press};
use crate::rules::{Cell, general::ShipId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// A press on a ship, or on the sea.
    Press(Contact, Option<Grab>),
    /// A press on the Turn button, which a second finger makes without a click.
    PressTurn,
    PressElsewhere,
    Move {
        pointer: i32,
        to: Point,
    },
    Release {
        pointer: i32,
        at: Point,
        over_dock: bool,
    },
    /// The system has taken the pointer away.
    Lose {
        pointer: i32,
    },
    RightClick(Option<Grab>),
    ClickTurn,
    ClickCell(Cell),
    /// A click on the empty place in the dock where this ship belongs.
    ClickBay(ShipId),
    /// A ship was activated with no press, as assistive technology does.
    Activate(ShipId),
    /// A key, and the ship that has the focus.
    Key(Key, Option<ShipId>),
    EnterOnCell(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Enter,
    /// So many rows and columns.
    Arrow((i8, i8)),
    Turn,
    Escape,
    Tab,
    Delete,
    Undo,
}

/// Where the keyboard's focus should go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Ship(ShipId),
    Start,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Carrying {
    #[default]
    Empty,
    Pointer(Press),
    Keys(Landing),
}

#[derive(Debug, Default)]
pub struct Gestures {
    hand: Carrying,
    /// The click that ends a press on a ship may fall on whatever is under it by then.
    click_is_spent: bool,
    pub focus: Option<Focus>,
}

impl Gestures {
    /// Where the held ship would come down, once it has been lifted.
    pub fn landing(&self) -> Option<Landing> {
        match self.hand {
            Carrying::Empty => None,
            Carrying::Pointer(press) => press.landing(),
            Carrying::Keys(landing) => Some(landing),
        }
    }

    /// Where the held ship's top left corner is drawn.
    pub fn corner(&self) -> Option<Point> {
        match self.hand {
            Carrying::Empty => None,
            Carrying::Pointer(press) => press.corner(),
            Carrying::Keys(landing) => Some(Point {
                x: landing.column.into(),
                y: landing.row.into(),
            }),
        }
    }

    pub const fn is_pressing(&self) -> bool {
        matches!(self.hand, Carrying::Pointer(_))
    }

    pub const fn holds_by_keys(&self) -> bool {
        matches!(self.hand, Carrying::Keys(_))
    }

    pub fn read(&mut self, input: Input, placing: &Placing) -> Option<PlacingMove> {
        match input {
            Input::Press(contact, grab) => {
                // With a ship chosen in the dock, a tap beside another says where to put it.
                let aiming =
                    (placing.selected()).is_some_and(|it| placing.draft().get(it).is_none());
                let grab = grab.or(Grab::near(contact, placing).filter(|_| !aiming));
                self.press(grab.map(|grab| Press::new(contact, grab, placing)))
            }
            Input::PressElsewhere => self.press(None),
            Input::PressTurn => {
                self.click_is_spent = self.is_pressing();
                self.click_is_spent.then(|| self.turn(None, 0, placing))?
            }
            Input::Move { pointer, to } => {
                self.press_of(pointer)?.follow(to);
                None
            }
            Input::Release {
                pointer,
                at,
                over_dock,
            } => {
                let mut press = *self.press_of(pointer)?;
                press.follow(at);
                (self.hand, self.click_is_spent) = (Carrying::Empty, true);
                let (ship, grip) = (press.grab.ship, press.grab.grip());
                Some(match press.landing() {
                    None => PlacingMove::Tap { ship, grip },
                    Some(_) if over_dock => PlacingMove::Dock(ship),
                    Some(landing) => PlacingMove::Drop(landing),
                })
            }
            Input::Lose { pointer } => {
                self.press_of(pointer)?;
                self.cancel()
            }
            // A long touch asks for the menu too, but it is only the slow start of a drag.
            Input::RightClick(_) if matches!(self.hand, Carrying::Pointer(it) if !it.contact.by_mouse) => {
                None
            }
            Input::RightClick(grab) => {
                self.turn(grab.map(|it| it.ship), grab.map_or(0, Grab::grip), placing)
            }
            Input::ClickTurn | Input::ClickCell(_) | Input::ClickBay(_) | Input::Activate(_)
                if std::mem::take(&mut self.click_is_spent) =>
            {
                None
            }
            Input::ClickTurn => self.turn(None, 0, placing),
            Input::ClickCell(cell) => Some(PlacingMove::PutAt(cell)),
            Input::ClickBay(ship) => placing.draft().get(ship).map(|_| PlacingMove::Dock(ship)),
            Input::Activate(ship) => Some(PlacingMove::Tap { ship, grip: 0 }),
            Input::Key(key, focused) => {
                self.click_is_spent = false;
                self.key(key, focused, placing)
            }
            Input::EnterOnCell(cell) => self.enter_on(cell, placing),
        }
    }

    fn press_of(&mut self, pointer: i32) -> Option<&mut Press> {
        match &mut self.hand {
            Carrying::Pointer(press) if press.contact.pointer == pointer => Some(press),
            _ => None,
        }
    }

    fn press(&mut self, press: Option<Press>) -> Option<PlacingMove> {
        // A ship still held was lifted by the keys, or its release was missed.
        let cancelled = self.cancel();
        self.hand = press.map_or(Carrying::Empty, Carrying::Pointer);
        self.click_is_spent = false;
        cancelled
    }

    fn cancel(&mut self) -> Option<PlacingMove> {
        match std::mem::take(&mut self.hand) {
            Carrying::Empty => None,
            Carrying::Pointer(press) => Some(PlacingMove::Cancel(press.grab.ship)),
            Carrying::Keys(landing) => Some(PlacingMove::Cancel(landing.ship)),
        }
    }

    /// Turns the held ship, or else the named or the selected one.
    fn turn(&mut self, ship: Option<ShipId>, grip: u8, placing: &Placing) -> Option<PlacingMove> {
        match &mut self.hand {
            Carrying::Empty => return Some(PlacingMove::Turn { ship, grip }),
            Carrying::Pointer(press) => press.turn(),
            Carrying::Keys(landing) => {
                *landing = (landing.turned()).shifted((0, 0), placing.draft().setup().sea);
            }
        }
        None
    }

    fn key(&mut self, key: Key, focused: Option<ShipId>, placing: &Placing) -> Option<PlacingMove> {
        match (key, self.hand) {
            (Key::Turn, _) => self.turn(focused, 0, placing),
            (Key::Escape, _) => (self.cancel()).or(placing.selected().map(PlacingMove::Deselect)),
            (Key::Undo, _) => self.cancel().or(Some(PlacingMove::Undo)),
            (Key::Tab, Carrying::Keys(_)) => self.cancel(),
            (Key::Enter, Carrying::Keys(landing)) => self.put_down(landing, placing),
            (Key::Enter, Carrying::Empty) => self.lift(focused, (0, 0), placing),
            (Key::Arrow(by), Carrying::Keys(landing)) => {
                self.hold(landing.shifted(by, placing.draft().setup().sea))
            }
            (Key::Arrow(by), Carrying::Empty) => self.lift(focused, by, placing),
            (Key::Delete, Carrying::Keys(landing)) => self.dock(landing.ship),
            (Key::Delete, Carrying::Empty) => self.dock(focused.or(placing.selected())?),
            (Key::Tab, Carrying::Empty) | (_, Carrying::Pointer(_)) => None,
        }
    }

    /// Picks up the focused ship, or else the one that the player most likely means.
    fn lift(
        &mut self,
        focused: Option<ShipId>,
        by: (i8, i8),
        placing: &Placing,
    ) -> Option<PlacingMove> {
        let draft = placing.draft();
        let first = draft.placements().map(|(ship, _)| ship);
        let likely = placing.in_dock().chain(first).next();
        let ship = focused.or(placing.selected()).or(likely)?;
        self.hold(match draft.get(ship) {
            Some(at) => Landing::on(ship, at).shifted(by, draft.setup().sea),
            None => placing.first_free(ship),
        })
    }

    fn hold(&mut self, landing: Landing) -> Option<PlacingMove> {
        (self.hand, self.focus) = (Carrying::Keys(landing), Some(Focus::Ship(landing.ship)));
        None
    }

    fn dock(&mut self, ship: ShipId) -> Option<PlacingMove> {
        (self.hand, self.focus) = (Carrying::Empty, Some(Focus::Ship(ship)));
        Some(PlacingMove::Dock(ship))
    }

    /// A ship that may not lie there stays in the hand, where the keys have brought it.
    fn put_down(&mut self, landing: Landing, placing: &Placing) -> Option<PlacingMove> {
        if placing.check(landing).is_ok() {
            self.hand = Carrying::Empty;
            if placing.draft().get(landing.ship).is_none() {
                let next = placing.in_dock().find(|&ship| ship != landing.ship);
                self.focus = Some(next.map_or(Focus::Start, Focus::Ship));
            }
        }
        Some(PlacingMove::Drop(landing))
    }

    /// Enter on a cell picks up the ship there, or brings one from the dock.
    fn enter_on(&mut self, cell: Cell, placing: &Placing) -> Option<PlacingMove> {
        let draft = placing.draft();
        if let Some((ship, at)) = draft.placements().find(|(_, at)| at.cells().contains(cell)) {
            return self.hold(Landing::on(ship, at));
        }
        let docked = placing.selected().filter(|&ship| draft.get(ship).is_none());
        Some(match docked.or(placing.in_dock().next()) {
            Some(ship) => PlacingMove::Drop(placing.landing_at(ship, cell)),
            None => PlacingMove::PutAt(cell),
        })
    }
}
