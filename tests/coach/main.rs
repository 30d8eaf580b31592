//! The coach: its grades and their reasons, its summaries, par, habits and drills.

mod drills;
mod flaws;
mod grades;
mod placing;
mod summaries;
mod support;
