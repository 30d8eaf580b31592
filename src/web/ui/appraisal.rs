//! What the coach says on other screens: of a hunt on its result card, and of a fleet in its dock.

use yew::prelude::*;

use super::{parts::figure, rank::stripes};
use crate::app::{
    progress::Rank,
    record::Player,
    screens::prospect::Prospect,
    state::CardFigures,
    text::{Sentence, Text},
};

/// The hunt in one sentence. Its line is kept while it is awaited, so that the card stays still.
pub fn sentence(text: &Text, who: &Player, figures: CardFigures) -> Option<Html> {
    let words = match figures {
        CardFigures::Absent => return None,
        CardFigures::Awaited => Sentence::verbatim("…"),
        CardFigures::Known(figures) => text.hunt_in_short(who, figures),
    };
    Some(html! { <p class="in-short">{ words }</p> })
}

/// The luck-free figure, for a `dl`.
pub fn shots_needed(text: &Text, figures: CardFigures) -> Option<Html> {
    let shots = match figures {
        CardFigures::Absent => return None,
        CardFigures::Awaited => Sentence::verbatim("…"),
        CardFigures::Known(figures) => text.decimal(figures.skill),
    };
    Some(figure(text.luck_free(), shots))
}

pub fn promotion(text: &Text, rank: Rank) -> Html {
    html! { <p class="promotion" role="status">{ stripes(Some(rank)) }{ text.promotion(rank) }</p> }
}

pub fn prospect(text: &Text, prospect: Prospect) -> Html {
    let [lasts, why] = text.prospect(prospect);
    html! { <p class="prospect"><strong>{ lasts }</strong>{ why }</p> }
}
