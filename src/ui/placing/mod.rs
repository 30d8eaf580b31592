//! The placing screen: it turns presses and keys into moves.

mod hold;
mod view;

use gloo::events::EventListener;
use yew::prelude::*;

use self::hold::{Hold, Press};
use super::{grid::Via, keys, scene::Scene};
use crate::{
    browser::page,
    rules::{Cell, Ship},
    table::{Action, Dialog, Landing, Move, Placing, PlacingMove},
};

pub enum Input {
    Down(PointerEvent),
    Moved(PointerEvent),
    Up(PointerEvent),
    Cancelled(PointerEvent),
    RightClick(MouseEvent),
    Key(KeyboardEvent),
    Pick(Cell, Via),
    /// A ship was activated with no press, as assistive technology does.
    Activate(Ship),
    TurnButton,
}

pub struct PlacingScreen {
    hold: Option<Hold>,
    /// The landing that the preview shows.
    preview: Option<Landing>,
    /// The click that ends a press on a ship may fall on whatever is under it by then.
    click_is_spent: bool,
    /// Where the focus goes once the screen is drawn.
    focus: Option<String>,
    _listeners: [EventListener; 6],
}

impl Component for PlacingScreen {
    type Message = Input;
    type Properties = Scene;

    fn create(ctx: &Context<Self>) -> Self {
        let pointer = |name, input: fn(PointerEvent) -> Input| {
            let link = ctx.link().clone();
            keys::listen(name, move |event: &PointerEvent| {
                link.send_message(input(event.clone()))
            })
        };
        let (on_menu, on_key) = (
            ctx.link().callback(Input::RightClick),
            ctx.link().callback(Input::Key),
        );
        Self {
            hold: None,
            preview: None,
            click_is_spent: false,
            focus: None,
            _listeners: [
                pointer("pointerdown", Input::Down),
                pointer("pointermove", Input::Moved),
                pointer("pointerup", Input::Up),
                pointer("pointercancel", Input::Cancelled),
                keys::listen("contextmenu", move |event: &MouseEvent| {
                    on_menu.emit(event.clone())
                }),
                keys::listen("keydown", move |event: &KeyboardEvent| {
                    on_key.emit(event.clone())
                }),
            ],
        }
    }

    fn update(&mut self, ctx: &Context<Self>, input: Input) -> bool {
        let scene = ctx.props();
        let Some(placing) = placing(scene) else {
            return false;
        };
        if let Some(step) = self.read(input, placing, scene) {
            scene.make(Move::Place(step));
        }
        let landing = self.hold.as_ref().and_then(Hold::landing);
        let changed = std::mem::replace(&mut self.preview, landing) != landing;
        // Within one cell, a drag moves the ship without drawing the screen again.
        self.hold.as_ref().filter(|_| !changed).and_then(Hold::draw);
        if let (true, Some(Hold::Keys(landing))) = (changed, &self.hold) {
            page::speak(
                &scene
                    .text()
                    .hovering(*landing, placing.check(*landing).err()),
            );
        }
        changed
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        view::screen(
            ctx.props(),
            self.preview,
            &ctx.link().callback(|input| input),
        )
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.hold.as_ref().and_then(Hold::draw);
        // Start is enabled only once the move has come back as new state.
        self.focus.take_if(|selector| page::focus(selector));
    }
}

fn placing(scene: &Scene) -> Option<&Placing> {
    scene.state.in_view()?.placing()
}

impl PlacingScreen {
    fn read(&mut self, input: Input, placing: &Placing, scene: &Scene) -> Option<PlacingMove> {
        match input {
            Input::Down(event) => self.press(&event, placing),
            Input::Moved(event) => {
                self.press_of(&event)?.follow(&event);
                None
            }
            Input::Up(event) => {
                let press = self.press_of(&event)?;
                press.follow(&event);
                let grip = press.grip();
                let hold = self.hold.take()?;
                self.click_is_spent = true;
                Some(hold.landing().map_or(
                    PlacingMove::Tap {
                        ship: hold.ship(),
                        grip,
                    },
                    PlacingMove::Drop,
                ))
            }
            Input::Cancelled(event) => {
                self.press_of(&event)?;
                self.cancel()
            }
            Input::RightClick(event) => self.right_click(&event, placing),
            Input::Key(event) => self.key(&event, placing, scene),
            Input::Pick(cell, Via::Keys) => self.enter_on(cell, placing),
            Input::Pick(cell, _) => {
                (!std::mem::take(&mut self.click_is_spent)).then_some(PlacingMove::PutAt(cell))
            }
            Input::Activate(ship) => (!std::mem::take(&mut self.click_is_spent))
                .then_some(PlacingMove::Tap { ship, grip: 0 }),
            Input::TurnButton if std::mem::take(&mut self.click_is_spent) => None,
            Input::TurnButton => self.turn(None, 0),
        }
    }

    fn press_of(&mut self, event: &PointerEvent) -> Option<&mut Press> {
        match &mut self.hold {
            Some(Hold::Pointer(press)) if press.pointer == event.pointer_id() => Some(press),
            _ => None,
        }
    }

