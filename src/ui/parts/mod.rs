//! Pieces that the screens share.

pub mod art;
mod chart;
mod controls;
mod fleet_list;
pub mod grid;
mod headings;
mod land;

pub use chart::{Chart, Line};
pub use controls::{Button, Checkbox, Fieldset, Radio, Stepper, truth};
pub use fleet_list::{FleetList, FleetPicture};
pub use grid::{Grid, Via};
pub use headings::{Figure, PanelHead, Title};
