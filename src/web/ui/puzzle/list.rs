//! The puzzles to choose from: the lesson, the dailies, those under way and a new one.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    app::{
        progress::PuzzleRecord,
        screens::puzzles::{Objection, PuzzleAction, PuzzleChoices, PuzzleRoute, Standing},
        state::{Action, Route, State},
        text::{Sentence, Text},
    },
    puzzle::{Grade, Size},
    web::ui::{
        context::Ui,
        parts::{Button, Choice, art::icon, fieldset, title},
    },
};

const DAYS_SHOWN: i32 = 7;

fn go<E>(ui: &Ui, route: PuzzleRoute) -> Callback<E> {
    ui.on(Action::Go(Route::Puzzles(route)))
}

pub fn view(ui: &Ui, state: &State, objection: Option<Objection>) -> Html {
    let text = &ui.text;
    let learn = |class| html! { <Button {class} hook="learn" icon="bulb" label={text.learn_the_rules()} onclick={go(ui, PuzzleRoute::Lesson)} /> };
    let has_link = state.screen.route() != Route::Puzzles(PuzzleRoute::List);
    // It shows by whichever caused it: the address, or the field.
    let refusal = |here: bool| {
        html! {
            if let Some(objection) = objection.filter(|_| here) {
                <p class="refusal" role="alert">{ text.puzzle_objection(objection) }</p>
            }
        }
    };
    html! {
        <main class="puzzle-list">
            <header>
                { title(text.puzzles(), true) }
                <p class="aside">{ text.puzzles_tagline() }</p>
            </header>
            { refusal(has_link) }
            if !state.shelf.knows_the_rules {
                <section class="panel puzzle-offer">
                    <div>
                        <h2>{ text.new_to_puzzles() }</h2>
                        <p>{ text.learn_by_doing() }</p>
                    </div>
                    { learn("primary") }
                </section>
            }
            { today(ui, state) }
            { under_way(text, state) }
            { new_puzzle(ui, state.shelf.choices) }
            if state.puzzle_record.has_bests() {
                { best_times(text, &state.puzzle_record) }
            }
            { link_field(ui) }
            { refusal(!has_link) }
            if state.shelf.knows_the_rules {
                { learn("quiet") }
            }
            <Button class="quiet" hook="practice" icon="crosshair" label={text.practise_shooting()} onclick={ui.on(Action::Go(Route::Practice))} />
        </main>
    }
}

fn standing_word(text: &Text, standing: Standing) -> Option<Sentence> {
    match standing {
        Standing::NotBegun => None,
        Standing::Begun => Some(text.puzzle_begun()),
        Standing::Solved => Some(text.puzzle_solved()),
    }
}

fn today(ui: &Ui, state: &State) -> Html {
    let (text, today) = (&ui.text, state.todays_puzzle());
    let facts = [
        Some(text.puzzle_kind(today.size.sea(), Some(today.grade))),
        standing_word(text, today.standing),
        (today.streak > 0).then(|| text.days_in_a_row(today.streak)),
    ];
    let (class, label) = match today.standing {
        Standing::Solved => ("", text.show_result()),
        Standing::Begun => ("primary", text.carry_on()),
        Standing::NotBegun if state.shelf.knows_the_rules => ("primary", text.play()),
        Standing::NotBegun => ("", text.play()),
    };
    let date = |day| {
        let standing = state.daily_puzzle_standing(day);
        let label = Sentence::join(
            [text.day(day)]
                .into_iter()
                .chain(standing_word(text, standing)),
            ", ",
        );
        html! {
            <a class={classes!((standing == Standing::Solved).then_some("solved"))} href={PuzzleRoute::Daily(day).fragment()} title={label.plain()}>
                <span aria-hidden="true">{ text.number(day.of_month()) }</span>
                if standing != Standing::NotBegun {
                    { icon(if standing == Standing::Solved { "check" } else { "pencil" }) }
                }
                <span class="spoken">{ label }</span>
            </a>
        }
    };
    html! {
        <section class="panel puzzle-offer">
            <div>
                <h2>{ text.todays_puzzle_title() }</h2>
                <p>{ Sentence::join(facts.into_iter().flatten(), " · ") }</p>
            </div>
            <Button {class} hook="daily" {label} onclick={go(ui, PuzzleRoute::Today)} />
            <div class="puzzle-week">
                <h3>{ text.recent_puzzles() }</h3>
                { for (1 - DAYS_SHOWN..=0).filter_map(|back| today.day.offset(back)).map(date) }
            </div>
        </section>
    }
}