    fn press(&mut self, event: &PointerEvent, placing: &Placing) -> Option<PlacingMove> {
        self.click_is_spent = false;
        if page::closest(event, "[data-action=turn]").is_some() {
            // A second finger makes no click, so in mid-drag the press itself turns the ship.
            self.click_is_spent = matches!(self.hold, Some(Hold::Pointer(_)));
            return self.click_is_spent.then(|| self.turn(None, 0))?;
        }
        // A press from the pointer that holds the ship means that its release was missed.
        let other_finger =
            matches!(self.hold, Some(Hold::Pointer(_))) && self.press_of(event).is_none();
        if other_finger || event.button() != 0 {
            return None;
        }
        let cancelled = self.cancel();
        let pressed = hold::ship_of(event)
            .and_then(|ship| Press::new(event, ship, placing.orientation(ship)));
        self.hold = pressed.map(|mut press| {
            (press.pointer, press.by_mouse) = (event.pointer_id(), event.pointer_type() == "mouse");
            Hold::Pointer(press)
        });
        cancelled
    }

    fn right_click(&mut self, event: &MouseEvent, placing: &Placing) -> Option<PlacingMove> {
        if self.hold.is_none() {
            page::closest(event, ".case")?;
        }
        event.prevent_default();
        // A long touch asks for the menu too, but it is only the slow start of a drag.
        if matches!(&self.hold, Some(Hold::Pointer(press)) if !press.by_mouse) {
            return None;
        }
        let ship = hold::ship_of(event);
        let press = ship.and_then(|ship| Press::new(event, ship, placing.orientation(ship)));
        self.turn(ship, press.map_or(0, |press| press.grip()))
    }

    /// Turns the held ship, or else the named or the selected one.
    fn turn(&mut self, ship: Option<Ship>, grip: u8) -> Option<PlacingMove> {
        match &mut self.hold {
            Some(hold) => {
                hold.turn();
                None
            }
            None => Some(PlacingMove::Turn { ship, grip }),
        }
    }

    fn cancel(&mut self) -> Option<PlacingMove> {
        self.hold
            .take()
            .map(|hold| PlacingMove::Cancel(hold.ship()))
    }

    fn key(
        &mut self,
        event: &KeyboardEvent,
        placing: &Placing,
        scene: &Scene,
    ) -> Option<PlacingMove> {
        if !keys::is_free(event) {
            return None;
        }
        self.click_is_spent = false;
        let (key, focused) = (event.key(), hold::ship_of(event));
        let on_control = focused.is_none() && page::closest(event, "button").is_some();
        let shortcuts = scene.state.settings.shortcuts;
        let step = match (key.as_str(), &mut self.hold) {
            ("r" | "R", hold) if shortcuts || hold.is_some() || focused.is_some() => {
                self.turn(focused, 0)
            }
            ("?", _) if shortcuts => {
                scene.send.emit(Action::Open(Dialog::Keys));
                self.cancel()
            }
            ("Escape", _) => self
                .cancel()
                .or(placing.selected.map(PlacingMove::Deselect)),
            ("Tab", Some(Hold::Keys(_))) => return self.cancel(),
            ("Enter" | " ", _) if on_control => return None,
            ("Enter" | " ", _) if event.repeat() => None,
            ("Enter" | " ", Some(Hold::Keys(landing))) => {
                let landing = *landing;
                self.put_down(landing, placing)
            }
            ("Enter" | " ", None) => self.lift(focused, (0, 0), placing),
            (_, Some(Hold::Keys(landing))) => {
                *landing = landing.shifted(keys::arrow(&key)?);
                None
            }
            (_, None) => self.lift(focused, keys::arrow(&key)?, placing),
            _ => return None,
        };
        event.prevent_default();
        step
    }

    /// Picks up the focused ship, or else the one that the player most likely means.
    fn lift(
        &mut self,
        focused: Option<Ship>,
        by: (i8, i8),
        placing: &Placing,
    ) -> Option<PlacingMove> {
        let ship = focused
            .or(placing.selected)
            .or(placing.next_in_dock())
            .unwrap_or(Ship::ALL[0]);
        let landing = match placing.draft.get(ship) {
            Some(at) => Landing::from(at).shifted(by),
            None => placing.first_free(ship),
        };
        self.hold_by_keys(landing)
    }

    fn hold_by_keys(&mut self, landing: Landing) -> Option<PlacingMove> {
        self.focus = Some(hold::selector(landing.ship));
        self.hold = Some(Hold::Keys(landing));
        None
    }

    fn put_down(&mut self, landing: Landing, placing: &Placing) -> Option<PlacingMove> {
        self.hold = None;
        let from_dock = placing.draft.get(landing.ship).is_none();
        if from_dock && placing.check(landing).is_ok() {
            let next = Ship::ALL
                .into_iter()
                .find(|&ship| ship != landing.ship && placing.draft.get(ship).is_none());
            self.focus = Some(next.map_or("[data-action=start]:enabled".into(), hold::selector));
        }
        Some(PlacingMove::Drop(landing))
    }

    /// Enter on a cell picks up the ship there, or brings one from the dock.
    fn enter_on(&mut self, cell: Cell, placing: &Placing) -> Option<PlacingMove> {
        if let Some(at) = placing
            .draft
            .placements()
            .find(|at| at.cells().contains(cell))
        {
            return self.hold_by_keys(at.into());
        }
        let docked = placing
            .selected
            .filter(|&ship| placing.draft.get(ship).is_none());
        Some(match docked.or(placing.next_in_dock()) {
            Some(ship) => PlacingMove::Drop(placing.landing_at(ship, cell)),
            None => PlacingMove::PutAt(cell),
        })
    }
}
