//! What is saved, in which formats, and how it is kept from harm.

mod format;
mod keeper;
mod save;

pub(super) use format::check_version;
pub use format::{Format, LoadError, Subject, read, write};
pub use keeper::{Keeper, Shelf};
pub use save::Save;
