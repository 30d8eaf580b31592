//! Taps and drags on the grid.

use std::{cell::RefCell, rc::Rc};

use web_sys::Element;
use yew::prelude::*;

use super::keys::Spot;
use crate::{
    app::solving::{Brushing, SolvingMove, SolvingView},
    rules::Cell,
};

/// A press is a tap until it has moved by this share of a cell, so a finger may roll over a border.
const DRAG_FROM: f64 = 0.6;
/// The click that a browser makes of a press comes within this time.
const CLICK_WITHIN_MS: f64 = 400.0;
const RIGHT_BUTTON: i16 = 2;

struct Press {
    pointer: i32,
    /// In cells from the sea's corner.
    from: (f64, f64),
    brushing: Brushing,
}

#[derive(Default)]
pub struct Presses {
    down: Option<Press>,
    /// When the last one ended, until its click has come.
    ended: Option<f64>,
}

#[derive(Clone)]
pub struct Pointer {
    pub presses: Rc<RefCell<Presses>>,
    pub sea: NodeRef,
    pub view: Rc<SolvingView>,
    pub on_move: Callback<SolvingMove>,
    /// Shows a drag while it lasts.
    pub preview: UseStateSetter<Option<Brushing>>,
}

impl Pointer {
    pub fn on<E: 'static>(&self, handle: fn(&Self, &E)) -> Callback<E> {
        let pointer = self.clone();
        Callback::from(move |event| handle(&pointer, &event))
    }

    /// By its coordinates, since a drag's events all go to where it began.
    fn place(&self, event: &PointerEvent) -> Option<(f64, f64)> {
        let bounds = self.sea.cast::<Element>()?.get_bounding_client_rect();
        let cell = bounds.width() / f64::from(self.view.puzzle.sea().columns());
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        Some(((y - bounds.top()) / cell, (x - bounds.left()) / cell))
    }

    pub fn press(&self, event: &PointerEvent) {
        if !event.is_primary() && self.presses.borrow().down.is_some() {
            return;
        }
        self.presses.take();
        let (Some(Spot::Cell(cell)), Some(from), 0 | RIGHT_BUTTON) =
            (Spot::of(event), self.place(event), event.button())
        else {
            return;
        };
        if let Some(target) = event.target_dyn_into::<Element>() {
            // A pointer that a script made up cannot be captured, and needs no capturing.
            let _ = target.set_pointer_capture(event.pointer_id());
        }
        let brushing = match event.button() == RIGHT_BUTTON || event.ctrl_key() {
            true => Brushing::begin_ships(cell, self.view.marks),
            false => Brushing::begin(cell, self.view.marks),
        };
        self.presses.borrow_mut().down = Some(Press {
            pointer: event.pointer_id(),
            from,
            brushing,
        });
    }

    pub fn drag(&self, event: &PointerEvent) {
        if let Some(brushing) = self.dragged(event).filter(|_| !self.view.is_solved) {
            self.preview.set(Some(brushing));
        }
    }

    fn dragged(&self, event: &PointerEvent) -> Option<Brushing> {
        let mut presses = self.presses.borrow_mut();
        let press = (presses.down.as_mut()).filter(|it| it.pointer == event.pointer_id())?;
        let ((row, column), sea) = (self.place(event)?, self.view.puzzle.sea());
        let moved = (row - press.from.0)
            .abs()
            .max((column - press.from.1).abs());
        // Past the edge it paints nothing, and the casts below would bring it back.
        let cell = Cell::new(row as u8, column as u8)
            .filter(|&cell| row >= 0.0 && column >= 0.0 && sea.cells().contains(cell));
        press.brushing.reach(cell.filter(|_| moved >= DRAG_FROM)?);
        Some(press.brushing)
    }

    pub fn release(&self, event: &PointerEvent) {
        if let Some(press) = self.end(event) {
            self.presses.borrow_mut().ended = Some(event.time_stamp());
            self.on_move.emit(press.brushing.finish());
        }
    }

    pub fn cancel(&self, event: &PointerEvent) {
        self.end(event);
    }

    fn end(&self, event: &PointerEvent) -> Option<Press> {
        let press =
            (self.presses.borrow_mut().down).take_if(|it| it.pointer == event.pointer_id())?;
        self.preview.set(None);
        Some(press)
    }

    /// On a number, or from a screen reader or a program, which may send no press.
    pub fn click(&self, event: &MouseEvent) {
        let ended = self.presses.borrow_mut().ended.take();
        let is_done = ended.is_some_and(|then| event.time_stamp() - then < CLICK_WITHIN_MS);
        if let Some(spot) = Spot::of(event).filter(|_| !is_done) {
            self.on_move.emit(spot.pressed());
        }
    }
}
