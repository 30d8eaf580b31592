//! The history screen: finished games, their statistics, and backups.

mod statistics;
mod tools;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{
    controls::{Button, group, tag, title},
    scene::Scene,
};
use crate::{
    ai::Level,
    browser::page,
    rules::{Rules, Side},
    table::{
        Action, Dialog, Notice, Question, Route,
        history::{Filter, Row},
    },
};

/// How many games are listed at first, and how many more each time.
const PAGE: usize = 30;

#[derive(Clone, Copy, PartialEq)]
struct Selection {
    filter: Filter,
    listed: usize,
}

#[component]
pub fn HistoryScreen(scene: &Scene) -> Html {
    let selection = use_state_eq(|| Selection {
        filter: Filter::default(),
        listed: PAGE,
    });
    let text = scene.text();
    let head = group(
        "div",
        "page-head",
        [title(text.history()), tag("p", "", text.history_is_local())],
    );
    let Some(history) = &scene.state.history else {
        let failed = scene.state.notices.contains(&Notice::HistoryUnavailable);
        return group(
            "main",
            "history",
            [
                head,
                tag("p", "loading", if failed { "" } else { text.loading() }),
            ],
        );
    };
    let rows: Vec<&Row> = history
        .rows
        .iter()
        .filter(|row| selection.filter.admits(row))
        .collect();
    let content = if history.rows.is_empty() {
        let play = Button::new(text.to_the_menu())
            .class("primary")
            .sends(scene, Action::Go(Route::Menu));
        group("div", "panel empty", [tag("p", "", text.no_games()), play])
    } else {
        group(
            "div",
            "record",
            [
                filters(scene, &selection),
                statistics::view(text, &rows),
                list(scene, &rows, &selection),
            ],
        )
    };
    group(
        "main",
        "history",
        [head, tools::view(scene, history), content],
    )
}

fn filters(scene: &Scene, selection: &UseStateHandle<Selection>) -> Html {
    let (text, filter) = (scene.text(), selection.filter);
    let levels = [None]
        .into_iter()
        .chain(Level::ALL.map(Some).into_iter().chain([None]).map(Some));
    let levels = levels.map(|level| {
        (
            Filter { level, ..filter },
            level.map_or(text.all(), |level| text.rank(level)).into(),
        )
    });
    let rule_sets = [None].into_iter().chain(Rules::all().map(Some));
    let rule_sets = rule_sets.map(|rules| {
        (
            Filter { rules, ..filter },
            rules.map_or(text.all().into(), |rules| text.rule_set(rules)),
        )
    });
    group(
        "div",
        "filters",
        [
            select(text.opponent(), levels.collect(), selection),
            select(text.rules(), rule_sets.collect(), selection),
        ],
    )
}

fn select(
    label: &'static str,
    options: Vec<(Filter, String)>,
    selection: &UseStateHandle<Selection>,
) -> Html {
    let listed: Html = options.iter().map(|(filter, name)| html! { <option selected={*filter == selection.filter}>{ name.clone() }</option> }).collect();
    let selection = selection.setter();
    let onchange = move |event: Event| {
        let index = event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index();
        if let Some(&(filter, _)) = options.get(index as usize) {
            selection.set(Selection {
                filter,
                listed: PAGE,
            });
        }
    };
    html! { <label class="field">{ label }<select {onchange}>{ listed }</select></label> }
}

fn list(scene: &Scene, rows: &[&Row], selection: &UseStateHandle<Selection>) -> Html {
    let (text, date) = (scene.text(), page::date_writer(scene.state.language()));
    let games = rows.iter().take(selection.listed).map(|row| {
        let (key, when) = (&row.stored.key, date(row.ended));
        let tone = match (row.opponent.level(), row.outcome.winner) {
            (None, _) => "result",
            (Some(_), Side::One) => "result won",
            (Some(_), Side::Two) => "result lost",
        };
        let delete = Action::Open(Dialog::Ask(Question::DeleteGame(key.clone())));
        html! {
            <li key={key.clone()}>
                <a href={Route::ReviewFiled(key.clone()).fragment()}>
                    { tag("strong", tone, text.winner(&row.opponent, row.outcome.winner)) }
                    { tag("span", "", text.matchup(row.rules, &row.opponent)) }
                    { tag("small", "", text.row_details(&when, row)) }
                </a>
                { Button::icon_only("bin", text.delete_game_of(&when)).hook("delete").sends(scene, delete) }
            </li>
        }
    });
    let more = (rows.len() > selection.listed).then(|| {
        let selection = selection.clone();
        Button::new(text.show_more())
            .hook("more")
            .calls(Callback::from(move |_| {
                // The button may go, and reading should go on from where the list ended.
                page::focus(".games li:last-child a");
                selection.set(Selection {
                    listed: selection.listed + PAGE,
                    ..*selection
                });
            }))
    });
    let heading = tag("h2", "", text.game_count(rows.len()));
    group(
        "section",
        "panel listing",
        [
            heading,
            group("ul", "games", games),
            more.unwrap_or_default(),
        ],
    )
}
