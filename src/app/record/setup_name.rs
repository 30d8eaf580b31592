use crate::rules::general::{Makeup, Preset, Setup};

/// What a sea and fleet are called, whatever the rules and wherever the land lies. Games of one
/// name can be compared with one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupName {
    Preset(Preset),
    Custom {
        rows: u8,
        columns: u8,
        makeup: Makeup,
    },
}

impl SetupName {
    pub fn of(setup: Setup) -> Self {
        let custom = Self::Custom {
            rows: setup.sea.rows(),
            columns: setup.sea.columns(),
            makeup: setup.makeup,
        };
        Preset::of(setup).map_or(custom, Self::Preset)
    }
}
