//! All that changes a game.

use std::rc::Rc;

use super::{LocalGame, Phase, Stage};
use crate::{
    ai::{self, Memory, general::Odds},
    history::Entry,
    play::{
        Beat, Opponent, Refusal, Report, Seating,
        aim::{Aiming, Target},
        battle::Battle,
        placing::PlacingMove,
    },
    rules::{
        Cell, Dice, Side,
        general::{CallError, Draft, Fleet, Game, Shot, View},
    },
};

/// The stream of the game's seed that flips the coin, apart from those that the computer rolls.
const COIN_STREAM: u64 = u64::MAX;

/// What the seated player does.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Place(PlacingMove),
    Start,
    Target(Target),
    ClearAim,
    Pass,
    Uncover,
    /// Between friends: from hand-overs to face-up play, or back.
    SwitchSeating,
}

/// What a move draws on from outside the game.
pub struct Step<'a> {
    pub dice: Dice,
    pub aim_first: bool,
    /// The fleet that this device last played this setup with.
    pub last_fleet: Option<Fleet>,
    /// What the Admiral may place by, unless its learning is turned off.
    pub habits: Option<&'a Memory>,
}

/// What came of a move or a beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Nothing that needs a word or a sound.
    Quiet,
    Reported(Report),
    CoinFlipped(Side),
    Shot(Side, Shot),
}

impl LocalGame {
    pub fn make(&mut self, chosen: Move, mut step: Step<'_>) -> Result<Change, Refusal> {
        match (chosen, &mut self.stage) {
            (Move::Uncover, _) => self.covered = false,
            (Move::SwitchSeating, _) => self.switch_seating(),
            _ if self.covered => {}
            (Move::Place(chosen), Stage::Placing { placing, .. }) => {
                // A friend would know the fleet that this device last played with.
                let last = (step.last_fleet).filter(|_| self.opponent.seating() == Seating::Alone);
                return (placing.apply(chosen, last, &mut step.dice)).map(Change::Reported);
            }
            (Move::Start, Stage::Placing { placing, first }) => {
                let (fleet, first) = (placing.draft().fleet()?, *first);
                return self.start(fleet, first, step.habits.unwrap_or(&Memory::default()));
            }
            (Move::Target(target), _) => return self.aim(target, step.aim_first),
            (Move::ClearAim, Stage::Battle(battle)) => battle.aim.clear(),
            (Move::Pass, _) => self.pass(),
            (Move::Place(_) | Move::Start, Stage::Battle(_))
            | (Move::ClearAim, Stage::Placing { .. }) => {}
        }
        Ok(Change::Quiet)
    }

    /// Ends placing: with the battle, or with a hand-over to the friend who places second.
    fn start(
        &mut self,
        fleet: Fleet,
        first: Option<Fleet>,
        habits: &Memory,
    ) -> Result<Change, Refusal> {
        let setup = fleet.setup();
        let fleets = match (&self.opponent, first) {
            (&Opponent::Computer(level), _) => {
                let own = ai::general::place(level, setup, habits, self.seed);
                [fleet, own.ok_or(Refusal::NoRoomForTheRest)?]
            }
            (Opponent::Friend(_) | Opponent::Online(_), Some(first)) => [first, fleet],
            (Opponent::Friend(_) | Opponent::Online(_), None) => {
                self.stage = Stage::placing(Draft::new(setup), Some(fleet));
                self.seat_next_player();
                return Ok(Change::Quiet);
            }
        };
        let starter = Side::ALL[Dice::stream(self.seed, COIN_STREAM).below(2)];
        let mut battle = Battle::new(Game::new(fleets, starter)?);
        // The hand-over screen shows the coin itself.
        battle.coin_in_air = self.opponent.seating() != Seating::HandOver;
        self.stage = Stage::Battle(Box::new(battle));
        self.seat_next_player();
        Ok(Change::CoinFlipped(starter))
    }

    /// Runs a gesture of the seated player, and fires the call if it completes one.
    fn aim(&mut self, target: Target, aim_first: bool) -> Result<Change, Refusal> {
        let seat = self.seat;
        let battle = match (self.phase(), self.under_way_mut()) {
            (Phase::Aiming, Some(battle)) => battle,
            // The screen says that the game is over, and a refusal would cover the scores.
            (Phase::Over, _) => return Ok(Change::Quiet),
            _ => return Err(CallError::OutOfTurn.into()),
        };
        match (battle.aim).take(battle.game.exchange(), seat, target, aim_first)? {
            Aiming::Changed(report) => Ok(Change::Reported(report)),
            Aiming::Call(cells) => {
                battle.game.call(seat, &cells)?;
                battle.aim.clear();
                Ok(self.beat())
            }
        }
    }

    fn switch_seating(&mut self) {
        if let (false, Opponent::Friend(friends)) = (self.is_finished(), &mut self.opponent) {
            friends.face_up ^= true;
            self.cover_secrets();
        }
    }

    fn pass(&mut self) {
        if self.awaits_pass() {
            self.change_seat();
            self.covered = true;
        }
    }

    fn change_seat(&mut self) {
        self.seat = self.seat.other();
        if let Some(battle) = self.under_way_mut() {
            battle.odds_wanted = false;
        }
    }

    /// Shows the next thing, now that the pause before it has passed.
    pub fn beat(&mut self) -> Change {
        match (self.next_beat(), self.under_way_mut()) {
            (Some(Beat::CoinLands), Some(battle)) => battle.coin_in_air = false,
            (Some(Beat::NewTurn | Beat::SameSalvo), Some(battle)) => {
                let shot = battle.draw_next();
                return shot.map_or(Change::Quiet, |(side, shot)| Change::Shot(side, shot));
            }
            (Some(Beat::ChangeSeat), _) => self.change_seat(),
            (None, _) | (_, None) => {}
        }
        Change::Quiet
    }

    /// Showing the odds marks the game as assisted for good.
    pub fn toggle_odds(&mut self) {
        let playing = matches!(self.phase(), Phase::Aiming | Phase::Waiting) && !self.is_finished();
        if let Some(battle) = self.under_way_mut().filter(|_| playing) {
            battle.odds_wanted = !battle.odds_wanted;
            battle.assisted = true;
        }
    }

    pub fn take_odds(&mut self, view: View, odds: Rc<Odds>) {
        if let Some(battle) = self.under_way_mut() {
            battle.odds = Some((view, odds));
        }
    }

    /// Makes the computer's call, and says whether it was legal.
    pub fn take_call(&mut self, cells: &[Cell]) -> bool {
        let battle = self.under_way_mut();
        battle.is_some_and(|battle| battle.game.call(Side::Two, cells).is_ok())
    }

    pub fn resign(&mut self, side: Side) {
        if let Some(battle) = self.under_way_mut()
            && battle.game.resign(side).is_ok()
        {
            battle.aim.clear();
            battle.draw_all();
            self.covered = false;
        }
    }

    /// Dates a game that has just ended, and gives its entry for the history, once.
    pub fn conclude(&mut self, now: u64) -> Option<Entry> {
        let finished = self.is_finished();
        let battle = (self.under_way_mut()).filter(|battle| finished && battle.ended.is_none())?;
        battle.ended = Some(now);
        battle.odds_wanted = false;
        battle.result_unseen = true;
        self.entry()
    }

    /// Call while the game is on screen.
    pub fn note_seen(&mut self) {
        let over = self.phase() == Phase::Over;
        if let Some(battle) = self.under_way_mut().filter(|_| over) {
            battle.result_unseen = false;
        }
    }
}
