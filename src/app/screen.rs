use super::{OnlineRoute, Route};
use crate::{
    adviser::Adviser,
    daily::Daily,
    history::Listing,
    online::{OnlineTable, OpenedLink},
    practice::Practice,
    review::{Review, Source},
};

/// The screen that is up, with whatever lasts only as long as it does.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Screen {
    #[default]
    Menu,
    /// The game on this device, which outlasts its screen and so is not held here.
    Game,
    History(Listing),
    /// The game with this key is being fetched for review.
    Opening(String, Listing),
    /// With the history as it was left, for the way back.
    Review(Box<Review>, Listing),
    Adviser(Box<Adviser>),
    Daily(Box<Daily>),
    Practice(Box<Practice>),
    /// An invitation or a private link is open.
    Joining(Box<OpenedLink>),
    Online(Box<OnlineTable>),
}

impl Screen {
    pub fn route(&self) -> Route {
        match self {
            Self::Menu => Route::Menu,
            Self::Game => Route::Game,
            Self::History(_) => Route::History,
            Self::Opening(key, _) => Route::Review(Source::Filed(key.clone())),
            Self::Review(review, _) => Route::Review(review.source.clone()),
            Self::Adviser(_) => Route::Adviser,
            Self::Daily(daily) => Route::Daily(daily.by_date.then_some(daily.day)),
            Self::Practice(_) => Route::Practice,
            Self::Joining(link) => Route::parse(&link.fragment()),
            Self::Online(table) => Route::Online(OnlineRoute::Game(table.id.to_string())),
        }
    }

    pub(super) fn into_listing(self) -> Listing {
        match self {
            Self::History(listing) | Self::Opening(_, listing) | Self::Review(_, listing) => {
                listing
            }
            Self::Menu
            | Self::Game
            | Self::Adviser(_)
            | Self::Daily(_)
            | Self::Practice(_)
            | Self::Joining(_)
            | Self::Online(_) => Listing::default(),
        }
    }
}
