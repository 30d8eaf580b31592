//! The review screen: one position at a time, with the grade of the shot made there.

mod summary;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    battle::{fleet_list, hulls},
    controls::{Button, Choice, fieldset, group, panel_head, tag, title},
    grid::{Grid, Via},
    keys::use_keys,
    scene::Scene,
};
use crate::{
    ai::review::Verdict,
    browser::page,
    rules::Side,
    table::{Action, Dialog, Opponent, Review, ReviewAction, Route, Trial, marks::Waters},
};

#[component]
pub fn ReviewScreen(scene: &Scene) -> Html {
    let keys = scene.clone();
    use_keys(Callback::from(move |event| {
        key(&keys, &event)
            .map(|action| keys.send.emit(action))
            .is_some()
    }));
    let (text, Some(review)) = (scene.text(), &scene.state.review) else {
        return Html::default();
    };
    let opponent = players(scene, review);
    let sides = Side::ALL.map(|side| {
        let choice = Choice {
            name: "side",
            value: ["one", "two"][side.index()],
            label: text.player(&opponent, side).into(),
            checked: review.side == side,
            ..Choice::default()
        };
        choice.radio(scene, Action::Review(ReviewAction::Side(side)))
    });
    let ships = Choice {
        name: "ships",
        label: text.show_ships().into(),
        checked: review.ships_shown,
        ..Choice::default()
    };
    let extras = [
        ships.checkbox(
            scene,
            Action::Review(ReviewAction::ShowShips(!review.ships_shown)),
        ),
        Button::new(text.share())
            .icon("link")
            .hook("share")
            .sends(scene, Action::Open(Dialog::Share)),
        match scene.state.route {
            Route::ReviewLatest => Button::new(text.rematch())
                .class("primary")
                .hook("rematch")
                .sends(scene, Action::Rematch),
            Route::ReviewFiled(_) => {
                Button::new(text.history()).sends(scene, Action::Go(Route::History))
            }
            _ => Html::default(),
        },
    ];
    group(
        "main",
        "review",
        [
            group(
                "div",
                "page-head",
                [
                    title(text.review()),
                    tag("p", "", text.game_line(review, &opponent)),
                ],
            ),
            board(scene, review),
            group(
                "section",
                "panel stepper",
                [stepper(scene, review), verdict(scene, review)],
            ),
            group(
                "section",
                "panel analysis",
                [
                    fieldset("segments", text.whose_shots(), sides),
                    summary::view(scene, review),
                    group("div", "extras", extras),
                ],
            ),
        ],
    )
}

/// Who to name as the two players.
fn players(scene: &Scene, review: &Review) -> Opponent {
    match scene.state.route {
        Route::Shared(_) => scene.text().seen_by_a_visitor(&review.entry.opponent),
        _ => review.entry.opponent.clone(),
    }
}

fn key(scene: &Scene, event: &KeyboardEvent) -> Option<Action> {
    let step = scene.state.review.as_ref()?.step;
    let seek = |step| Some(Action::Review(ReviewAction::Seek(step)));
    match event.key().as_str() {
        // The slider and the radio buttons have their own use for these keys.
        _ if page::closest(event, "[type=range], [type=radio]").is_some() => None,
        "ArrowLeft" => seek(step.saturating_sub(1)),
        "ArrowRight" => seek(step + 1),
        "Home" => seek(0),
        "End" => seek(usize::MAX),
        _ => None,
    }
}

fn board(scene: &Scene, review: &Review) -> Html {
    let (text, waters) = (scene.text(), Waters::in_review(review));
    let name = text.shots_of(&players(scene, review), review.side);
    let on_pick = scene.send.reform(|(cell, via)| {
        if via == Via::Mouse {
            // The arrow keys then go on stepping, and do not walk the grid.
            page::focus("[type=range]");
        }
        Action::Review(ReviewAction::Try(cell))
    });
    let grid = html! {
        <Grid hook="target" label={name.clone()} {text} marks={waters.marks.clone()} {on_pick}>{ hulls(&waters) }</Grid>
    };
    group(
        "section",
        "panel radar live board",
        [
            panel_head(name, text.odds_legend().into()),
            grid,
            fleet_list(&waters, text),
        ],
    )
}

fn stepper(scene: &Scene, review: &Review) -> Html {
    let (text, step, end) = (scene.text(), review.step, review.shots().len());
    let seek = |icon, label, to| {
        Button::icon_only(icon, label)
            .hook(icon)
            .sends(scene, Action::Review(ReviewAction::Seek(to)))
    };
    let oninput = scene.send.reform(|event: InputEvent| {
        let step = event
            .target_unchecked_into::<HtmlInputElement>()
            .value()
            .parse()
            .unwrap_or(0);
        Action::Review(ReviewAction::Seek(step))
    });
    let slider = html! {
        <input
            key="slider"
            type="range"
            min="0"
            max={end.to_string()}
            value={step.to_string()}
            aria-label={text.shot_slider()}
            aria-valuetext={text.position(step, end)}
            {oninput}
        />
    };
    group(
        "div",
        "steps",
        [
            seek("first", text.first_shot(), 0),
            seek("previous", text.previous_shot(), step.saturating_sub(1)),
            slider,
            seek("next", text.next_shot(), step + 1),
            seek("end", text.the_end(), end),
        ],
    )
}

/// The class that gives a verdict its colour and its sign.
const fn tone(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best | Verdict::Sound | Verdict::Hunting => "grade good",
        Verdict::Loose => "grade loose",
        Verdict::Mistake | Verdict::Impossible => "grade bad",
    }
}

fn verdict(scene: &Scene, review: &Review) -> Html {
    let text = scene.text();
    let place = match review.trial {
        None => text.position(review.step, review.shots().len()),
        Some(_) => text.second_try(review.step + 1),
    };
    let lines = match (review.shot(), review.grade()) {
        _ if review.trial == Some(Trial::Choosing) => vec![tag("p", "", text.choose_again())],
        (None, _) => vec![tag(
            "p",
            "",
            text.ending(&players(scene, review), &review.game),
        )],
        (Some(shot), None) => vec![
            tag("strong", "", text.shots(&[shot])),
            tag("p", "", text.counting()),
        ],
        (Some(shot), Some(grade)) => vec![
            tag("strong", "", text.shots(&[shot])),
            tag("span", tone(grade.verdict), text.verdict(grade.verdict)),
            tag("p", "", text.grade(&grade, review, &players(scene, review))),
        ],
    };
    let refusal = review.refused.map(|cell| {
        tag(
            "p",
            "refusal",
            text.cannot_try(cell, review.shot().is_some()),
        )
    });
    let back = review.trial.map(|_| {
        Button::new(text.back_to_the_game())
            .hook("back")
            .sends(scene, Action::Review(ReviewAction::Seek(review.step)))
    });
    let parts = [tag("small", "", place)]
        .into_iter()
        .chain(lines)
        .chain(refusal)
        .chain(back);
    html! { <div class="verdict" aria-live="polite" aria-atomic="true">{ for parts }</div> }
}
