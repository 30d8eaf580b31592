//! A puzzle in play: its grid, its fleet, a line of advice and its tools.

mod grid;
mod keys;
mod pointer;
mod tools;

use std::rc::Rc;

use yew::prelude::*;

use self::grid::PuzzleGrid;
use crate::{
    app::{
        solving::{Hinting, SolvingMove, SolvingView},
        text::{Sentence, Text},
    },
    puzzle::kind_of_length,
    rules::Orientation::Horizontal,
    web::ui::{
        context::use_ui,
        input::keys::{Precedence, use_keys},
        parts::art,
    },
};

#[derive(PartialEq, Properties)]
pub struct PuzzleBoardProps {
    pub view: Rc<SolvingView>,
    pub on_move: Callback<SolvingMove>,
    /// What to say while no hint is up, in place of the board's own advice.
    #[prop_or_default]
    pub note: Option<Sentence>,
}

/// It fills the stage of a `table` layout. Once the puzzle is solved it has no tools, which leaves
/// room for the way onward.
#[component]
pub fn PuzzleBoard(
    PuzzleBoardProps {
        view,
        on_move,
        note,
    }: &PuzzleBoardProps,
) -> Html {
    let ui = use_ui();
    let text = &ui.text;
    use_keys(
        Precedence::Last,
        keys::shortcuts(on_move.clone(), ui.settings.shortcuts),
    );
    let hint = text.hinting(&view.hinting);
    let kind = match (&hint, note) {
        (Some(_), _) => Some("is-hint"),
        (None, Some(_)) => Some("is-guide"),
        (None, None) => (!view.breaches.is_empty()).then_some("is-broken"),
    };
    let is_pointing = matches!(view.hinting, Hinting::Pointing(_));
    let words = hint.or(note.clone()).or_else(|| own_advice(text, view));
    html! {
        <div class={classes!("solving", view.is_solved.then_some("is-solved"))} data-puzzle={view.puzzle.to_string()}>
            <div class="stage">
                <div class="case">
                    <div class="panel ocean"><PuzzleGrid {view} {on_move} /></div>
                </div>
            </div>
            { fleet(text, view) }
            <div class={classes!("puzzle-note", kind, is_pointing.then_some("is-pointing"))}>
                <div aria-live="polite">
                    <p class="spoken">{ text.grid_news(view) }</p>
                    <p>{ words }</p>
                </div>
                { tools::hint_controls(text, view, on_move) }
            </div>
            if !view.is_solved {
                { tools::toolbar(text, view, on_move) }
            }
        </div>
    }
}

fn own_advice(text: &Text, view: &SolvingView) -> Option<Sentence> {
    match view.breaches.first() {
        Some(breach) => Some(text.broken_rule(breach.fault)),
        None if view.trial.is_some() => Some(text.trial_explained()),
        None => (!view.can_undo && !view.is_solved).then(|| text.how_to_mark()),
    }
}

fn fleet(text: &Text, view: &SolvingView) -> Html {
    html! {
        <ul class="puzzle-fleet" aria-label={text.fleet_to_find()}>
            for (length, all, found) in view.fleet() {
                <li>
                    for ship in 0..all {
                        <span class={classes!("puzzle-ship", (ship < found).then_some("found"))} style={art::size_style(kind_of_length(length), Horizontal)}>
                            { art::hull(kind_of_length(length), Horizontal) }
                        </span>
                    }
                    <span class="spoken">{ text.ships_found(length, found, all) }</span>
                </li>
            }
        </ul>
    }
}
