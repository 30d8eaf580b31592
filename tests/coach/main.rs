//! The coach: its grades and their reasons, its accounts, par, placing and drills.

mod account;
mod drills;
mod flaws;
mod grades;
mod placing;
mod reasons;
mod standing;
mod summaries;
mod support;
mod telling;
mod weapons;
