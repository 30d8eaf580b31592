//! Drops the second half of a double tap when the first has put something else under the finger.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, utils::document};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::{intercept, swallow};
use crate::web::browser::page;

/// Nobody sees a new control and decides to press it sooner than this.
const DOUBLE_TAP_MS: f64 = 400.0;
/// How far apart the two halves may land.
const MOUSE_REACH_PX: f64 = 8.0;
const FINGER_REACH_PX: f64 = 28.0;
const CONTROLS: &str = "button, a, label, summary, [data-cell], dialog";

#[derive(Clone)]
struct Tap {
    time: f64,
    at: (f64, f64),
    control: Option<Element>,
}

impl Tap {
    fn of(event: &PointerEvent) -> Self {
        Self {
            time: event.time_stamp(),
            at: (event.client_x().into(), event.client_y().into()),
            control: page::closest(event, CONTROLS),
        }
    }

    fn distance(&self, (x, y): (f64, f64)) -> f64 {
        (self.at.0 - x).abs().max((self.at.1 - y).abs())
    }

    fn has_lost_its_control(&self) -> bool {
        let now = document().element_from_point(self.at.0 as f32, self.at.1 as f32);
        now.and_then(|it| it.closest(CONTROLS).ok()?) != self.control
    }

    /// Voice control, screen readers and programs press the very middle of the control they mean.
    fn is_dead_centre(&self) -> bool {
        self.control.as_ref().is_some_and(|control| {
            let it = control.get_bounding_client_rect();
            self.distance((it.x() + it.width() / 2.0, it.y() + it.height() / 2.0)) <= 1.0
        })
    }

    /// A program scrolls each control to the same spot before it presses it.
    fn has_been_scrolled_away(&self) -> bool {
        self.control.as_ref().is_some_and(|it| it.is_connected()) && !self.is_dead_centre()
    }

    fn strays_from(&self, first: &Self, reach: f64) -> bool {
        let moved = self.distance(first.at);
        moved <= reach
            && self.time - first.time < DOUBLE_TAP_MS
            && !(self.is_dead_centre() && (moved > 0.0 || first.has_been_scrolled_away()))
            && self.control != first.control
            && first.has_lost_its_control()
    }
}

#[derive(Default)]
struct Guard {
    /// The press that is under way.
    down: Option<Tap>,
    /// The last press that counted, dated by the end of the last press of all.
    last: Option<Tap>,
    dropping: bool,
}

fn reach(event: &PointerEvent) -> f64 {
    match event.pointer_type().as_str() {
        "mouse" => MOUSE_REACH_PX,
        _ => FINGER_REACH_PX,
    }
}

impl Guard {
    fn press(&mut self, event: &PointerEvent) {
        let tap = Tap::of(event);
        self.dropping =
            (self.last.as_ref()).is_some_and(|last| tap.strays_from(last, reach(event)));
        self.down = Some(tap);
    }

    fn release(&mut self, event: &PointerEvent) {
        let up = Tap::of(event);
        let tapped = (self.down.take()).filter(|down| down.distance(up.at) <= reach(event));
        let counted = if self.dropping {
            self.last.take()
        } else {
            tapped
        };
        self.last = counted.map(|tap| Tap {
            time: up.time,
            ..tap
        });
    }
}

pub fn start() -> [EventListener; 5] {
    let guard = Rc::new(RefCell::new(Guard::default()));
    let pointer = |name, step: fn(&mut Guard, &PointerEvent)| {
        let guard = Rc::clone(&guard);
        intercept(name, move |event: &PointerEvent| {
            step(&mut guard.borrow_mut(), event);
            if guard.borrow().dropping {
                swallow(event);
            }
        })
    };
    let mouse = |name| {
        let guard = Rc::clone(&guard);
        intercept(name, move |event: &Event| {
            // A click that a key or a script made has no press behind it.
            let pressed = event
                .dyn_ref()
                .is_some_and(|it: &MouseEvent| it.detail() > 0);
            if pressed && guard.borrow().dropping {
                swallow(event);
            }
        })
    };
    // What follows the choice of a file is not the doing of the tap before it.
    let chooser = Rc::clone(&guard);
    let file_chosen = intercept("change", move |event: &Event| {
        if page::closest(event, "[type=file]").is_some() {
            chooser.take();
        }
    });
    [
        file_chosen,
        pointer("pointerdown", Guard::press),
        pointer("pointerup", Guard::release),
        mouse("mousedown"),
        mouse("click"),
    ]
}
