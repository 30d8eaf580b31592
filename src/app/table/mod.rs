//! The game on screen, of whatever kind. The rest of the page makes [`Move`]s at a [`Table`], and
//! draws its [`TableView`].
//!
//! A fleet that is a secret stays inside this module until its game ends.

mod aim;
mod armoury;
mod banter;
mod battle_view;
pub mod call;
pub mod challenge;
pub mod daily;
mod last_fleets;
pub mod local;
pub mod mission;
mod moves;
pub mod online;
pub mod placing;
mod playback;
mod remark;
mod solo;
mod view;

use aim::Aiming;
pub use aim::{Aim, Target};
pub use armoury::{Armoury, from_nearest_edge};
pub use banter::Banter;
pub use battle_view::BattleView;
pub use last_fleets::LastFleets;
pub use moves::{Change, Launched, Moment, Move, MoveContext};
pub use playback::{Beat, Playback, Playhead};
pub use remark::{Confirmation, Refusal, Remark};
pub use solo::SoloTable;
pub use view::{Aftermath, Handover, Phase, Scene, TableView};

use self::{
    challenge::{ChallengeTable, Hiding},
    daily::Daily,
    local::LocalGame,
    mission::Venture,
    online::{OnlineGames, OnlineTable},
};
use crate::{
    ai::Memory,
    app::{
        progress::{Attempts, Voyage, challenges::Challenges},
        record::{Entry, Seal},
    },
    rules::Dice,
    worker::{Job, Reply},
};

/// The games that outlast their screens.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Games {
    pub local: Option<LocalGame>,
    pub online: OnlineGames,
    pub dailies: Attempts,
    pub challenges: Challenges,
    pub hiding: Option<Hiding>,
    pub voyage: Voyage,
    pub venture: Option<Venture>,
}

impl Games {
    /// The battles that have ended since this was last asked, on screen or not.
    pub fn take_finished(&mut self, now: u64) -> Vec<Entry> {
        let local = self.local.as_mut().and_then(|game| game.conclude(now));
        let online = self.online.take_finished().into_iter();
        local
            .into_iter()
            .chain(online.map(|game| game.entry(now)))
            .collect()
    }
}

/// Which of the [`Games`] is on screen, with whatever lasts only as long as it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Table {
    Local,
    Online(OnlineTable),
    Daily(Box<Daily>),
    /// A fleet is being hidden for a challenge, perhaps in answer to the one with this key.
    Hiding(Option<String>),
    Challenge(Box<ChallengeTable>),
    Mission,
}

impl Table {
    /// None if the game has gone, as when another tab has deleted it.
    pub fn view<'a>(&'a self, games: &'a Games) -> Option<TableView<'a>> {
        match self {
            Self::Local => games.local.as_ref().map(LocalGame::view),
            Self::Online(table) => table.view(&games.online),
            Self::Daily(daily) => Some(daily.view()),
            Self::Hiding(answers) => (games.hiding.as_ref())
                .filter(|it| it.answers == *answers)
                .map(Hiding::view),
            Self::Challenge(table) => table.view(&games.challenges),
            Self::Mission => games.venture.as_ref().map(Venture::view),
        }
    }

    /// The opponent's commitment to their fleet, with its text once the result shows.
    pub fn seal(&self, games: &Games) -> Option<Seal> {
        let over = self
            .view(games)?
            .battle()
            .is_some_and(|it| it.phase == Phase::Over);
        match self {
            Self::Local => games.local.as_ref()?.seal(over),
            Self::Mission => games.venture.as_ref()?.seal(over),
            Self::Online(table) => {
                let Seal { digest, text } = games.online.get(table.id)?.friend_seal()?;
                Some(Seal {
                    digest,
                    text: text.filter(|_| over),
                })
            }
            Self::Daily(_) | Self::Hiding(_) | Self::Challenge(_) => None,
        }
    }

