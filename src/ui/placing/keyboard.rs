//! Placing by keyboard.

use yew::prelude::*;

use super::{
    PlacingScreen,
    hold::{self, Hold},
};
use crate::{
    browser::page,
    rules::{Cell, Ship},
    table::{Landing, Placing, PlacingMove},
    ui::{keys, scene::Scene},
};

/// Whether the key is for the ships. One that would scroll or click is then cancelled.
pub fn claim(event: &KeyboardEvent) -> bool {
    let key = event.key();
    let activates = matches!(key.as_str(), "Enter" | " ");
    let for_a_button = activates && page::closest(event, "button:not([data-ship])").is_some();
    let ours = keys::is_free(event) && !for_a_button;
    if ours && (activates || keys::arrow(&key).is_some()) {
        event.prevent_default();
    }
    ours
}

impl PlacingScreen {
    pub(super) fn key(
        &mut self,
        event: &KeyboardEvent,
        placing: &Placing,
        scene: &Scene,
    ) -> Option<PlacingMove> {
        self.click_is_spent = false;
        let (key, focused) = (event.key(), hold::ship_of(event));
        let shortcuts = scene.state.settings.shortcuts;
        match (key.as_str(), &mut self.hold) {
            ("r" | "R", hold) if shortcuts || hold.is_some() || focused.is_some() => {
                self.turn(focused, 0)
            }
            ("Escape", _) => self
                .cancel()
                .or(placing.selected.map(PlacingMove::Deselect)),
            ("Tab", Some(Hold::Keys(_))) => self.cancel(),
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
            _ => None,
        }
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
    pub(super) fn enter_on(&mut self, cell: Cell, placing: &Placing) -> Option<PlacingMove> {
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
