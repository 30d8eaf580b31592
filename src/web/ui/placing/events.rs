//! Reads the browser's events as the gestures' inputs, which are in cells and name no element.

use gloo::events::EventListener;
use web_sys::DomRect;
use yew::prelude::*;

use super::ship;
use crate::{
    app::table::placing::{
        Placing,
        gestures::{Contact, Gestures, Grab, Input, Key, Point},
    },
    web::{
        browser::page,
        ui::input::{self, keys},
    },
};

pub enum RawEvent {
    Down(PointerEvent),
    Moved(PointerEvent),
    Up(PointerEvent),
    Cancelled(PointerEvent),
    RightClick(MouseEvent),
    Key(KeyboardEvent),
}

/// Whatever would scroll, click or open a menu is cancelled here, while that can still be done.
pub fn listen(hear: &Callback<RawEvent>) -> [EventListener; 6] {
    let pointer = |name, raw: fn(PointerEvent) -> RawEvent| {
        let hear = hear.clone();
        input::listen(name, move |event: &PointerEvent| {
            hear.emit(raw(event.clone()))
        })
    };
    let (on_menu, on_key) = (
        hear.reform(RawEvent::RightClick),
        hear.reform(RawEvent::Key),
    );
    [
        pointer("pointerdown", RawEvent::Down),
        pointer("pointermove", RawEvent::Moved),
        pointer("pointerup", RawEvent::Up),
        pointer("pointercancel", RawEvent::Cancelled),
        input::listen("contextmenu", move |event: &MouseEvent| {
            if page::closest(event, ".case").is_some() || page::find(".held").is_some() {
                event.prevent_default();
                on_menu.emit(event.clone());
            }
        }),
        input::listen("keydown", move |event: &KeyboardEvent| {
            let key = event.key();
            let activates = matches!(key.as_str(), "Enter" | " ");
            let for_a_button =
                activates && page::closest(event, "button:not([data-ship])").is_some();
            if keys::is_undo(event) || keys::is_free(event) && !for_a_button {
                if activates || keys::arrow(&key).is_some() {
                    event.prevent_default();
                }
                on_key.emit(event.clone());
            }
        }),
    ]
}

/// Where the sea is on the screen.
pub struct SeaBox {
    pub left: f64,
    pub top: f64,
    pub cell: f64,
}

impl SeaBox {
    pub fn find() -> Option<Self> {
        let first = page::find("[data-grid=ocean] [data-cell]")?.get_bounding_client_rect();
        Some(Self {
            left: first.left(),
            top: first.top(),
            cell: first.width().max(1.0),
        })
    }

    fn point(&self, event: &MouseEvent) -> Point {
        Point {
            x: (f64::from(event.client_x()) - self.left) / self.cell,
            y: (f64::from(event.client_y()) - self.top) / self.cell,
        }
    }
}

/// How far across and down a box the event is, each from 0 to 1 inside it.
fn share_of(area: &DomRect, event: &MouseEvent) -> [f64; 2] {
    [
        (f64::from(event.client_x()) - area.left()) / area.width(),
        (f64::from(event.client_y()) - area.top()) / area.height(),
    ]
}

fn grab(event: &MouseEvent, placing: &Placing) -> Option<Grab> {
    let ship = ship::at_target(event, placing)?;
    let drawn = page::find(&ship::selector(ship))?.get_bounding_client_rect();
    let [x, y] = share_of(&drawn, event).map(|share| share.clamp(0.0, 0.999));
    let (along, across) = if drawn.width() >= drawn.height() {
        (x, y)
    } else {
        (y, x)
    };
    Some(Grab {
        ship,
        along: along * f64::from(placing.kind(ship).length()),
        across,
    })
}

impl RawEvent {
    /// `shortcuts` says whether single letters are on.
    pub fn input(&self, placing: &Placing, gestures: &Gestures, shortcuts: bool) -> Option<Input> {
        match self {
            Self::Down(event) => press(event, placing),
            Self::Moved(event) if gestures.is_pressing() => Some(Input::Move {
                pointer: event.pointer_id(),
                to: SeaBox::find()?.point(event),
            }),
            Self::Moved(_) => None,
            Self::Up(event) => {
                let dock = page::find(".dock")?.get_bounding_client_rect();
                Some(Input::Release {
                    pointer: event.pointer_id(),
                    at: SeaBox::find()?.point(event),
                    over_dock: (share_of(&dock, event).iter()).all(|it| (0.0..1.0).contains(it)),
                })
            }
            Self::Cancelled(event) => Some(Input::Lose {
                pointer: event.pointer_id(),
            }),
            Self::RightClick(event) => Some(Input::RightClick(grab(event, placing))),
            Self::Key(event) => {
                let focused = ship::at_target(event, placing);
                let may_turn = shortcuts || focused.is_some() || gestures.is_pressing();
                let key = match event.key().as_str() {
                    _ if keys::is_undo(event) => Key::Undo,
                    _ if keys::letter(event) == Some('r') && may_turn => Key::Turn,
                    "Enter" | " " if !event.repeat() => Key::Enter,
                    "Escape" => Key::Escape,
                    "Tab" => Key::Tab,
                    "Delete" | "Backspace" => Key::Delete,
                    key => Key::Arrow(keys::arrow(key)?),
                };
                Some(Input::Key(key, focused))
            }
        }
    }
}

fn press(event: &PointerEvent, placing: &Placing) -> Option<Input> {
    if page::closest(event, "[data-action=turn]").is_some() {
        return Some(Input::PressTurn);
    }
    if !event.is_primary() || event.button() != 0 {
        return None;
    }
    if page::closest(event, "[data-ship], .ocean").is_none() {
        return Some(Input::PressElsewhere);
    }
    let sea = SeaBox::find()?;
    let contact = Contact {
        pointer: event.pointer_id(),
        by_mouse: event.pointer_type() == "mouse",
        at: sea.point(event),
        cell_px: sea.cell,
    };
    Some(Input::Press(contact, grab(event, placing)))
}