    /// A move that means nothing in this game, or at this point, changes nothing.
    pub fn make(
        &mut self,
        games: &mut Games,
        chosen: Move,
        context: MoveContext<'_>,
    ) -> Result<Change, Refusal> {
        match self {
            Self::Local => {
                (games.local.as_mut()).map_or(Ok(Change::Quiet), |game| game.make(chosen, context))
            }
            Self::Online(table) => table.make(&mut games.online, chosen, context),
            Self::Daily(daily) => daily.make(&mut games.dailies, chosen, context),
            Self::Hiding(_) => self.hide(games, chosen, context),
            Self::Challenge(table) => table.make(&mut games.challenges, chosen, context),
            Self::Mission => {
                (games.venture.as_mut()).map_or(Ok(Change::Quiet), |it| it.make(chosen, context))
            }
        }
    }

    /// Start turns the fleet into a challenge, which takes its place on the table.
    fn hide(
        &mut self,
        games: &mut Games,
        chosen: Move,
        context: MoveContext<'_>,
    ) -> Result<Change, Refusal> {
        match (chosen, &mut games.hiding) {
            (Move::Place(chosen), Some(hiding)) => {
                let dice = &mut Dice::new(context.moment.seed);
                return (hiding.placing.apply(chosen, context.last_fleet, dice))
                    .map(Change::Confirmed);
            }
            (Move::Start, Some(hiding)) => {
                let fleet = hiding.placing.draft().fleet()?;
                let kept = games
                    .challenges
                    .hide(fleet, hiding.answers.as_deref(), context.moment.occasion())
                    .clone();
                let code = games
                    .challenges
                    .link(&kept, &context.settings.choices.name)
                    .code();
                (*self, games.hiding) = (
                    Self::Challenge(Box::new(ChallengeTable::open(&kept, code))),
                    None,
                );
            }
            _ => {}
        }
        Ok(Change::Quiet)
    }

    /// Shows the next thing, now that the pause before it has passed.
    pub fn beat(&mut self, games: &mut Games) -> Change {
        match self {
            Self::Local => games.local.as_mut().map_or(Change::Quiet, LocalGame::beat),
            Self::Online(table) => table.beat(&games.online),
            Self::Daily(daily) => daily.solo.beat(),
            Self::Hiding(_) => Change::Quiet,
            Self::Challenge(table) => table.beat(),
            Self::Mission => games.venture.as_mut().map_or(Change::Quiet, Venture::beat),
        }
    }

    /// Takes in what has happened to the game from elsewhere, and notes what the player has seen.
    pub fn catch_up(&mut self, games: &mut Games, now: u64) -> Vec<Change> {
        match (self, &mut games.local) {
            (Self::Local, Some(game)) => game.note_seen(),
            (Self::Local, None) | (Self::Hiding(_) | Self::Mission, _) => {}
            (Self::Challenge(table), _) => table.catch_up(&games.challenges),
            (Self::Online(table), _) => return table.catch_up(&mut games.online, now),
            (Self::Daily(daily), _) => daily.catch_up(&games.dailies),
        }
        Vec::new()
    }

    /// The thinking that the game is waiting for.
    pub fn job(&self, games: &Games, habits: impl FnOnce() -> Memory) -> Option<Job> {
        match self {
            Self::Local => games.local.as_ref()?.job(habits),
            Self::Online(_) | Self::Hiding(_) | Self::Challenge(_) => None,
            Self::Daily(daily) => daily.job(),
            Self::Mission => games.venture.as_ref()?.job(habits),
        }
    }

    /// Takes the reply to [`Table::job`].
    pub fn take_reply(&mut self, games: &mut Games, reply: Reply) {
        match (self, &mut games.local) {
            (Self::Local, Some(game)) => game.take_reply(reply),
            (Self::Daily(daily), _) => daily.take_reply(reply),
            (Self::Mission, _) => {
                if let Some(venture) = &mut games.venture {
                    venture.take_reply(reply);
                }
            }
            (Self::Local, None) | (Self::Online(_) | Self::Hiding(_) | Self::Challenge(_), _) => {}
        }
    }
}
