//! What is saved, in which formats, and how it is kept from harm.

mod format;
mod keeper;
mod save;
mod slot;

pub(super) use format::check_version;
pub use format::{Format, LoadError, Subject, read, write};
pub use keeper::Keeper;
pub use save::Save;
pub use slot::Shelf;
