//! Pieces that the screens share.

pub mod art;
mod chart;
mod controls;
mod effects;
mod fleet_list;
pub mod grid;
mod headings;
pub mod land;
mod result_card;
mod share;
mod solo;
mod weapons;

pub use chart::{Chart, Series, chart};
pub use controls::{Button, Choice, fieldset, stepper, truth};
pub use effects::{effects, shake};
pub use fleet_list::{fleet_list, fleet_picture};
pub use grid::{Grid, Via};
pub use headings::{figure, name_style, panel_head, title};
pub use result_card::ResultCard;
pub use share::{Share, Shareable};
pub use solo::{solo_case, target_panel};
