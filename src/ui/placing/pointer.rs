//! Placing by mouse, finger or pen.

use yew::prelude::*;

use super::{
    PlacingScreen,
    hold::{self, Hold, Press},
};
use crate::{
    browser::page,
    table::{Placing, PlacingMove},
};

/// Keeps the browser's menu away from the case and from a held ship, and says whether it did.
pub fn claim_menu(event: &MouseEvent) -> bool {
    let ours = page::closest(event, ".case")
        .or(page::find(".held").map(Into::into))
        .is_some();
    if ours {
        event.prevent_default();
    }
    ours
}

impl PlacingScreen {
    pub(super) fn press_of(&mut self, event: &PointerEvent) -> Option<&mut Press> {
        match &mut self.hold {
            Some(Hold::Pointer(press)) if press.pointer == event.pointer_id() => Some(press),
            _ => None,
        }
    }

    pub(super) fn press(&mut self, event: &PointerEvent, placing: &Placing) -> Option<PlacingMove> {
        self.click_is_spent = false;
        if page::closest(event, "[data-action=turn]").is_some() {
            // A second finger makes no click, so in mid-drag the press itself turns the ship.
            self.click_is_spent = matches!(self.hold, Some(Hold::Pointer(_)));
            return self.click_is_spent.then(|| self.turn(None, 0))?;
        }
        if !event.is_primary() || event.button() != 0 {
            return None;
        }
        // A ship still held was lifted by the keys, or its release was missed.
        let cancelled = self.cancel();
        let pressed = hold::ship_of(event)
            .and_then(|ship| Press::new(event, ship, placing.orientation(ship)));
        self.hold = pressed.map(|mut press| {
            (press.pointer, press.by_mouse) = (event.pointer_id(), event.pointer_type() == "mouse");
            Hold::Pointer(press)
        });
        cancelled
    }

    pub(super) fn right_click(
        &mut self,
        event: &MouseEvent,
        placing: &Placing,
    ) -> Option<PlacingMove> {
        // A long touch asks for the menu too, but it is only the slow start of a drag.
        if matches!(&self.hold, Some(Hold::Pointer(press)) if !press.by_mouse) {
            return None;
        }
        let ship = hold::ship_of(event);
        let press = ship.and_then(|ship| Press::new(event, ship, placing.orientation(ship)));
        self.turn(ship, press.map_or(0, |press| press.grip()))
    }
}
