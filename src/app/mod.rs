//! The whole page as one pure reducer: [`State::apply`] takes an [`Action`] and returns [`Effect`]s.

mod action;
mod dialog;
mod notice;
mod reduce;
mod route;
mod screen;
mod state;

pub use action::{
    Action, Effect, HistoryAction, Moment, News, OnlineAction, Progress, RecordsTask,
};
pub use dialog::{Dialog, Question};
pub use notice::Notice;
pub use route::{OnlineRoute, Route};
pub use screen::Screen;
pub use state::State;
