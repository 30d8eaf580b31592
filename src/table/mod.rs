//! What happens at the table, as one pure reducer: [`State::apply`] takes an [`Action`] and
//! reports [`Event`]s. Internal to the page.

mod action;
mod battle;
pub mod call;
pub mod history;
pub mod marks;
mod opponent;
mod placing;
mod reduce;
mod remark;
mod review;
mod route;
mod seal;
mod settings;
mod sitting;
mod state;
pub mod store;

pub use crate::worker::{Job, Reply};
pub use action::{Action, Event, HistoryAction, Moment, Move};
pub use battle::{Battle, Beat};
pub use opponent::{Friends, Opponent};
pub use placing::{Landing, Placing, PlacingMove};
pub use remark::Remark;
pub use review::{Review, ReviewAction, Trial};
pub use route::Route;
pub use seal::{Salt, Seal};
pub use settings::{Language, Settings, Theme};
pub use sitting::{Sitting, Stage};
pub use state::{Dialog, Notice, Phase, Question, State};
