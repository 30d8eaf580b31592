use std::{fmt, str::FromStr};

use crate::rules::spelled::serde_as_text;

/// A language that has a catalogue in `locales/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

impl Language {
    /// The first is spoken to a browser that asks for none of them.
    pub const ALL: [Self; 10] = [
        Self::new("en", "English"),
        Self::new("da", "Dansk"),
        Self::new("de", "Deutsch"),
        Self::new("es", "Español"),
        Self::new("fr", "Français"),
        Self::new("it", "Italiano"),
        Self::new("pl", "Polski"),
        Self::new("pt", "Português"),
        Self::new("ru", "Русский"),
        Self::new("uk", "Українська"),
    ];

    const fn new(tag: &'static str, name: &'static str) -> Self {
        Self { tag, name }
    }

    /// The first of the browser's languages, such as `da-DK`, that the page speaks.
    pub fn preferred(tags: &[String]) -> Self {
        (tags.iter().find_map(|tag| tag.parse().ok())).unwrap_or(Self::ALL[0])
    }

    /// The locale for dates and numbers: this language as the browser's region writes it.
    pub fn locale(self, tags: &[String]) -> String {
        let own = tags.iter().filter(|tag| tag.parse() == Ok(self));
        let region = own.chain(tags).find_map(|tag| {
            let mut subtags = tag.split('-').skip(1);
            subtags.find(|subtag| match subtag.as_bytes() {
                letters @ [_, _] => letters.iter().all(u8::is_ascii_alphabetic),
                digits @ [_, _, _] => digits.iter().all(u8::is_ascii_digit),
                _ => false,
            })
        });
        region.map_or(self.tag.into(), |region| format!("{self}-{region}"))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag)
    }
}

/// Takes a tag with or without a region.
impl FromStr for Language {
    type Err = &'static str;

    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        let primary = tag.split('-').next().unwrap_or_default();
        let mut all = Self::ALL.into_iter();
        (all.find(|language| language.tag.eq_ignore_ascii_case(primary))).ok_or("no such language")
    }
}

serde_as_text!(Language);
