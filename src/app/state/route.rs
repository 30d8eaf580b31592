use percent_encoding::percent_decode_str;

use crate::{
    app::{
        calendar::Day,
        format::is_visible,
        record::challenge,
        screens::{puzzles::PuzzleRoute, review::Source},
    },
    puzzle::find_spelling,
    relay::GameId,
};

/// A screen, as the address's fragment names it. Links hold these, so their spelling is for good.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Menu,
    Game,
    History,
    Rank,
    Voyage,
    /// The mission in play.
    Mission,
    Adviser,
    /// None is today's.
    Daily(Option<Day>),
    /// A daily whose date is not in the calendar.
    NoSuchDay,
    Practice,
    Puzzles(PuzzleRoute),
    Review(Source),
    Online(OnlineRoute),
    Challenge(ChallengeRoute),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChallengeRoute {
    /// Hides a fleet, on the menu's setup.
    New,
    /// Hides a fleet in answer to the challenge with this key.
    Answer(String),
    /// The challenge with this key on this device.
    Kept(String),
    Link(String),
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

/// Undoes what messengers and mail programs do to a link: escaping it once or twice, or as Markdown,
/// breaking it across lines, and quoting those.
fn mended(link: &str) -> String {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let decoded = decode(&decode(link));
    let pieces = decoded.split_whitespace().map(|it| it.trim_matches('>'));
    let characters = pieces.flat_map(str::chars);
    characters.filter(|&c| is_visible(c) && c != '\\').collect()
}

/// The address of the page that a whole link leads to.
pub(super) fn page_of(link: &str) -> Option<String> {
    let text = mended(link);
    let before = &text[..text.find('#')?];
    // A mail program may wrap the link in one of its own.
    let start = before.rfind("https://").max(before.rfind("http://"))?;
    before[start..].split('?').next().map(String::from)
}

pub(super) fn is_same_page(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|page| {
        let page = mended(page.split_once("://").map_or(page, |(_, rest)| rest));
        page.trim_end_matches("index.html")
            .trim_end_matches('/')
            .to_lowercase()
    });
    one == other
}

impl Route {
    /// Reads a link or its fragment, with anything added at either end. One that names no screen is the
    /// menu.
    pub fn parse(link: &str) -> Self {
        let text = mended(link);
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
                rest,
            )
        });
        let named =
            paths.find_map(
                |(screen, word, rest)| match (screen, word.trim_end_matches('.')) {
                    ("game", _) => Some(Self::Game),
                    ("history", _) => Some(Self::History),
                    ("rank", _) => Some(Self::Rank),
                    ("voyage", _) => Some(Self::Voyage),
                    ("mission", _) => Some(Self::Mission),
                    ("review", "mission") => Some(Self::Review(Source::Mission)),
                    ("adviser", _) => Some(Self::Adviser),
                    ("daily", "") => Some(Self::Daily(None)),
                    ("daily", date) => Some(
                        date.parse()
                            .ok()
                            .map_or(Self::NoSuchDay, |day| Self::Daily(Some(day))),
                    ),
                    ("practice", _) => Some(Self::Practice),
                    ("puzzle" | "puzzles", _) => Some(Self::Puzzles(PuzzleRoute::parse(rest))),
                    ("online", "new") => Some(Self::Online(OnlineRoute::New)),
                    ("online", id) => Some(Self::Online(OnlineRoute::Game(id.into()))),
                    ("challenge", "new") => Some(Self::Challenge(ChallengeRoute::New)),
                    ("challenge", key) if challenge::is_key(key) => {
                        Some(Self::Challenge(ChallengeRoute::Kept(key.into())))
                    }
                    ("challenge", code) => Some(Self::Challenge(ChallengeRoute::Link(code.into()))),
                    ("answer", key) => Some(Self::Challenge(ChallengeRoute::Answer(key.into()))),
                    ("join", code) => Some(Self::Online(OnlineRoute::Invitation(code.into()))),
                    ("seat", code) => Some(Self::Online(OnlineRoute::Seat(code.into()))),
                    ("review", "") => Some(Self::Review(Source::Latest)),
                    ("review", key) => Some(Self::Review(Source::named(key))),
                    ("shared", code) => Some(Self::Review(Source::Link(code.into()))),
                    _ => None,
                },
            );
        // puzz.link has its puzzle in the query.
        let foreign = || {
            Some(Self::Puzzles(PuzzleRoute::parse(
                &text[text.find("?battleship/")?..],
            )))
        };
        named.or_else(foreign).unwrap_or_default()
    }

    /// That of a link to a puzzle, or of a bare spelling.
    pub fn of_pasted_puzzle(text: &str) -> Option<Self> {
        let spelled = || {
            Some(Self::Puzzles(PuzzleRoute::parse(&find_spelling(&mended(
                text,
            ))?)))
        };
        match Self::parse(text) {
            route @ Self::Puzzles(_) => Some(route),
            Self::Menu => spelled(),
            _ => None,
        }
    }

    pub fn of_online_game(id: GameId) -> Self {
        Self::Online(OnlineRoute::Game(id.to_string()))
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Menu => String::new(),
            Self::Game => "#/game".into(),
            Self::History => "#/history".into(),
            Self::Rank => "#/rank".into(),
            Self::Voyage => "#/voyage".into(),
            Self::Mission => "#/mission".into(),
            Self::Review(Source::Mission) => "#/review/mission".into(),
            Self::Adviser => "#/adviser".into(),
            Self::Daily(None) | Self::NoSuchDay => "#/daily".into(),
            Self::Daily(Some(day)) => format!("#/daily/{day}"),
            Self::Practice => "#/practice".into(),
            Self::Puzzles(route) => route.fragment(),
            Self::Review(Source::Daily(day)) => format!("#/review/{day}"),
            Self::Online(OnlineRoute::New) => "#/online/new".into(),
            Self::Online(OnlineRoute::Game(id)) => format!("#/online/{id}"),
            Self::Online(OnlineRoute::Invitation(code)) => format!("#/join/{code}"),
            Self::Online(OnlineRoute::Seat(code)) => format!("#/seat/{code}"),
            Self::Challenge(ChallengeRoute::New) => "#/challenge/new".into(),
            Self::Challenge(ChallengeRoute::Answer(key)) => format!("#/answer/{key}"),
            Self::Challenge(ChallengeRoute::Kept(word) | ChallengeRoute::Link(word)) => {
                format!("#/challenge/{word}")
            }
            Self::Review(Source::Challenge(key, row)) => format!("#/review/{key}.{row}"),
            Self::Review(Source::Latest) => "#/review".into(),
            Self::Review(Source::Filed(key)) => format!("#/review/{key}"),
            Self::Review(Source::Link(code)) => format!("#/shared/{code}"),
        }
    }
}
