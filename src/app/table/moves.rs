//! What goes into a table, and what comes out.

use super::{Confirmation, Target, online::Entropy, placing::PlacingMove};
use crate::{
    ai::Memory,
    app::{
        calendar::Clock, progress::challenges::Occasion, record::Salt, settings::Settings,
        solving::SolvingMove,
    },
    relay::Emote,
    rules::{
        Side,
        general::{Fleet, Launch, Ping, Shot, Stroke},
    },
};

/// What the seated player does.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Place(PlacingMove),
    Start,
    Target(Target),
    ClearAim,
    /// Showing the odds marks the game as assisted for good.
    ToggleOdds,
    Resign(Side),
    Rematch,
    /// Between friends on one device: ends the turn, and covers the fleets.
    Pass,
    Uncover,
    /// From hand-overs to face-up play, or back.
    SwitchSeating,
    /// Goes on with the hunt of a duel that is lost.
    HuntOn,
    /// In a mission that is a puzzle.
    Solve(SolvingMove),
}

/// What pure code needs from outside: the time, and fresh randomness.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub clock: Clock,
    pub seed: u64,
    pub salt: Salt,
    pub entropy: Entropy,
}

impl Moment {
    pub const fn occasion(self) -> Occasion {
        Occasion {
            now: self.clock.now,
            random: self.seed,
        }
    }
}

/// What a move draws on from outside its game.
#[derive(Clone, Copy)]
pub struct MoveContext<'a> {
    pub moment: Moment,
    pub settings: &'a Settings,
    /// The fleet that this device last played this setup with.
    pub last_fleet: Option<Fleet>,
    /// What the Admiral may place by, unless its learning is turned off.
    pub habits: Option<&'a Memory>,
}

/// What came of a move, a beat or a friend's letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Nothing that needs a word or a sound.
    Quiet,
    Confirmed(Confirmation),
    CoinFlipped(Side),
    Shot(Side, Shot),
    Launch(Side, Launched),
    Emote(Emote),
}

impl Change {
    pub(super) fn of(
        side: Side,
        Stroke {
            launch,
            shots,
            ping,
        }: Stroke<'_>,
    ) -> Self {
        match (launch, shots) {
            (Some(launch), _) => Self::Launch(
                side,
                Launched {
                    launch,
                    ping,
                    shots: shots.into(),
                },
            ),
            (None, &[shot]) => Self::Shot(side, shot),
            (None, _) => Self::Quiet,
        }
    }
}

/// A weapon that has just been used, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Launched {
    pub launch: Launch,
    ping: Option<Ping>,
    shots: Vec<Shot>,
}

impl Launched {
    pub fn stroke(&self) -> Stroke<'_> {
        Stroke {
            launch: Some(self.launch),
            shots: &self.shots,
            ping: self.ping,
        }
    }
}
