//! One language's phrases, in the part of i18next's JSON format that `docs/languages.md` describes.

use std::collections::HashMap;

use crate::app::format::Fields;

type Arguments<'a> = dyn Fn(&str) -> Option<&'a str> + 'a;

/// Templates by `section.name`.
pub struct Catalogue(HashMap<String, String>);

impl Catalogue {
    pub fn parse(json: &str) -> Option<Self> {
        let sections = Fields::parse(json).ok()?;
        let mut templates = HashMap::new();
        for section in sections.names() {
            let phrases = sections.object(section).ok()?;
            for name in phrases.names() {
                templates.insert(format!("{section}.{name}"), phrases.get(name).ok()?);
            }
        }
        Some(Self(templates))
    }

    /// The most particular template that there is, from `key_context_plural` down to `key`.
    pub(super) fn template(
        &self,
        key: &str,
        context: Option<&str>,
        plurals: &[String],
    ) -> Option<&str> {
        let with_plural = |key: &str| {
            let mut keys = plurals.iter().map(|plural| format!("{key}_{plural}"));
            keys.find_map(|key| self.0.get(&key)).or(self.0.get(key))
        };
        let particular = context.and_then(|context| with_plural(&format!("{key}_{context}")));
        (particular.or_else(|| with_plural(key))).map(String::as_str)
    }

    /// Replaces each `$t(key)` and `{{argument}}`. What an argument holds is never read as either.
    pub(super) fn fill(&self, template: &str, arguments: &Arguments<'_>) -> String {
        let (mut filled, mut rest) = (String::new(), template);
        while let Some((before, key, after)) = split_around(rest, "$t(", ")") {
            let key = interpolate(key, arguments);
            filled += &interpolate(before, arguments);
            filled += self.0.get(&key).unwrap_or(&key);
            rest = after;
        }
        filled + &interpolate(rest, arguments)
    }
}

fn interpolate(template: &str, arguments: &Arguments<'_>) -> String {
    let (mut filled, mut rest) = (String::new(), template);
    while let Some((before, name, after)) = split_around(rest, "{{", "}}") {
        filled += before;
        filled += arguments(name).unwrap_or(name);
        rest = after;
    }
    filled + rest
}

fn split_around<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, &'a str, &'a str)> {
    let (before, rest) = text.split_once(open)?;
    let (inside, after) = rest.split_once(close)?;
    Some((before, inside, after))
}
