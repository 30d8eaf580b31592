//! The puzzles' own screens. The [`board`] serves any screen that has a puzzle in play.

pub mod board;
mod list;
mod playing;
mod rules;
mod sheet;

use yew::prelude::*;

pub use self::rules::{key_list, rules};
use super::{context::Ui, parts::title};
use crate::app::{
    screens::puzzles::{Kept, Origin, PuzzleScreen},
    state::State,
    text::{Sentence, Text},
};

/// With the class that chooses the page's layout.
pub fn view(ui: &Ui, state: &State, screen: &PuzzleScreen) -> (&'static str, Html) {
    match (screen, state.puzzle_in_play()) {
        (_, Some(kept)) => ("table", playing::view(ui, state, kept)),
        (PuzzleScreen::Opening(..), None) => (
            "page",
            html! { <main class="loading preparing">{ title(ui.text.preparing_puzzle(), true) }</main> },
        ),
        (PuzzleScreen::Refused(_, why), None) => ("page", list::view(ui, state, Some(*why))),
        (_, None) => ("page", list::view(ui, state, None)),
    }
}

/// For the top bar.
pub fn subject(text: &Text, kept: &Kept) -> Sentence {
    match kept.origin {
        Origin::Daily(day) => Sentence::join([text.puzzles(), text.day(day)], " · "),
        _ => text.puzzles(),
    }
}
