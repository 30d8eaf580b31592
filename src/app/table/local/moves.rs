//! All that changes a game.

use std::rc::Rc;

use super::{Battle, LocalGame, Stage};
use crate::{
    ai::{self, Level, Memory},
    app::{
        record::{Entry, Opponent, Seating},
        table::{Aiming, Beat, Change, Move, MoveContext, Phase, Refusal, Target},
    },
    rules::{
        Dice, Side,
        general::{CallError, Draft, Fleet, Game},
    },
    worker::Reply,
};

/// The stream of the game's seed that flips the coin, apart from those that the computer rolls.
const COIN_STREAM: u64 = u64::MAX;

impl LocalGame {
    pub(in crate::app::table) fn make(
        &mut self,
        chosen: Move,
        context: MoveContext<'_>,
    ) -> Result<Change, Refusal> {
        let (
            MoveContext {
                moment, settings, ..
            },
            alone,
        ) = (context, self.opponent.seating() == Seating::Alone);
        match (chosen, &mut self.stage) {
            (Move::Uncover, _) => self.covered = false,
            (Move::SwitchSeating, _) => self.switch_seating(),
            (Move::Resign(side), _) => self.resign(side),
            _ if self.covered => {}
            (Move::Place(chosen), Stage::Placing { placing, .. }) => {
                // A friend would know the fleet that this device last played with.
                let last = context.last_fleet.filter(|_| alone);
                return (placing.apply(chosen, last, &mut Dice::new(moment.seed)))
                    .map(Change::Confirmed);
            }
            (Move::Start, Stage::Placing { placing, first }) => {
                let (fleet, first) = (placing.draft().fleet()?, *first);
                return self.start(fleet, first, context.habits.unwrap_or(&Memory::default()));
            }
            (Move::Target(target), _) => return self.aim(target, settings.aim_first),
            (Move::ClearAim, Stage::Battle(battle)) => battle.aim.clear(),
            (Move::ToggleOdds, Stage::Battle(battle)) => {
                if battle.game.exchange().outcome().is_none() {
                    (battle.odds_wanted, battle.assisted) = (!battle.odds_wanted, true);
                }
            }
            (Move::Rematch, _) => {
                if self.is_finished() {
                    let setup = settings.choices.rematch_setup(self.setup(), moment.seed);
                    *self = self.rematch(setup, moment.seed, moment.salt);
                }
            }
            (Move::Pass, _) => self.pass(),
            (Move::Place(_) | Move::Start, Stage::Battle(_))
            | (Move::ClearAim | Move::ToggleOdds, Stage::Placing { .. })
            | (Move::HuntOn | Move::Solve(_), _) => {}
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
                // The Admiral hides by what it has learnt, in a mission too.
                let mission = self.mission.filter(|_| level != Level::Admiral);
                let own = (mission.and_then(|it| it.fleet(self.seed)?.under(setup).ok()))
                    .or_else(|| ai::general::place(level, setup, habits, self.seed));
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
        battle.playhead.coin_in_air = self.opponent.seating() != Seating::HandOver;
        self.stage = Stage::Battle(Box::new(battle));
        self.seat_next_player();
        Ok(Change::CoinFlipped(starter))
    }

    /// Runs a gesture of the seated player, and fires the call if it completes one.
    fn aim(&mut self, target: Target, aim_first: bool) -> Result<Change, Refusal> {
        let (shown, battle) =
            (self.battle().zip(self.under_way_mut())).ok_or(CallError::OutOfTurn)?;
        // The screen says that the game is over, and a refusal would cover the scores.
        if shown.phase == Phase::Over {
            return Ok(Change::Quiet);
        }
        match battle.aim.take(shown.due()?, target, aim_first)? {
            Aiming::Changed(done) => Ok(Change::Confirmed(done)),
            Aiming::Call(call) => {
                battle.game.call(shown.side(), &call)?;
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
        if self.battle().is_some_and(|battle| battle.awaits_pass) {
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

    pub(in crate::app::table) fn beat(&mut self) -> Change {
        let (seat, hands_over) = (self.seat, self.opponent.seating() == Seating::HandOver);
        match (
            self.battle().and_then(|battle| battle.next_beat),
            self.under_way_mut(),
        ) {
            (Some(Beat::ChangeSeat), _) => self.change_seat(),
            (Some(_), Some(Battle { playhead, game, .. })) => {
                let change = playhead.advance(game.exchange());
                let ends_turn = hands_over && game.exchange().to_move() != Some(seat);
                playhead.shot_in_air |= ends_turn && change != Change::Quiet;
                return change;
            }
            (None, _) | (_, None) => {}
        }
        Change::Quiet
    }

    pub(in crate::app::table) fn take_reply(&mut self, reply: Reply) {
        match (self.seat, self.under_way_mut(), reply) {
            // A call that is refused leaves the job due, and so it is asked for again.
            (_, Some(battle), Reply::Call(call)) => _ = battle.game.call(Side::Two, &call),
            (seat, Some(battle), Reply::Odds(odds)) => {
                battle.odds = Some((battle.playback().view(seat), Rc::from(odds)))
            }
            _ => {}
        }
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
    pub(in crate::app::table) fn conclude(&mut self, now: u64) -> Option<Entry> {
        let finished = self.is_finished();
        let battle = (self.under_way_mut()).filter(|battle| finished && battle.ended.is_none())?;
        battle.ended = Some(now);
        battle.odds_wanted = false;
        battle.result_unseen = true;
        self.entry()
    }

    /// Call while the game is on screen.
    pub(in crate::app::table) fn note_seen(&mut self) {
        let over = self
            .battle()
            .is_some_and(|battle| battle.phase == Phase::Over);
        if let Some(battle) = self.under_way_mut().filter(|_| over) {
            battle.result_unseen = false;
        }
    }
}
