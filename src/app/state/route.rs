use percent_encoding::percent_decode_str;

use crate::app::{calendar::Day, format::is_visible, screens::review::Source};

/// A screen, as the address's fragment names it. Links hold these, so their spelling is for good.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Menu,
    Game,
    History,
    Adviser,
    /// None is today's.
    Daily(Option<Day>),
    Practice,
    Review(Source),
    Online(OnlineRoute),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OnlineRoute {
    /// Hosts a game with the menu's choices.
    New,
    /// The game with this name on this device.
    Game(String),
    Invitation(String),
    /// A private link.
    Seat(String),
}

impl Route {
    /// Reads a link or its fragment as messengers and mail programs pass it on: escaped once or twice, broken
    /// across lines, or with something added at either end. One that names no screen is the menu.
    pub fn parse(fragment: &str) -> Self {
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let text = decode(&decode(fragment)).replace(|c| !is_visible(c), "");
        let in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '_');
        let mut paths = text.split('#').skip(1).map(|path| {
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
                ("daily", date) => Some(Self::Daily(date.parse().ok())),
                ("practice", _) => Some(Self::Practice),
                ("online", "new") => Some(Self::Online(OnlineRoute::New)),
                ("online", id) => Some(Self::Online(OnlineRoute::Game(id.into()))),
                ("join", code) => Some(Self::Online(OnlineRoute::Invitation(code.into()))),
                ("seat", code) => Some(Self::Online(OnlineRoute::Seat(code.into()))),
                ("review", "") => Some(Self::Review(Source::Latest)),
                ("review", key) => Some(Self::Review(
                    key.parse()
                        .map_or_else(|_| Source::Filed(key.into()), Source::Daily),
                )),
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
            Self::Daily(None) => "#/daily".into(),
            Self::Daily(Some(day)) => format!("#/daily/{day}"),
            Self::Practice => "#/practice".into(),
            Self::Review(Source::Daily(day)) => format!("#/review/{day}"),
            Self::Online(OnlineRoute::New) => "#/online/new".into(),
            Self::Online(OnlineRoute::Game(id)) => format!("#/online/{id}"),
            Self::Online(OnlineRoute::Invitation(code)) => format!("#/join/{code}"),
            Self::Online(OnlineRoute::Seat(code)) => format!("#/seat/{code}"),
            Self::Review(Source::Latest) => "#/review".into(),
            Self::Review(Source::Filed(key)) => format!("#/review/{key}"),
            Self::Review(Source::Link(code)) => format!("#/shared/{code}"),
        }
    }
}