fn under_way(text: &Text, state: &State) -> Option<Html> {
    state.shelf.under_way().next()?;
    Some(html! {
        <section class="panel">
            <h2>{ text.unfinished_puzzles() }</h2>
            <ul class="puzzles-under-way">
                for kept in state.shelf.under_way() {
                    <li>
                        <a class="button" href={kept.key().route().fragment()}>
                            { text.puzzle_name(kept) }
                            if !state.shelf.choices.hides_clock {
                                <small>{ icon("clock") }{ text.duration(kept.ms) }</small>
                            }
                        </a>
                    </li>
                }
            </ul>
        </section>
    })
}

fn new_puzzle(ui: &Ui, choices: PuzzleChoices) -> Html {
    let text = &ui.text;
    let choose = |choices| ui.on(Action::Puzzles(PuzzleAction::Choose(choices)));
    let sizes = html! {
        for size in Size::ALL {
            <Choice name="size" value={size.word()} label={text.grid_size(size.sea())} checked={size == choices.size} onchange={choose(PuzzleChoices { size, ..choices })} />
        }
    };
    let grades = html! {
        for grade in Grade::ALL {
            <Choice name="grade" value={grade.word()} label={text.puzzle_grade(grade)} checked={grade == choices.grade} onchange={choose(PuzzleChoices { grade, ..choices })} />
        }
    };
    html! {
        <section class="panel new-puzzle">
            <h2>{ text.new_puzzle() }</h2>
            { fieldset("segments", text.puzzle_size(), sizes) }
            { fieldset("segments", text.difficulty(), grades) }
            <p class="aside">{ text.grade_means(choices.grade) }</p>
            <Button class="primary" hook="play" label={text.play()} onclick={ui.on(Action::Puzzles(PuzzleAction::Make(choices.size, choices.grade)))} />
        </section>
    }
}

fn best_times(text: &Text, record: &PuzzleRecord) -> Html {
    let time = |size, grade| {
        (record.best(size, grade)).map_or_else(|| Sentence::verbatim("–"), |ms| text.duration(ms))
    };
    html! {
        <section class="panel">
            <h2>{ text.best_times() }</h2>
            <table class="best-times">
                <tr>
                    <td />
                    for size in Size::ALL {
                        <th scope="col">{ text.grid_size(size.sea()) }</th>
                    }
                </tr>
                for grade in Grade::ALL {
                    <tr>
                        <th scope="row">{ text.puzzle_grade(grade) }</th>
                        for size in Size::ALL {
                            <td>{ time(size, grade) }</td>
                        }
                    </tr>
                }
            </table>
        </section>
    }
}

fn link_field(ui: &Ui) -> Html {
    let send = ui.send.clone();
    let open = Callback::from(move |field: HtmlInputElement| {
        if !field.value().trim().is_empty() {
            send.emit(Action::Puzzles(PuzzleAction::Paste(field.value())));
        }
    });
    let onchange = open.reform(|event: Event| event.target_unchecked_into());
    let oninput = move |event: InputEvent| {
        if event.input_type() == "insertFromPaste" {
            open.emit(event.target_unchecked_into());
        }
    };
    html! {
        <label class="field">
            { ui.text.have_a_puzzle_link() }
            <input type="text" name="link" inputmode="url" autocomplete="off" placeholder={ui.text.paste_it_here()} {oninput} {onchange} />
        </label>
    }
}
