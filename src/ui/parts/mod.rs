//! Pieces that the screens share.

pub mod art;
mod chart;
mod controls;
mod fleet_list;
pub mod grid;
mod headings;
mod land;

pub use chart::{Chart, Series, chart};
pub use controls::{Button, Choice, fieldset, stepper, truth};
pub use fleet_list::{fleet_list, fleet_picture};
pub use grid::{Grid, Via};
pub use headings::{figure, panel_head, title};
