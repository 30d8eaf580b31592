//! What is saved, in which formats, and how it is kept from harm.

mod error;
mod format;
mod parts;
mod persistence;
mod stored_text;

pub use error::{LoadError, Subject};
pub use format::{Fields, Format, read, version_for, write};
pub use persistence::{Persistence, stored_settings};
pub use stored_text::KeyValueStore;
