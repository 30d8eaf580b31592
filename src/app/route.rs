use percent_encoding::percent_decode_str;

use crate::{play::is_visible, review::Source};

/// A screen, as the address's fragment names it. Links hold these, so their spelling is for good.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Menu,
    Game,
    History,
    Adviser,
    Review(Source),
}

impl Route {
    /// Reads a fragment as messengers and mail programs pass it on: escaped once or twice, broken
    /// across lines, or with something added at either end. One that names no screen is the menu.
    pub fn parse(fragment: &str) -> Self {
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let text = decode(&decode(fragment)).replace(|c| !is_visible(c), "");
        let in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '_');
        let mut paths = text.split('#').map(|path| {
            let path = path.trim_start_matches(['!', '/']);
            let (screen, rest) = path.split_at(
                path.find(|c| !char::is_ascii_alphabetic(&c))
                    .unwrap_or(path.len()),
            );
            let rest = rest.strip_prefix('/').unwrap_or_default();
            (
                screen,
                rest.split(|c| !in_word(c)).next().unwrap_or_default(),
            )
        });
        let named = paths.find_map(
            |(screen, word)| match (screen, word.trim_end_matches('.')) {
                ("game", _) => Some(Self::Game),
                ("history", _) => Some(Self::History),
                ("adviser", _) => Some(Self::Adviser),
                ("review", "") => Some(Self::Review(Source::Latest)),
                ("review", key) => Some(Self::Review(Source::Filed(key.into()))),
                ("shared", code) => Some(Self::Review(Source::Link(code.into()))),
                _ => None,
            },
        );
        named.unwrap_or_default()
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Menu => String::new(),
            Self::Game => "#/game".into(),
            Self::History => "#/history".into(),
            Self::Adviser => "#/adviser".into(),
            Self::Review(Source::Latest) => "#/review".into(),
            Self::Review(Source::Filed(key)) => format!("#/review/{key}"),
            Self::Review(Source::Link(code)) => format!("#/shared/{code}"),
        }
    }
}
