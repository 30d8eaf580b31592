//! One game at the table, from the first ship placed to the last shot.

use super::{
    Battle, Beat, Event, Moment, Opponent, Phase, Placing, Remark, Salt, Seal, history::Entry,
};
use crate::{
    ai::{self, Memory},
    rules::{CallError, Cell, Dice, Draft, Game, Rules, Side},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Placing(Placing),
    Battle(Box<Battle>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    pub opponent: Opponent,
    /// Decides the coin flip and all that the computer does.
    pub seed: u64,
    pub salt: Salt,
    pub stage: Stage,
    /// Whose side of the case is shown.
    pub seat: Side,
    /// The hand-over screen hides both fleets.
    pub covered: bool,
}

/// The stream of the game's seed that flips the coin, apart from those that the computer rolls.
const COIN_STREAM: u64 = u64::MAX;

impl Sitting {
    pub fn new(rules: Rules, opponent: Opponent, moment: Moment) -> Self {
        let stage = Stage::Placing(Placing::new(rules, Draft::default(), None));
        Self {
            covered: false,
            ..Self::resume(opponent, moment.seed, moment.salt, stage)
        }
    }

    /// Takes a game up again. Between friends anyone may be looking, so secrets start covered.
    pub fn resume(opponent: Opponent, seed: u64, salt: Salt, stage: Stage) -> Self {
        let friends = opponent.level().is_none();
        let (seat, covered) = match &stage {
            Stage::Placing(placing) => (placing.side(), friends),
            Stage::Battle(battle) if friends => match battle.game.to_move() {
                Some(side) => (side, opponent.hands_over()),
                None => (
                    battle.game.outcome().map_or(Side::One, |end| end.winner),
                    false,
                ),
            },
            Stage::Battle(_) => (Side::One, false),
        };
        Self {
            opponent,
            seed,
            salt,
            stage,
            seat,
            covered,
        }
    }

    /// Covers a friend's secrets on the way back from another screen.
    pub(super) fn cover_secrets(&mut self) {
        if self.opponent.level().is_none() {
            self.battle_mut().into_iter().for_each(Battle::draw_all);
            *self = Self::resume(
                self.opponent.clone(),
                self.seed,
                self.salt,
                self.stage.clone(),
            );
        }
    }

    pub fn rules(&self) -> Rules {
        match &self.stage {
            Stage::Placing(placing) => placing.rules,
            Stage::Battle(battle) => battle.game.rules(),
        }
    }

    pub const fn placing(&self) -> Option<&Placing> {
        match &self.stage {
            Stage::Placing(placing) => Some(placing),
            Stage::Battle(_) => None,
        }
    }

    pub fn battle(&self) -> Option<&Battle> {
        match &self.stage {
            Stage::Placing(_) => None,
            Stage::Battle(battle) => Some(battle),
        }
    }

    pub(super) fn battle_mut(&mut self) -> Option<&mut Battle> {
        match &mut self.stage {
            Stage::Placing(_) => None,
            Stage::Battle(battle) => Some(battle),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.battle()
            .is_some_and(|battle| battle.game.outcome().is_some())
    }

    /// Whether leaving it for a new game would lose anything.
    pub fn is_worth_keeping(&self) -> bool {
        match self.placing() {
            Some(placing) => placing.first.is_some() || placing.draft != Draft::default(),
            None => !self.is_finished(),
        }
    }

    pub fn phase(&self) -> Phase {
        match self.battle() {
            _ if self.covered => Phase::Handover,
            None => Phase::Placing,
            Some(_) if self.next_beat().is_some() => Phase::Waiting,
            Some(battle) => match battle.game.to_move() {
                None => Phase::Over,
                Some(side) if side == self.seat => Phase::Aiming,
                Some(_) => Phase::Waiting,
            },
        }
    }

    /// Whose shots are being called or drawn, once the coin has landed.
    pub fn shooter(&self) -> Option<Side> {
        let battle = self.battle().filter(|battle| !battle.coin_in_air)?;
        match battle.undrawn() {
            Some((side, ..)) => Some(side),
            None if self.opponent.level().is_none() => battle.game.to_move().map(|_| self.seat),
            None => battle.game.to_move(),
        }
    }

    /// Whether the shooter has seen the result, and the device is due to change hands.
    pub fn awaits_pass(&self) -> bool {
        self.opponent.hands_over() && self.phase() == Phase::Waiting && self.next_beat().is_none()
    }

    pub fn seal(&self) -> Option<Seal> {
        let battle = self.opponent.level().and(self.battle())?;
        let over = self.phase() == Phase::Over;
        Some(Seal::of(battle.game.fleet(Side::Two), self.salt, over))
    }

    /// The finished game, as the history keeps it.
    pub fn entry(&self) -> Option<Entry> {
        let battle = self.battle().filter(|_| self.is_finished())?;
        Some(Entry {
            opponent: self.opponent.clone(),
            record: battle.game.record(),
            salt: self.salt,
            assisted: battle.assisted,
            ended: battle.ended.unwrap_or_default(),
        })
    }

    /// Ends placing: with the battle, or with a hand-over to the friend who places second.
    pub(super) fn start(&mut self, memory: &Memory, events: &mut Vec<Event>) -> Result<(), Remark> {
        let Some(placing) = self.placing().filter(|_| !self.covered) else {
            return Ok(());
        };
        let (rules, fleet) = (
            placing.rules,
            placing.draft.fleet().map_err(Remark::BadFleet)?,
        );
        let fleets = match (self.opponent.level(), placing.first) {
            (Some(level), _) => Some([fleet, ai::place(level, rules, memory, self.seed)]),
            (None, first) => first.map(|first| [first, fleet]),
        };
        let stage = match fleets {
            None => Stage::Placing(Placing::new(rules, Draft::default(), Some(fleet))),
            Some(fleets) => {
                let starter = Side::ALL[Dice::stream(self.seed, COIN_STREAM).below(2)];
                let game = Game::new(rules, fleets, starter).map_err(Remark::BadFleet)?;
                let mut battle = Battle::new(game);
                // The hand-over screen shows the coin itself.
                battle.coin_in_air = !self.opponent.hands_over();
                events.push(Event::CoinFlipped(starter));
                Stage::Battle(Box::new(battle))
            }
        };
        *self = Self::resume(self.opponent.clone(), self.seed, self.salt, stage);
        Ok(())
    }

    /// Runs a gesture of the seated player, and fires the call if it completes one.
    pub(super) fn aim(
        &mut self,
        gesture: impl FnOnce(&mut Battle, Side) -> Result<Vec<Cell>, Remark>,
        events: &mut Vec<Event>,
    ) -> Result<(), Remark> {
        let (seat, phase) = (self.seat, self.phase());
        let battle = match (phase, self.battle_mut()) {
            (Phase::Aiming, Some(battle)) => battle,
            (Phase::Over, _) => return Err(Remark::BadCall(CallError::GameOver)),
            _ => return Err(Remark::BadCall(CallError::OutOfTurn)),
        };
        let cells = gesture(battle, seat)?;
        battle.game.call(seat, &cells).map_err(Remark::BadCall)?;
        battle.aimed.clear();
        self.beat(events);
        Ok(())
    }

    pub(super) fn resign(&mut self, side: Side) {
        if let Some(battle) = self.battle_mut()
            && battle.game.resign(side).is_ok()
        {
            battle.aimed.clear();
            battle.draw_all();
            self.covered = false;
        }
    }

    pub(super) fn pass(&mut self) {
        if self.awaits_pass() {
            self.change_seat();
            self.covered = true;
        }
    }

    fn change_seat(&mut self) {
        self.seat = self.seat.other();
        if let Some(battle) = self.battle_mut() {
            battle.odds_wanted = false;
        }
    }

    pub fn next_beat(&self) -> Option<Beat> {
        let battle = self.battle()?;
        if battle.coin_in_air {
            return Some(Beat::CoinLands);
        }
        let seat_due =
            self.opponent.is_face_up() && battle.game.to_move() == Some(self.seat.other());
        let shot = battle.undrawn().map(|(_, _, beat)| beat);
        shot.or(seat_due.then_some(Beat::ChangeSeat))
    }

    pub(super) fn beat(&mut self, events: &mut Vec<Event>) {
        match (self.next_beat(), self.battle_mut()) {
            (Some(Beat::CoinLands), Some(battle)) => battle.coin_in_air = false,
            (Some(Beat::NewTurn | Beat::SameSalvo), Some(battle)) => {
                events.extend(
                    battle
                        .draw_next()
                        .map(|(side, shot)| Event::Shot(side, shot)),
                );
            }
            (Some(Beat::ChangeSeat), _) => self.change_seat(),
            _ => {}
        }
    }
}
