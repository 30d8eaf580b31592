//! The history screen: finished games, their statistics, and backups.

mod statistics;
mod tools;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{
    controls::{Button, group, sometimes, tag, title},
    scene::Scene,
};
use crate::{
    ai::Level,
    browser::page,
    rules::{Rules, Side},
    table::{
        Action, Dialog, HistoryAction, Notice, Question, Route,
        history::{Filter, Row},
    },
};

/// How many games are listed at first, and how many more each time.
const PAGE: usize = 30;

#[component]
pub fn HistoryScreen(scene: &Scene) -> Html {
    let listed = use_state_eq(|| PAGE);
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
        .filter(|row| scene.state.filter.admits(row))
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
                filters(scene),
                statistics::view(text, &rows),
                list(scene, &rows, &listed),
            ],
        )
    };
    group(
        "main",
        "history",
        [head, content, tools::view(scene, history)],
    )
}

fn filters(scene: &Scene) -> Html {
    let (text, filter) = (scene.text(), scene.state.filter);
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
            select(text.opponent(), levels.collect(), scene),
            select(text.rules(), rule_sets.collect(), scene),
        ],
    )
}

fn select(label: &'static str, options: Vec<(Filter, String)>, scene: &Scene) -> Html {
    let option = |(filter, name): &(Filter, String)| html! { <option selected={*filter == scene.state.filter}>{ name.clone() }</option> };
    let listed: Html = options.iter().map(option).collect();
    let onchange = sometimes(&scene.send, move |event: Event| {
        let index = event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index();
        Some(Action::History(HistoryAction::Filter(
            options.get(index as usize)?.0,
        )))
    });
    html! { <label class="field">{ label }<select {onchange}>{ listed }</select></label> }
}

fn list(scene: &Scene, rows: &[&Row], listed: &UseStateHandle<usize>) -> Html {
    let (text, date) = (scene.text(), page::date_writer(scene.state.language()));
    let games = rows.iter().take(**listed).map(|row| {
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
    let more = (rows.len() > **listed).then(|| {
        let listed = listed.clone();
        Button::new(text.show_more())
            .hook("more")
            .calls(Callback::from(move |_| {
                // The button may go, and reading should go on from where the list ended.
                page::focus(".games li:last-child a");
                listed.set(*listed + PAGE);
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
