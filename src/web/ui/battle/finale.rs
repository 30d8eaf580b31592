//! The card that ends a battle.

use yew::prelude::*;

use super::actions::Bar;
use crate::{
    app::{
        progress::Rank,
        record::{Opponent, Player},
        screens::review::Source,
        state::{Action, CardFigures, Route, State},
        table::{Aftermath, BattleView, Move, online::Rematch},
        text::Text,
    },
    rules::Side,
    web::ui::{
        appraisal,
        parts::{Button, ResultCard, Share, Shareable, art, figure},
    },
};

/// What the card says beyond the battle itself, and what can follow it.
pub struct Finale {
    rematch: Rematch,
    review: Source,
    offer: Option<Shareable>,
    figures: CardFigures,
    fewest_shots: bool,
    best_figure: bool,
    promotion: Option<Rank>,
}

impl Finale {
    pub fn of(state: &State, aftermath: &Aftermath) -> Self {
        let (entry, career) = (&aftermath.entry, &state.career);
        let key = entry.stored().key;
        Self {
            rematch: aftermath.rematch,
            review: match entry.opponent {
                Opponent::Online(_) => Source::Filed(key.clone()),
                Opponent::Computer(_) | Opponent::Friend(_) => Source::Latest,
            },
            offer: Shareable::of_game(entry),
            figures: state.card_figures(&key),
            fewest_shots: career.is_fewest_shots(&key),
            best_figure: career.is_best_figure(&key),
            promotion: state.promotion(&key),
        }
    }
}

pub fn view(bar: Bar<'_>, finale: &Finale) -> Html {
    let (text, battle) = (&bar.ui.text, bar.battle);
    let winner = battle.outcome().map_or(battle.side(), |end| end.winner);
    let shooter = battle.opponent.side_shown(winner);
    let (class, title) = match [winner, winner.other()].map(|it| battle.player(it)) {
        [Player::You, _] => ("won", text.victory()),
        [_, Player::You] => ("lost", text.defeat()),
        // Either friend may be the one who is looking.
        [winner, _] => (art::colour(&winner).unwrap_or_default(), text.won(&winner)),
    };
    let (rematch, may_ask) = match finale.rematch {
        Rematch::Available => (text.rematch(), true),
        Rematch::FriendOffers => (text.accept_rematch(), true),
        Rematch::Offered => (text.rematch_asked(), false),
        Rematch::Unavailable | Rematch::Begun(_) => (text.rematch(), false),
    };
    let body = html! {
        <>
            { appraisal::sentence(text, &battle.player(shooter), finale.figures) }
            <p class="margin">{ text.margin(battle) }</p>
            { figures(text, battle, shooter, finale) }
            { finale.promotion.map(|rank| appraisal::promotion(text, rank)) }
            if finale.fewest_shots || finale.best_figure {
                <p class="record-set">
                    { art::icon("admiral") }
                    { if finale.fewest_shots { text.fewest_shots_yet() } else { text.best_figure_yet() } }
                </p>
            }
            if let Some((who, said)) = text.banter(battle).filter(|_| bar.ui.settings.remarks) {
                <p class="last-word">{ art::face(&who) }<q>{ said }</q></p>
            }
            if finale.rematch == Rematch::FriendOffers {
                <p class="offer" role="alert">{ text.offers_rematch(&battle.player(battle.side().other())) }</p>
            }
        </>
    };
    html! {
        <ResultCard {title} {class} celebrates={battle.player(winner.other()) != Player::You} {body}>
            { bar.tray() }
            <Button class="tool" hook="review" icon="chart" label={text.review()} onclick={bar.ui.on(Action::Go(Route::Review(finale.review.clone())))} />
            if let Some(offer) = finale.offer.clone() {
                <Share class="tool" {offer} />
            }
            <Button class="primary" hook="rematch" label={rematch} disabled={!may_ask} onclick={bar.ui.on(Action::Move(Move::Rematch))} />
        </ResultCard>
    }
}

fn figures(text: &Text, battle: &BattleView, shooter: Side, finale: &Finale) -> Html {
    // The shots of a hunt that was cut short would pass for a good score.
    let hunt = Some(battle.exchange().view(shooter)).filter(|view| view.is_all_sunk());
    let series = battle.series.map(|wins| {
        let [one, two] = wins.map(usize::from);
        figure(
            text.the_series(&battle.opponent),
            text.series_score(one, two),
        )
    });
    html! {
        <dl class="figures">
            { hunt.map(|view| figure(text.shots_fired(), text.number(view.stroke_count()))) }
            { appraisal::shots_needed(text, finale.figures) }
            { series }
        </dl>
    }
}
