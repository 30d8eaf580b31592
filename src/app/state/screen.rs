use super::{ChallengeRoute, Route};
use crate::{
    app::{
        progress::Listing,
        screens::{
            adviser::Adviser,
            practice::Practice,
            puzzles::PuzzleScreen,
            review::{Review, Source},
        },
        table::{Table, online::OpenedLink},
    },
    rules::general::View,
};

/// The screen that is up, with whatever lasts only as long as it does.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Screen {
    #[default]
    Menu,
    Table(Table),
    History(Listing),
    Rank,
    Voyage,
    /// The game with this key is being fetched for review.
    Opening(String, Listing),
    /// With the history as it was left, for the way back.
    Review(Box<Review>, Listing),
    Adviser(Box<Adviser>),
    Practice(Box<Practice>),
    Puzzles(PuzzleScreen),
    /// An invitation or a private link is open.
    Joining(Box<OpenedLink>),
}

impl Screen {
    pub fn route(&self) -> Route {
        match self {
            Self::Menu => Route::Menu,
            Self::Table(Table::Local) => Route::Game,
            Self::Table(Table::Online(table)) => Route::of_online_game(table.id),
            Self::Table(Table::Daily(daily)) => Route::Daily(daily.by_date.then_some(daily.day)),
            Self::Table(Table::Hiding(answers)) => Route::Challenge(
                answers
                    .clone()
                    .map_or(ChallengeRoute::New, ChallengeRoute::Answer),
            ),
            Self::Table(Table::Challenge(table)) => {
                Route::Challenge(ChallengeRoute::Link(table.code.clone()))
            }
            Self::History(_) => Route::History,
            Self::Rank => Route::Rank,
            Self::Voyage => Route::Voyage,
            Self::Table(Table::Mission) => Route::Mission,
            Self::Opening(key, _) => Route::Review(Source::Filed(key.clone())),
            Self::Review(review, _) => Route::Review(review.source.clone()),
            Self::Adviser(_) => Route::Adviser,
            Self::Practice(_) => Route::Practice,
            Self::Puzzles(screen) => Route::Puzzles(screen.route()),
            Self::Joining(link) => Route::parse(&link.fragment()),
        }
    }

    /// What the one grid of a screen that is no game shows.
    pub(super) fn position(&self) -> Option<View> {
        match self {
            Self::Review(review, _) => Some(review.known()),
            Self::Adviser(adviser) => Some(adviser.board.view.clone()),
            Self::Practice(practice) => Some(practice.drill.as_ref()?.view.clone()),
            Self::Menu
            | Self::Table(_)
            | Self::History(_)
            | Self::Rank
            | Self::Voyage
            | Self::Puzzles(_)
            | Self::Opening(..)
            | Self::Joining(_) => None,
        }
    }

    pub(super) fn into_listing(self) -> Listing {
        match self {
            Self::History(listing) | Self::Opening(_, listing) | Self::Review(_, listing) => {
                listing
            }
            _ => Listing::default(),
        }
    }
}
