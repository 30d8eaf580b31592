//! The rules: an example of each, and properties of whole games.

mod examples;
mod properties;
mod seas;
mod seats;
mod setups;
mod spelling;
mod weapons;
