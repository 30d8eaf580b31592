//! The Share button: the device's share sheet where there is one, and else a copy in one tap.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlElement};
use yew::prelude::*;

use super::Button;
use crate::{
    app::{
        grid::Waters,
        record::{Entry, Player, link},
        screens::review::Source,
        state::Route,
        text::{Sentence, Text},
    },
    rules::Side,
    web::{
        browser::{address, files, picture},
        ui::context::use_ui,
    },
};

#[derive(Clone, PartialEq)]
pub struct Shareable {
    pub url: String,
    /// What goes before the link.
    pub words: Option<String>,
    /// The game to make a picture of.
    pub game: Option<Rc<Entry>>,
}

impl Shareable {
    /// A game with a fleet that was never revealed has no link.
    pub fn of_game(entry: &Entry) -> Option<Self> {
        Some(Self {
            url: address::url(&Route::Review(Source::Link(link::encode(entry)?))),
            words: None,
            game: Some(Rc::new(entry.clone())),
        })
    }

    pub fn text(&self) -> String {
        match &self.words {
            Some(words) => format!("{words}\n{}", self.url),
            None => self.url.clone(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Offered,
    Copied,
    NotCopied,
}

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub offer: Shareable,
    #[prop_or_default]
    pub class: &'static str,
    #[prop_or("share")]
    pub hook: &'static str,
    #[prop_or("link")]
    pub icon: &'static str,
    /// In place of “Share”.
    #[prop_or_default]
    pub label: Option<Sentence>,
    /// The page hook has the link before the button is pressed.
    #[prop_or_default]
    pub is_offered: bool,
}

#[component]
pub fn Share(
    ShareProps {
        offer,
        class,
        hook,
        icon,
        label,
        is_offered,
    }: &ShareProps,
) -> Html {
    let (text, node, outcome) = (use_ui().text, use_node_ref(), use_state_eq(|| None));
    let task = (offer.clone(), text.clone(), node.clone(), outcome.setter());
    let onclick = move |_| {
        let (offer, text, node, outcome) = task.clone();
        outcome.set(Some(Outcome::Offered));
        spawn_local(async move { outcome.set(Some(hand_over(&offer, &text, &node).await)) });
    };
    let note = match *outcome {
        Some(Outcome::Copied) if offer.game.is_some() => Some(text.link_copied()),
        Some(Outcome::Copied) => Some(text.copied()),
        Some(Outcome::NotCopied) => Some(text.copy_by_hand()),
        Some(Outcome::Offered) | None => None,
    };
    let by_hand = *outcome == Some(Outcome::NotCopied);
    html! {
        <>
            <Button {class} hook={*hook} icon={*icon} label={label.clone().unwrap_or_else(|| text.share())} {onclick} />
            <div class={classes!("shared", by_hand.then_some("by-hand"))} data-share={(*is_offered || outcome.is_some()).then(|| offer.url.clone())}>
                <p role="status">{ note }</p>
                <code ref={node} translate="no" aria-hidden={(!by_hand).then_some("true")}>{ offer.text() }</code>
            </div>
        </>
    }
}

async fn hand_over(offer: &Shareable, text: &Text, copy: &NodeRef) -> Outcome {
    if files::can_share() {
        let (words, picture) = match &offer.game {
            Some(game) => portray(game, text).await.unwrap_or_default(),
            None => (offer.words.clone(), None),
        };
        if files::share(offer.url.clone(), words.as_deref(), picture).await {
            return Outcome::Offered;
        }
    }
    match copy.cast::<HtmlElement>() {
        Some(copy) if files::copy(&copy).await => Outcome::Copied,
        _ => Outcome::NotCopied,
    }
}

/// A game's result in words, and its picture.
async fn portray(game: &Entry, text: &Text) -> Option<(Option<String>, Option<File>)> {
    let exchange = game.record.replay().ok()?;
    // Whoever gets it did not play.
    let player = |side| match game.opponent.player(side) {
        Player::You => Player::Stranger,
        player => player,
    };
    let halves = Side::ALL.map(|side| {
        let view = exchange.view(side);
        let caption = text.score(&player(side), view).plain();
        (caption, Waters::new(view, game.record.fleet(side.other())))
    });
    let result = text.won(&player(exchange.outcome()?.winner));
    let title = Sentence::join([text.game_name(), result], " · ").plain();
    let picture = picture::of_game(&title, &halves).await;
    Some((Some(title), picture))
}
