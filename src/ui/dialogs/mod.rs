//! What opens over a screen.

mod copy;
mod help;
mod settings;

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use self::copy::Copyable;
use super::{
    controls::{Button, group, sometimes, tag},
    scene::Scene,
};
use crate::{
    browser::{address, page},
    table::{Action, Dialog, Question, Route, Sitting, history::link},
};

pub fn view(scene: &Scene) -> Html {
    let text = scene.text();
    let (title, body) = match &scene.state.dialog {
        None => return Html::default(),
        Some(Dialog::Help) => (text.how_to_play(), help::how_to_play(scene)),
        Some(Dialog::Keys) => (text.keys(), help::keys(text)),
        Some(Dialog::Settings) => (text.settings(), settings::view(scene)),
        Some(Dialog::Log) => (text.log(), log(scene).unwrap_or_default()),
        Some(Dialog::Seal) => (text.fair_play(), seal(scene).unwrap_or_default()),
        Some(Dialog::Share) => (text.share(), share(scene).unwrap_or_default()),
        Some(Dialog::Ask(question)) => (
            text.question(question, &scene.state).title,
            ask(scene, question),
        ),
    };
    html! { <Modal scene={scene.clone()} {title} {body} /> }
}

#[derive(PartialEq, Properties)]
struct ModalProps {
    scene: Scene,
    title: &'static str,
    body: Html,
}

#[component]
fn Modal(props: &ModalProps) -> Html {
    let (node, scene) = (use_node_ref(), &props.scene);
    use_effect_with(node.clone(), |node| {
        let (opener, dialog) = (page::focused(), node.cast::<HtmlDialogElement>());
        let _ = dialog.as_ref().map(HtmlDialogElement::show_modal);
        page::focus("dialog h2");
        move || {
            dialog.inspect(HtmlDialogElement::close);
            let _ = opener.map(|opener| opener.unchecked_into::<HtmlElement>().focus());
        }
    });
    // Only the backdrop is the dialog element's own: its children cover the rest.
    let onclick = sometimes(&scene.send, |event: MouseEvent| {
        event
            .target_dyn_into::<HtmlDialogElement>()
            .map(|_| Action::Close)
    });
    // A browser may close a dialog without asking to cancel it first.
    let onclose = scene.send.reform(|_: Event| Action::Close);
    html! {
        <dialog ref={node} aria-labelledby="dialog-title" oncancel={onclose.clone()} {onclose} {onclick}>
            <div class="dialog-head">
                <h2 id="dialog-title" tabindex="-1">{ props.title }</h2>
                { Button::icon_only("close", scene.text().close()).hook("close").sends(scene, Action::Close) }
            </div>
            <div class="dialog-body" tabindex="0" role="group" aria-labelledby="dialog-title">{ props.body.clone() }</div>
        </dialog>
    }
}

fn ask(scene: &Scene, question: &Question) -> Html {
    let text = scene.text();
    let wording = text.question(question, &scene.state);
    let answers = [
        Button::new(text.cancel())
            .hook("cancel")
            .sends(scene, Action::Close),
        Button::new(wording.yes)
            .class("danger")
            .hook("confirm")
            .sends(scene, Action::Confirm),
    ];
    group(
        "div",
        "",
        [
            tag("p", "", wording.consequence),
            group("div", "answers", answers),
        ],
    )
}

/// Every call, newest first.
fn log(scene: &Scene) -> Option<Html> {
    let (text, sitting): (_, &Sitting) = (scene.text(), scene.state.in_view()?);
    let battle = sitting.battle()?;
    let turns = battle.drawn_turns();
    let lines = turns
        .iter()
        .enumerate()
        .rev()
        .map(|(index, &(side, shots))| {
            let calls = shots.iter().map(|shot| {
                tag(
                    "span",
                    if shot.answer.is_hit() { "hit" } else { "miss" },
                    text.shots(&[*shot]),
                )
            });
            group(
                "li",
                if side == sitting.seat { "own" } else { "" },
                [
                    tag("span", "number", (index + 1).to_string()),
                    tag("strong", "", text.player(&sitting.opponent, side)),
                    group("span", "calls", calls),
                ],
            )
        });
    let coin = tag(
        "p",
        "",
        text.coin_result(&sitting.opponent, battle.game.starter()),
    );
    Some(group("div", "", [group("ol", "log", lines), coin]))
}

fn seal(scene: &Scene) -> Option<Html> {
    let (text, seal) = (scene.text(), scene.state.seal()?);
    let copyable =
        |label: &'static str, value: String| html! { <Copyable {text} {label} {value} /> };
    let mut parts = vec![
        tag("p", "", text.seal_explained()),
        copyable(text.the_seal(), seal.digest),
    ];
    match seal.text {
        None => parts.push(tag("p", "", text.seal_later())),
        Some(sealed) => parts.extend([
            copyable(text.sealed_text(), sealed.clone()),
            tag("p", "", text.seal_check()),
            copyable(
                text.in_a_terminal(),
                format!("printf %s '{sealed}' | shasum -a 256"),
            ),
        ]),
    }
    parts.push(tag("p", "", text.seal_proves()));
    Some(group("div", "", parts))
}

fn share(scene: &Scene) -> Option<Html> {
    let (text, review) = (scene.text(), scene.state.review.as_ref()?);
    let value = address::url(&Route::Shared(link::encode(&review.entry)));
    Some(group(
        "div",
        "",
        [
            tag("p", "", text.share_explained()),
            html! { <Copyable {text} label={text.link()} {value} /> },
        ],
    ))
}
