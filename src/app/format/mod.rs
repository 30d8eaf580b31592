//! Every stored thing is a JSON object that starts with its format's version.

pub mod envelope;
mod error;
mod visible;

use std::collections::HashMap;

pub use error::{LoadError, Subject};
pub use visible::{LONGEST_NAME, is_visible, shown_name};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{
    error::Category,
    value::{RawValue, to_raw_value},
};

use crate::{
    ai::Memory,
    rules::general::{Call, Fleet, Record, Setup, SetupTextError},
};

pub trait Format: Serialize + Sized {
    /// The newest version that this release reads.
    const LATEST: u64;

    /// The lowest version that can hold this value. A finished game's key is a hash of its text, so
    /// an old game that was written in a new version would be imported twice.
    fn version(&self) -> u64;

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError>;
}

/// Version 1 of a game's formats knows the Classic sea and fleet alone, and version 2 no weapons.
pub fn version_for(setup: Setup) -> u64 {
    match setup {
        _ if setup.arming.is_armed() => 3,
        _ if setup.is_classic() => 1,
        _ => 2,
    }
}

pub fn write<T: Format>(value: &T) -> String {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u64,
        #[serde(flatten)]
        value: &'a T,
    }
    let version = value.version();
    // Only a map whose keys are not strings can fail, and no format has one.
    serde_json::to_string(&Versioned { version, value }).unwrap_or_default()
}

pub fn read<T: Format>(text: &str) -> Result<T, LoadError> {
    T::from_fields(&Fields::versioned(text, T::LATEST)?)
}

/// What can be read of a value that is one list, once the damaged items are left out.
pub fn salvage<T: Format>(text: &str, list: &str) -> Option<T> {
    let fields = Fields::versioned(text, T::LATEST).ok()?;
    let holding = |items: &[&RawValue]| {
        let items = to_raw_value(items).ok()?;
        let mut fields = fields.clone();
        fields.values.insert(list.into(), &items);
        T::from_fields(&fields).ok()
    };
    let mut items: Vec<&RawValue> = serde_json::from_str(fields.text(list)).ok()?;
    items.retain(|item| holding(&[item]).is_some());
    holding(&items).filter(|_| !items.is_empty())
}

/// An object whose fields are read one at a time, so that an error can name its field, and a
/// setting that is not understood costs no other.
#[derive(Clone)]
pub struct Fields<'a> {
    /// What goes before a field's name in an error.
    path: String,
    values: HashMap<String, &'a RawValue>,
}

impl<'a> Fields<'a> {
    /// The fields of an object in a format version up to `latest`.
    pub fn versioned(text: &'a str, latest: u64) -> Result<Self, LoadError> {
        let fields = Self::parse(text)?;
        match fields.version()? {
            0 => Err(fields.fault("version")),
            version if version > latest => Err(LoadError::Newer(version)),
            _ => Ok(fields),
        }
    }

    pub fn parse(text: &'a str) -> Result<Self, LoadError> {
        if text.trim().is_empty() {
            return Err(LoadError::Empty);
        }
        let values = serde_json::from_str(text).map_err(|error| match error.classify() {
            Category::Eof => LoadError::CutShort,
            Category::Data => LoadError::Field("version".into()),
            Category::Syntax | Category::Io => LoadError::Garbled { line: error.line() },
        })?;
        let path = String::new();
        Ok(Self { path, values })
    }

    pub fn version(&self) -> Result<u64, LoadError> {
        self.get("version")
    }

    pub fn fault(&self, name: &str) -> LoadError {
        LoadError::Field(format!("{}{name}", self.path))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.values.keys().map(String::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        self.values.contains_key(name)
    }

    /// The field's JSON. One that is missing reads as null.
    pub fn text(&self, name: &str) -> &'a str {
        self.values.get(name).map_or("null", |value| value.get())
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<T, LoadError> {
        serde_json::from_str(self.text(name)).map_err(|_| self.fault(name))
    }

    /// The field, or `default` if it is missing or not understood.
    pub fn get_or<T: DeserializeOwned>(&self, name: &str, default: T) -> T {
        match self.get(name) {
            Ok(value) if self.has(name) => value,
            _ => default,
        }
    }

    /// All the fields as one value, for a type that serde reads by itself.
    pub fn whole<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(to_raw_value(&self.values).ok()?.as_ref()).ok()
    }

    pub fn object(&self, name: &str) -> Result<Self, LoadError> {
        Ok(Self {
            path: format!("{}{name}.", self.path),
            ..Self::parse(self.text(name)).map_err(|_| self.fault(name))?
        })
    }

    /// The JSON of each item in a list.
    pub fn list(&self, name: &str) -> Result<Vec<&'a str>, LoadError> {
        let items: Vec<&RawValue> =
            serde_json::from_str(self.text(name)).map_err(|_| self.fault(name))?;
        Ok(items.into_iter().map(RawValue::get).collect())
    }

    /// A setup that is well spelled but past the limits is refused with the limit.
    pub fn setup(&self, name: &str) -> Result<Setup, LoadError> {
        self.get::<String>(name)?
            .parse()
            .map_err(|error| match error {
                SetupTextError::Setup(limit) => limit.into(),
                _ => self.fault(name),
            })
    }

    pub fn calls(&self, name: &str) -> Result<Vec<Call>, LoadError> {
        Record::parse_calls(&self.get::<String>(name)?).map_err(|_| self.fault(name))
    }

    pub fn record(&self, name: &str) -> Result<Record, LoadError> {
        let record = self.object(name)?;
        let setup = record.setup("rules")?;
        let fleets: [String; 2] = record.get("fleets")?;
        let [one, two] = fleets.map(|fleet| Fleet::parse(setup, &fleet));

        Ok(Record {
            fleets: [one?, two?],
            starter: record.get("starter")?,
            calls: record.calls("calls")?,
            resigned: record.get("resigned")?,
        })
    }
}

impl Format for Memory {
    const LATEST: u64 = 2;

    fn version(&self) -> u64 {
        if self.is_classic() { 1 } else { 2 }
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        fields.whole().ok_or_else(|| fields.fault("games"))
    }
}
