//! All that the page says. The words are in `locales/`, and this module only chooses among them.

mod account;
mod argument;
mod battle;
mod catalogue;
mod challenge;
mod daily;
mod names;
mod notices;
mod numbers;
mod online;
mod phrases;
mod practice;
mod progress;
mod puzzles;
mod reasons;
mod remarks;
mod review;
mod sentence;
mod solving;
mod spoken;
mod voyage;
mod weapons;

use std::rc::Rc;

use argument::{Argument, Value};

use crate::app::settings::Language;

pub use catalogue::Catalogue;
pub use phrases::{SIGNATURES, Signature};
pub use sentence::{Piece, Sentence};

/// What the browser knows of a language and a region.
pub trait Locale {
    /// The CLDR plural category of a whole number, such as `one` or `other`.
    fn plural(&self, count: usize) -> String;
    fn whole(&self, number: usize) -> String;
    /// To one decimal.
    fn tenths(&self, number: f64) -> String;
    /// A time in milliseconds since 1970.
    fn date(&self, time: u64) -> String;
    /// The weekday and date that such a time has in UTC.
    fn day(&self, time: u64) -> String;
}

/// The page's voice in one language. It is cheap to clone.
#[derive(Clone)]
pub struct Text {
    pub language: Language,
    catalogue: Rc<Catalogue>,
    locale: Rc<dyn Locale>,
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}

impl Text {
    pub fn new(language: Language, catalogue: Catalogue, locale: impl Locale + 'static) -> Self {
        Self {
            language,
            catalogue: Rc::new(catalogue),
            locale: Rc::new(locale),
        }
    }

    /// The first choice among the arguments is the context, and `count` picks the plural.
    fn say(&self, key: &str, arguments: &[(&str, Value)]) -> Sentence {
        let context = arguments.iter().find_map(|(_, value)| value.context);
        let count = arguments.iter().find(|(name, _)| *name == "count");
        let count = count.and_then(|(_, value)| value.number);
        let zero = (count == Some(0)).then(|| "zero".to_owned());
        let plurals: Vec<String> = (zero.into_iter())
            .chain(count.map(|count| self.locale.plural(count)))
            // For a category that a catalogue need not have, as French has for whole millions.
            .chain(count.map(|_| "other".into()))
            .collect();
        let argument = |name: &str| {
            let (_, value) = arguments.iter().find(|(own, _)| *own == name)?;
            Some(value.words.as_str())
        };
        let template = self.catalogue.template(key, context, &plurals);
        Sentence(self.catalogue.fill(template.unwrap_or(key), &argument))
    }
}
