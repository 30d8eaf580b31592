//! The voyage: its chart, a mission's briefing, and a mission in play.

pub mod briefing;
pub mod card;
pub mod chart;
pub mod venture;

use yew::prelude::*;

use super::parts::art::icon;
use crate::app::{missions::Chapter, progress::MOST_STARS, text::Text};

fn stars(text: &Text, earned: u8) -> Html {
    html! {
        <span class="stars" role="img" aria-label={text.stars_of(earned.into(), MOST_STARS.into())}>
            for star in 0..MOST_STARS {
                <span class={classes!((star < earned).then_some("earned"))} style={format!("--order:{star}")}>{ icon("admiral") }</span>
            }
        </span>
    }
}

fn ensign(chapter: &Chapter) -> Html {
    html! { <span class="ensign" data-ensign={chapter.id} /> }
}
