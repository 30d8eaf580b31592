//! Yew components. They draw the state and send actions, and know no rule.

mod adviser;
mod appraisal;
mod armoury;
mod battle;
mod challenge;
pub mod context;
mod daily;
mod dialogs;
pub mod frame;
mod handover;
mod history;
pub mod input;
mod menu;
pub mod online;
pub mod parts;
mod placing;
mod practice;
mod puzzle;
mod rank;
mod review;
mod screens;
mod sentence;
mod snapshot;
mod solo_controls;
mod voyage;
