//! Keeps the state in the browser's storage, and from harm.

mod parts;
mod persistence;
mod stored_text;

pub use persistence::{Persistence, stored_settings};
pub use stored_text::KeyValueStore;
