//! The board by keyboard.

use yew::prelude::*;

use crate::{
    app::solving::SolvingMove,
    puzzle::{Line, Mark},
    rules::{Cell, general::Sea},
    web::{browser::page, ui::input::keys},
};

/// A place that the cursor can be. The numbers are above the first row and left of the first column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    Cell(Cell),
    Number(Line),
}

impl Spot {
    fn at(row: i8, column: i8) -> Option<Self> {
        match (u8::try_from(row), u8::try_from(column)) {
            (Ok(row), Ok(column)) => Cell::new(row, column).map(Self::Cell),
            (Ok(row), Err(_)) => Some(Self::Number(Line::Row(row))),
            (Err(_), Ok(column)) => Some(Self::Number(Line::Column(column))),
            (Err(_), Err(_)) => None,
        }
    }

    const fn place(self) -> (i8, i8) {
        match self {
            Self::Cell(cell) => (cell.row() as i8, cell.column() as i8),
            Self::Number(Line::Row(row)) => (row as i8, -1),
            Self::Number(Line::Column(column)) => (-1, column as i8),
        }
    }

    /// The value of its element's `data-spot`.
    pub fn name(self) -> String {
        let (row, column) = self.place();
        format!("{row},{column}")
    }

    pub fn of(event: &Event) -> Option<Self> {
        let name = page::closest(event, "[data-spot]")?.get_attribute("data-spot")?;
        let (row, column) = name.split_once(',')?;
        Self::at(row.parse().ok()?, column.parse().ok()?)
    }

    pub const fn is_on(self, sea: Sea) -> bool {
        let (row, column) = self.place();
        row < sea.rows() as i8 && column < sea.columns() as i8
    }

    /// What a tap on it does.
    pub const fn pressed(self) -> SolvingMove {
        match self {
            Self::Cell(cell) => SolvingMove::Cycle(cell),
            Self::Number(line) => SolvingMove::Flood(line),
        }
    }

    /// Where a key moves the cursor. At an edge it stays.
    fn moved(self, key: &str, sea: Sea) -> Option<Self> {
        let (row, column) = self.place();
        let (row, column) = match key {
            "Home" => (row, 0),
            "End" => (row, sea.columns() as i8 - 1),
            "PageUp" => (0, column),
            "PageDown" => (sea.rows() as i8 - 1, column),
            _ => keys::arrow(key).map(|(rows, columns)| (row + rows, column + columns))?,
        };
        Some((Self::at(row, column).filter(|it| it.is_on(sea))).unwrap_or(self))
    }
}

/// The keys of the cell or number that has the focus.
pub fn on_grid(sea: Sea, on_move: Callback<SolvingMove>) -> impl Fn(KeyboardEvent) {
    move |event| {
        let Some(spot) = Spot::of(&event).filter(|_| !keys::is_modified(&event)) else {
            return;
        };
        let key = event.key();
        if let Some(to) = spot.moved(&key, sea) {
            page::focus(&format!("[data-spot='{}']", to.name()));
            return event.prevent_default();
        }
        let paint = |cell: Cell, mark| SolvingMove::Paint(cell.into(), mark);
        let chosen = match (spot, key.as_str(), keys::letter(&event)) {
            (_, "Enter" | " ", _) => spot.pressed(),
            (Spot::Cell(cell), "Delete" | "Backspace", _) => paint(cell, None),
            (Spot::Cell(cell), _, Some('s')) => paint(cell, Some(Mark::Ship)),
            (Spot::Cell(cell), _, Some('w')) => paint(cell, Some(Mark::Water)),
            _ => return,
        };
        event.prevent_default();
        if !event.repeat() {
            on_move.emit(chosen);
        }
    }
}

/// The keys that work wherever the focus is. `letters` allows those that are a single letter.
pub fn shortcuts(on_move: Callback<SolvingMove>, letters: bool) -> Callback<KeyboardEvent, bool> {
    Callback::from(move |event: KeyboardEvent| {
        let is_command = (event.ctrl_key() || event.meta_key())
            && !event.alt_key()
            && page::closest(&event, "dialog").is_none();
        let is_free = keys::is_free(&event) && !event.repeat();
        let chosen = match keys::letter(&event) {
            _ if keys::is_undo(&event) => SolvingMove::Undo,
            Some('y' | 'z') if is_command => SolvingMove::Redo,
            Some('h') if letters && is_free => SolvingMove::Hint,
            _ if is_free && event.key() == "Escape" => SolvingMove::DropHint,
            _ => return false,
        };
        on_move.emit(chosen);
        true
    })
}
