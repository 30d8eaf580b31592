//! The screen of a puzzle from the shelf: the board, the clock and the way onward.

use std::rc::Rc;

use gloo::{
    timers::callback::Interval,
    utils::{document, window},
};
use yew::prelude::*;

use super::{board::PuzzleBoard, sheet};
use crate::{
    app::{
        screens::puzzles::{Kept, Origin, PuzzleAction, PuzzleChoices, PuzzleRoute, lesson},
        state::{Action, Route, State},
        text::Sentence,
    },
    web::{
        browser::address,
        ui::{
            context::{Ui, use_ui},
            parts::{Button, Share, Shareable, art::icon, title},
        },
    },
};

const TICK_MS: u32 = 1_000;

pub fn view(ui: &Ui, state: &State, kept: &Kept) -> Html {
    let (text, mut view) = (&ui.text, kept.solving.view());
    let is_solved = view.is_solved;
    let (heading, note) = match kept.origin {
        _ if is_solved => (text.solved_title(), Some(outcome(ui, state, kept))),
        Origin::Lesson => (
            text.first_puzzle(),
            lesson::guide(&mut view).map(|it| text.teaching(it)),
        ),
        Origin::Daily(day) if day == state.clock.today() => (text.todays_puzzle_title(), None),
        _ => (text.puzzle_kind(view.puzzle.sea(), kept.grade), None),
    };
    let on_move = (ui.send).reform(|chosen| Action::Puzzles(PuzzleAction::Move(chosen)));
    html! {
        <main class="puzzle">
            <div class="status">{ title(heading, true) }</div>
            <PuzzleBoard view={Rc::new(view)} {on_move} {note} />
            if is_solved {
                { onward(ui, state, kept) }
            } else {
                { extras(ui, state, kept) }
            }
            { sheet::view(text, kept) }
        </main>
    }
}

fn outcome(ui: &Ui, state: &State, kept: &Kept) -> Sentence {
    let (text, streak) = (&ui.text, state.todays_puzzle().streak);
    if kept.origin == Origin::Lesson {
        return text.lesson_done();
    }
    let (ms, hints) = state.puzzle_effort().unwrap_or_default();
    let shows_streak = matches!(kept.origin, Origin::Daily(_)) && streak > 1;
    let sentences = [
        Some(text.puzzle_outcome(ms, hints)),
        kept.is_best.then(|| text.best_time_yet()),
        shows_streak.then(|| text.days_in_a_row(streak)),
    ];
    Sentence::join(sentences.into_iter().flatten(), " ")
}

fn offer(kept: &Kept, words: Option<String>) -> Shareable {
    Shareable {
        url: address::url(&Route::Puzzles(kept.key().route())),
        words,
        game: None,
    }
}

fn to_the_list(ui: &Ui, class: &'static str) -> Html {
    let onclick = ui.on(Action::Go(Route::Puzzles(PuzzleRoute::List)));
    html! { <Button {class} hook="puzzles" icon="puzzle" label={ui.text.all_puzzles()} {onclick} /> }
}

fn extras(ui: &Ui, state: &State, kept: &Kept) -> Html {
    let (text, choices) = (&ui.text, state.shelf.choices);
    let (ms, _) = state.puzzle_effort().unwrap_or_default();
    let hides_clock = !choices.hides_clock;
    let toggle = Action::Puzzles(PuzzleAction::Choose(PuzzleChoices {
        hides_clock,
        ..choices
    }));
    let purpose = if hides_clock {
        text.hide_clock()
    } else {
        text.show_clock()
    };
    // A browser that cannot print has nothing else to offer.
    let print = |_| drop(window().print());
    html! {
        <div class="puzzle-extras">
            if kept.origin != Origin::Lesson {
                <Ticker />
                <button type="button" class="button quiet puzzle-clock" data-action="clock" title={purpose.plain()} onclick={ui.on(toggle)}>
                    { icon("clock") }
                    if !choices.hides_clock {
                        <span role="timer">{ text.duration(ms) }</span>
                    }
                    <span class="spoken">{ purpose }</span>
                </button>
                <Share class="icon-only" offer={offer(kept, None)} />
                <Button class="icon-only" hook="print" icon="print" label={text.print_puzzle()} onclick={print} />
            }
            { to_the_list(ui, "quiet") }
        </div>
    }
}

fn onward(ui: &Ui, state: &State, kept: &Kept) -> Html {
    let (text, choices) = (&ui.text, state.shelf.choices);
    let (size, grade) = kept.kind().unwrap_or((choices.size, choices.grade));
    let effort = state.puzzle_effort().unwrap_or_default();
    let words = text.puzzle_result(kept, effort, state.todays_puzzle().streak);
    let offer = (kept.origin != Origin::Lesson).then(|| offer(kept, Some(words)));
    html! {
        <div class="puzzle-onward" data-result={offer.as_ref().map(Shareable::text)}>
            <Button class="primary" hook="another" label={text.another_puzzle()} onclick={ui.on(Action::Puzzles(PuzzleAction::Make(size, grade)))} />
            if let Some(offer) = offer {
                <Share key={offer.url.clone()} offer={offer.clone()} />
            }
            { to_the_list(ui, "") }
        </div>
    }
}

/// Tells the reducer of each second that the page is in sight.
#[component]
fn Ticker() -> Html {
    let ui = use_ui();
    use_effect_with(ui.send, |send| {
        let send = send.clone();
        let ticks = Interval::new(TICK_MS, move || {
            if !document().hidden() {
                send.emit(Action::Puzzles(PuzzleAction::Tick));
            }
        });
        move || drop(ticks)
    });
    Html::default()
}
