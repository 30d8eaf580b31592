//! The page's logic, without a browser: the reducer, the storage, the formats and the wording.

mod battle;
mod fixtures;
mod formats;
mod friends;
mod hostile;
mod placing;
mod review;
mod storage;
mod tab;
mod wording;
