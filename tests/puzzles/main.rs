//! Solitaire: its spelling, the exact search, the techniques, the generator and the dailies.

mod daily;
mod making;
mod search;
mod spelling;
mod support;
mod techniques;
