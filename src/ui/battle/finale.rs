//! The card that ends a battle.

use yew::prelude::*;

use super::actions::Bar;
use crate::{
    app::State,
    career::Figures,
    history::Entry,
    play::{BattleView, Player},
    rules::{Ending, Side},
    text::{Sentence, Text},
    ui::parts::{Button, Offer, ResultCard, Share, art, figure},
};

/// What the card says beyond the battle itself, and what can follow it.
pub struct Finale {
    /// None while it cannot be asked for.
    rematch: Option<Callback<MouseEvent>>,
    review: Callback<MouseEvent>,
    offer: Option<Offer>,
    /// See [`State::card_figures`].
    figures: Option<Option<Figures>>,
    fewest_shots: bool,
    best_figure: bool,
}

impl Finale {
    pub fn of(
        state: &State,
        entry: &Entry,
        rematch: Option<Callback<MouseEvent>>,
        review: Callback<MouseEvent>,
    ) -> Self {
        let (career, key) = (&state.career, entry.stored().key);
        Self {
            rematch,
            review,
            offer: Offer::of_game(entry),
            figures: state.card_figures(&key),
            fewest_shots: career.is_fewest_shots(&key),
            best_figure: career.is_best_figure(&key),
        }
    }
}

/// `is_fresh` says that the last shot was fired on this screen.
pub fn view(bar: Bar<'_>, finale: &Finale, is_fresh: bool) -> Html {
    let (text, battle) = (&bar.ui.text, bar.battle);
    let winner = battle.outcome().map_or(battle.side(), |end| end.winner);
    let shooter = battle.opponent.side_shown(winner);
    let waits = is_fresh
        && battle
            .outcome()
            .is_some_and(|end| end.ending == Ending::Sunk);
    let (class, title) = match [winner, winner.other()].map(|it| battle.player(it)) {
        [Player::You, _] => ("won", text.victory()),
        [_, Player::You] => ("lost", text.defeat()),
        // Either friend may be the one who is looking.
        [winner, _] => (art::colour(&winner).unwrap_or_default(), text.won(&winner)),
    };
    let body = html! {
        <>
            <p class="margin">{ text.margin(battle) }</p>
            { figures(text, battle, shooter, finale) }
            if let Some(figures) = finale.figures {
                <p class="aside meaning">{ figures.map(|it| text.plays_like(&battle.player(shooter), it.skill.round() as usize, it.par.round() as usize)) }</p>
            }
            if finale.fewest_shots || finale.best_figure {
                <p class="record-set">
                    { art::icon("admiral") }
                    { if finale.fewest_shots { text.fewest_shots_yet() } else { text.best_figure_yet() } }
                </p>
            }
            if let Some((level, banter)) = battle.banter().filter(|_| bar.ui.settings.remarks) {
                <p class="last-word">{ art::portrait(level) }<q>{ text.banter(level, banter) }</q></p>
            }
        </>
    };
    html! {
        <ResultCard {title} {class} {waits} {body}>
            { bar.tray() }
            <Button class="tool" hook="review" icon="chart" label={text.review()} onclick={&finale.review} />
            if let Some(offer) = finale.offer.clone() {
                <Share class="tool" {offer} />
            }
            <Button class="primary" hook="rematch" label={text.rematch()} disabled={finale.rematch.is_none()} onclick={finale.rematch.clone().unwrap_or_default()} />
        </ResultCard>
    }
}

fn figures(text: &Text, battle: &BattleView, shooter: Side, finale: &Finale) -> Html {
    let rounded = |of: fn(Figures) -> f64| {
        let figure = finale
            .figures?
            .map(|it| text.number(of(it).round() as usize));
        Some(figure.unwrap_or_else(|| Sentence::verbatim("…")))
    };
    let series = battle.series.map(|wins| {
        let [one, two] = wins.map(usize::from);
        figure(
            text.the_series(&battle.opponent),
            text.series_score(one, two),
        )
    });
    html! {
        <dl class="figures">
            { figure(text.shots_fired(), text.number(battle.exchange().view(shooter).shots().len())) }
            { rounded(|it| it.skill).map(|skill| figure(text.luck_free(), skill)) }
            { rounded(|it| it.par).map(|par| figure(text.par(), par)) }
            { series }
        </dl>
    }
}
