use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::{
    app::{
        format::{Fields, Format, LoadError},
        record::SetupName,
    },
    rules::general::{Fleet, Setup},
};

/// Enough for every preset and a few custom setups.
const MOST_SETUPS: usize = 12;

/// The last fleet played against the computer in each setup, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LastFleets(Vec<Fleet>);

impl LastFleets {
    /// None if it would lie on this game's land, or break its rules.
    pub fn get(&self, setup: Setup) -> Option<Fleet> {
        self.by_name(setup)?.under(setup).ok()
    }

    fn by_name(&self, setup: Setup) -> Option<Fleet> {
        let mut fleets = self.0.iter().copied();
        fleets.find(|fleet| SetupName::of(fleet.setup()) == SetupName::of(setup))
    }

    pub fn remember(&mut self, fleet: Fleet) {
        let fleet = fleet.under(fleet.setup().unarmed()).unwrap_or(fleet);
        let replaced = self.by_name(fleet.setup());
        self.0.retain(|&kept| Some(kept) != replaced);
        self.0.insert(0, fleet);
        self.0.truncate(MOST_SETUPS);
    }

    /// All that version 1 can hold.
    fn lone_classic(&self) -> Option<Fleet> {
        match self.0[..] {
            [fleet] if fleet.setup().is_classic() => Some(fleet),
            _ => None,
        }
    }
}

impl Serialize for LastFleets {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let spelled = |fleet: &Fleet| (fleet.setup(), fleet.to_string());
        let mut fields = serializer.serialize_map(None)?;
        match self.lone_classic() {
            Some(fleet) => fields.serialize_entry("fleet", &fleet.to_string())?,
            None => {
                fields
                    .serialize_entry("fleets", &self.0.iter().map(spelled).collect::<Vec<_>>())?;
            }
        }
        fields.end()
    }
}

impl Format for LastFleets {
    const LATEST: u64 = 2;

    fn version(&self) -> u64 {
        if self.lone_classic().is_some() { 1 } else { 2 }
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        let spelled: Vec<(Setup, String)> = match fields.version()? {
            1 => vec![(Setup::CLASSIC, fields.get("fleet")?)],
            _ => fields.get("fleets")?,
        };
        let fleets = spelled
            .iter()
            .map(|(setup, text)| Fleet::parse(*setup, text));
        Ok(Self(fleets.collect::<Result<_, _>>()?))
    }
}
