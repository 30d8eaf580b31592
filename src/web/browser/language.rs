//! Fetches a language's catalogue, and pairs it with the browser's knowledge of plurals, numbers
//! and dates.

use std::cell::LazyCell;

use gloo::utils::window;
use js_sys::{
    Array, Date, Function,
    Intl::{DateTimeFormat, NumberFormat, PluralRules},
    JSON, Object,
};
use wasm_bindgen::{JsCast, JsValue};

use super::assets;
use crate::app::{
    settings::{Language, Settings},
    text::{Catalogue, Locale, Text},
};

/// The chosen language, or else the browser's.
pub fn wanted(settings: &Settings) -> Language {
    (settings.language).unwrap_or_else(|| Language::preferred(&browser_tags()))
}

pub async fn load(language: Language) -> Option<Text> {
    let json = assets::fetch_text(&format!("locales/{language}.json")).await?;
    let locale = Intl::new(&language.locale(&browser_tags()));
    Some(Text::new(language, Catalogue::parse(&json)?, locale))
}

fn browser_tags() -> Vec<String> {
    let navigator = window().navigator();
    let tags = navigator.languages().to_vec().into_iter();
    (tags
        .filter_map(|tag| tag.as_string())
        .chain(navigator.language()))
    .collect()
}

/// Each formatter takes milliseconds to make, so none is made before it is needed.
type Lazy<T> = LazyCell<T, Box<dyn FnOnce() -> T>>;

struct Intl {
    plurals: Lazy<PluralRules>,
    whole: Lazy<Function>,
    tenths: Lazy<Function>,
    dates: Lazy<Function>,
    days: Lazy<Function>,
}

impl Intl {
    fn new(locale: &str) -> Self {
        fn lazy<T: 'static>(
            locale: &str,
            options: &str,
            make: fn(&Array, &Object) -> T,
        ) -> Lazy<T> {
            let locales = Array::of1(&locale.into());
            let options = JSON::parse(options).unwrap_or_default().unchecked_into();
            LazyCell::new(Box::new(move || make(&locales, &options)))
        }
        let numbers =
            |locales: &Array, options: &Object| NumberFormat::new(locales, options).format();
        let dates =
            |locales: &Array, options: &Object| DateTimeFormat::new(locales, options).format();
        Self {
            plurals: lazy(locale, "{}", PluralRules::new),
            whole: lazy(locale, "{}", numbers),
            tenths: lazy(
                locale,
                r#"{"minimumFractionDigits":1,"maximumFractionDigits":1}"#,
                numbers,
            ),
            dates: lazy(
                locale,
                r#"{"dateStyle":"medium","timeStyle":"short"}"#,
                dates,
            ),
            days: lazy(
                locale,
                r#"{"weekday":"short","day":"numeric","month":"short","timeZone":"UTC"}"#,
                dates,
            ),
        }
    }
}

/// Empty for a value that the formatter refuses, such as a date past the calendar's end.
fn format(formatter: &Function, value: &JsValue) -> String {
    let written = formatter.call1(&JsValue::NULL, value).ok();
    written
        .and_then(|text| text.as_string())
        .unwrap_or_default()
}

impl Locale for Intl {
    fn plural(&self, count: usize) -> String {
        self.plurals.select(count as f64).into()
    }

    fn whole(&self, number: usize) -> String {
        format(&self.whole, &(number as f64).into())
    }

    fn tenths(&self, number: f64) -> String {
        format(&self.tenths, &number.into())
    }

    fn date(&self, time: u64) -> String {
        format(&self.dates, &Date::new(&(time as f64).into()))
    }

    fn day(&self, time: u64) -> String {
        format(&self.days, &Date::new(&(time as f64).into()))
    }
}
