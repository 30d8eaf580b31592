//! How a sentence enters the page.
//!
//! A browser's translator replaces text nodes with its own, and Yew would go on changing the old
//! ones. So each sentence has an element with its words as the key, and new words get a new element.

use yew::{html::IntoPropValue, prelude::*};

use crate::app::text::{Piece, Sentence};

impl From<Sentence> for Html {
    fn from(sentence: Sentence) -> Self {
        let pieces = sentence.pieces().map(|piece| match piece {
            Piece::Words(words) => Self::from(words),
            Piece::Name(name) => html! { <bdi translate="no">{ name }</bdi> },
        });
        // The fragment keeps the key from clashing with that of an equal sentence beside it.
        html! { <><span key={sentence.plain()}>{ for pieces }</span></> }
    }
}

impl IntoPropValue<Html> for Sentence {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

impl IntoPropValue<Option<AttrValue>> for Sentence {
    fn into_prop_value(self) -> Option<AttrValue> {
        Some(self.plain().into())
    }
}
