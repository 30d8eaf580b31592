//! A ship under a pointer. Places are in cells from the sea's top left corner.

use super::{Landing, Placing};
use crate::rules::{Orientation, general::ShipId};

/// How far a press must travel to be a drag and not a tap. A finger wobbles more than a mouse.
const MOUSE_SLOP_PX: f64 = 4.0;
const TOUCH_SLOP_PX: f64 = 9.0;
/// A press this near a ship was meant for it.
const NEAR_MISS_PX: f64 = 7.0;
/// Far outside the sea, one place is as good as another.
const FAR_CELLS: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// A mouse button, a finger or a pen coming down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub pointer: i32,
    pub by_mouse: bool,
    pub at: Point,
    /// The size of a cell on the screen.
    pub cell_px: f64,
}

/// Where a ship is taken hold of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grab {
    pub ship: ShipId,
    /// In cells from its top or left end.
    pub along: f64,
    /// In cells from its side.
    pub across: f64,
}

impl Grab {
    /// Which of the ship's cells is held.
    pub const fn grip(self) -> u8 {
        self.along as u8
    }

    /// The placed ship that a press missed by a hair.
    pub(super) fn near(contact: Contact, placing: &Placing) -> Option<Self> {
        let reach = NEAR_MISS_PX / contact.cell_px;
        let grabs = placing.draft().placements().map(|(ship, at)| {
            let x = contact.at.x - f64::from(at.start().column());
            let y = contact.at.y - f64::from(at.start().row());
            let (along, across) = swapped_if_vertical((x, y), at.orientation());
            let grab = Self {
                ship,
                along: along.clamp(0.0, f64::from(at.kind().length()) - 0.001),
                across: across.clamp(0.0, 1.0),
            };
            let miss = (along - grab.along).abs().max((across - grab.across).abs());
            (miss, grab)
        });
        let nearest = grabs.min_by(|a, b| a.0.total_cmp(&b.0));
        nearest
            .filter(|&(miss, _)| miss <= reach)
            .map(|(_, grab)| grab)
    }
}

const fn swapped_if_vertical((a, b): (f64, f64), orientation: Orientation) -> (f64, f64) {
    match orientation {
        Orientation::Horizontal => (a, b),
        Orientation::Vertical => (b, a),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Press {
    pub contact: Contact,
    pub grab: Grab,
    /// The ship and the way that it points. Its place is not used.
    held: Landing,
    at: Point,
    dragging: bool,
}

impl Press {
    pub fn new(contact: Contact, grab: Grab, placing: &Placing) -> Self {
        Self {
            contact,
            grab,
            held: placing.landing(grab.ship),
            at: contact.at,
            dragging: false,
        }
    }

    pub fn follow(&mut self, at: Point) {
        let Contact {
            at: from, cell_px, ..
        } = self.contact;
        let slop = match self.contact.by_mouse {
            true => MOUSE_SLOP_PX / cell_px,
            false => TOUCH_SLOP_PX / cell_px,
        };
        let (x, y) = (at.x - from.x, at.y - from.y);
        self.at = at;
        self.dragging |= x * x + y * y > slop * slop;
    }

    pub const fn turn(&mut self) {
        self.held = self.held.turned();
        self.dragging = true;
    }

    /// The ship's top left corner, once it has been lifted.
    pub fn corner(&self) -> Option<Point> {
        let grab = (self.grab.along, self.grab.across);
        let (x, y) = swapped_if_vertical(grab, self.held.orientation);
        self.dragging.then_some(Point {
            x: self.at.x - x,
            y: self.at.y - y,
        })
    }

    pub fn landing(&self) -> Option<Landing> {
        let nearest = |cells: f64| cells.round().clamp(-FAR_CELLS, FAR_CELLS) as i8;
        self.corner().map(|corner| Landing {
            row: nearest(corner.y),
            column: nearest(corner.x),
            ..self.held
        })
    }
}
