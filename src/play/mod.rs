//! A game on this device, against the computer or a friend: placing, the battle and the hand-over.
//!
//! Both fleets stay inside this module until the game ends. What leaves it is a [`BattleView`],
//! which holds the seat of one player.

mod aim;
mod banter;
mod battle;
mod battle_view;
pub mod call;
mod last_fleets;
mod local_game;
mod opponent;
pub mod placing;
mod playback;
mod remark;
mod save;
pub(crate) mod seal;
mod setup_name;

pub use aim::Target;
pub(crate) use aim::{Aim, Aiming};
pub use banter::Banter;
pub use battle_view::BattleView;
pub use last_fleets::LastFleets;
pub use local_game::{Change, Handover, LocalGame, Move, Phase, Step};
pub use opponent::{Friends, Opponent, Player, Remote, Seating};
pub(crate) use opponent::{is_visible, shown_name};
pub use playback::{Beat, Playback};
pub use remark::{Refusal, Remark, Report};
pub use save::Save;
pub use seal::{Salt, Seal};
pub use setup_name::SetupName;
