//! A ship in the player's hand. It is neither reduced nor saved until it is put down.

use web_sys::{DomRect, HtmlElement};
use yew::prelude::*;

use crate::{
    browser::page,
    rules::{Cell, Orientation, Ship},
    table::Landing,
};

/// How far a press must travel to be a drag and not a tap. A finger wobbles more than a mouse.
const MOUSE_SLOP_PX: f64 = 4.0;
const TOUCH_SLOP_PX: f64 = 9.0;

pub enum Hold {
    Pointer(Press),
    Keys(Landing),
}

pub struct Press {
    pub pointer: i32,
    pub by_mouse: bool,
    pub dragging: bool,
    ship: Ship,
    orientation: Orientation,
    /// Where the ship was grabbed, in cells from its top or left end, and from its side.
    along: f64,
    across: f64,
    from: (f64, f64),
    at: (f64, f64),
}

pub fn selector(ship: Ship) -> String {
    format!("[data-ship={ship}]")
}

pub fn ship_of(event: &Event) -> Option<Ship> {
    Ship::from_word(&page::closest(event, "[data-ship]")?.get_attribute("data-ship")?)
}

fn point(event: &MouseEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

/// The grid's box on the screen, and the size of a cell.
fn sea() -> Option<(DomRect, f64)> {
    let sea = page::find("[data-grid=ocean] .cells")?.get_bounding_client_rect();
    let cell = sea.width() / f64::from(Cell::SIDE);
    Some((sea, cell))
}

impl Press {
    /// `orientation` is how the ship will lie, which in the dock may not be how it is drawn.
    pub fn new(event: &MouseEvent, ship: Ship, orientation: Orientation) -> Option<Self> {
        let drawn = page::find(&selector(ship))?.get_bounding_client_rect();
        let at = point(event);
        let x = ((at.0 - drawn.left()) / drawn.width()).clamp(0.0, 0.999);
        let y = ((at.1 - drawn.top()) / drawn.height()).clamp(0.0, 0.999);
        let (along, across) = if drawn.width() >= drawn.height() {
            (x, y)
        } else {
            (y, x)
        };
        Some(Self {
            pointer: 0,
            by_mouse: true,
            dragging: false,
            ship,
            orientation,
            along: along * f64::from(ship.length()),
            across,
            from: at,
            at,
        })
    }

    /// Which of the ship's cells is held.
    pub fn grip(&self) -> u8 {
        self.along as u8
    }

    pub fn follow(&mut self, event: &MouseEvent) {
        self.at = point(event);
        let (x, y) = (self.at.0 - self.from.0, self.at.1 - self.from.1);
        let slop = if self.by_mouse {
            MOUSE_SLOP_PX
        } else {
            TOUCH_SLOP_PX
        };
        self.dragging |= x * x + y * y > slop * slop;
    }

    /// The ship's top left corner on the screen.
    fn corner(&self, cell: f64) -> (f64, f64) {
        let (x, y) = match self.orientation {
            Orientation::Horizontal => (self.along, self.across),
            Orientation::Vertical => (self.across, self.along),
        };
        (self.at.0 - x * cell, self.at.1 - y * cell)
    }
}

impl Hold {
    pub const fn ship(&self) -> Ship {
        match self {
            Self::Pointer(Press { ship, .. }) | Self::Keys(Landing { ship, .. }) => *ship,
        }
    }

    /// Where the ship would come down, once it has been lifted.
    pub fn landing(&self) -> Option<Landing> {
        match self {
            Self::Keys(landing) => Some(*landing),
            Self::Pointer(press) => {
                let (sea, cell) = press.dragging.then(sea)??;
                let (x, y) = press.corner(cell);
                // Far outside the grid, one place is as good as another.
                let nearest = |pixels: f64| (pixels / cell).round().clamp(-20.0, 20.0) as i8;
                Some(Landing {
                    ship: press.ship,
                    orientation: press.orientation,
                    row: nearest(y - sea.top()),
                    column: nearest(x - sea.left()),
                })
            }
        }
    }

    pub fn turn(&mut self) {
        match self {
            Self::Pointer(press) => {
                press.orientation = press.orientation.turned();
                press.dragging = true;
            }
            Self::Keys(landing) => {
                landing.orientation = landing.orientation.turned();
                *landing = landing.clamped();
            }
        }
    }

    /// Moves the ship's element to the hand. It keeps its parent, since a move in the DOM would
    /// end a touch and lose the focus.
    pub fn draw(&self) -> Option<()> {
        let (sea, cell) = sea()?;
        let (x, y) = match self {
            Self::Pointer(press) => press.dragging.then(|| press.corner(cell))?,
            Self::Keys(at) => (
                sea.left() + f64::from(at.column) * cell,
                sea.top() + f64::from(at.row) * cell,
            ),
        };
        let element = self.element()?;
        let berth = element.parent_element()?.get_bounding_client_rect();
        let (x, y) = (
            (x - berth.left()).round() as i32,
            (y - berth.top()).round() as i32,
        );
        element
            .style()
            .set_property("translate", &format!("{x}px {y}px"))
            .ok()
    }

    fn element(&self) -> Option<HtmlElement> {
        page::find(&selector(self.ship()))
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        if let Some(element) = self.element() {
            let _ = element.style().remove_property("translate");
        }
    }
}
