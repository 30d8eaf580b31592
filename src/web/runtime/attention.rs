//! Where the focus and the scroll position go when the screen changes.

use gloo::utils::window;

use crate::{
    app::{
        screens::review::Source,
        state::{Route, Screen, State},
        table::Phase,
    },
    rules::Side,
    web::{browser::page, ui::parts::grid},
};

/// Enough of the state to tell when the focus should move to the top of a new screen.
#[derive(Default, PartialEq)]
struct Place {
    route: Route,
    phase: Option<Phase>,
    /// Who is seated, and whether they are due to hand over.
    seat: Option<(Side, bool)>,
    /// In practice, whether the position has been answered.
    answered: bool,
}

impl Place {
    fn of(state: &State) -> Self {
        Self {
            route: state.screen.route(),
            phase: state.phase().map(|phase| match phase {
                Phase::Waiting => Phase::Aiming,
                phase => phase,
            }),
            answered: matches!(&state.screen, Screen::Practice(it) if it.chosen.is_some()),
            seat: state
                .table()
                .and_then(|table| table.battle().map(|it| (it.side(), it.awaits_pass))),
        }
    }
}

#[derive(Default)]
pub struct Attention {
    place: Place,
    had_focus: bool,
    /// How far down the history was when it was last on screen.
    history_scroll: f64,
}

impl Attention {
    pub fn new(state: &State) -> Self {
        Self {
            place: Place::of(state),
            had_focus: false,
            history_scroll: 0.0,
        }
    }

    pub fn before_change(&mut self) {
        self.had_focus = page::focused().is_some();
        if self.place.route == Route::History {
            self.history_scroll = window().scroll_y().unwrap_or_default();
        }
    }

    pub fn after_drawing(&mut self, state: &State) {
        let left = std::mem::replace(&mut self.place, Place::of(state));
        let back_from_review = self.place.route == Route::History
            && matches!(left.route, Route::Review(Source::Filed(_)))
            && page::focus(&format!("a[href='{}']", left.route.fragment()));
        if self.place.route != left.route {
            let top = if back_from_review {
                self.history_scroll
            } else {
                0.0
            };
            window().scroll_to_with_x_and_y(0.0, top);
        }
        let lost = self.had_focus && page::focused().is_none();
        if (lost || self.place != left)
            && !back_from_review
            && !page::focus("dialog[open] h2")
            && !page::focus("[data-home]")
        {
            grid::focus("target");
        }
    }
}
