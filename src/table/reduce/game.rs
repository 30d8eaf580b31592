//! The reducer's part for the game at the table.

use std::rc::Rc;

use crate::{
    ai::Level,
    rules::{Dice, Rules, Side},
    table::{
        Beat, Dialog, Event, Job, Moment, Move, Opponent, Question, Remark, Reply, Route, Sitting,
        Stage, State,
    },
};

impl State {
    pub(super) fn play(&mut self, moment: Moment, events: &mut Vec<Event>) {
        if self.sitting.as_ref().is_some_and(Sitting::is_worth_keeping) {
            self.dialog = Some(Dialog::Ask(Question::NewGame));
        } else {
            self.sit_down(
                self.settings.rules,
                self.settings.opponent(),
                moment,
                events,
            );
        }
    }

    pub(super) fn rematch(&mut self, moment: Moment, events: &mut Vec<Event>) {
        if let Some(last) = self.sitting.take_if(|sitting| sitting.is_finished()) {
            self.sit_down(last.rules(), last.opponent, moment, events);
        }
    }

    fn sit_down(
        &mut self,
        rules: Rules,
        opponent: Opponent,
        moment: Moment,
        events: &mut Vec<Event>,
    ) {
        self.drop_passing_notices();
        self.go(Route::Menu, events);
        self.sitting = Some(Sitting::new(rules, opponent, moment));
        self.route = Route::Game;
    }

    pub(super) fn make_move(&mut self, step: Move, moment: Moment, events: &mut Vec<Event>) {
        self.following = false;
        self.remark = self.try_move(step, moment, events).err();
        events.extend(self.remark.clone().map(Event::Remark));
    }

    /// The error is anything that there is to say, whether or not the move was refused.
    fn try_move(
        &mut self,
        step: Move,
        moment: Moment,
        events: &mut Vec<Event>,
    ) -> Result<(), Remark> {
        let habits = (step == Move::Start).then(|| self.habits());
        let Some(sitting) = self.sitting.as_mut().filter(|_| self.route == Route::Game) else {
            return Ok(());
        };
        let against_computer = sitting.opponent.level().is_some();
        match step {
            Move::Uncover => sitting.covered = false,
            _ if sitting.covered => {}
            Move::Place(step) => {
                if let Stage::Placing(placing) = &mut sitting.stage {
                    // A friend would know the fleet that this device last played with.
                    let last = self.last_fleet.filter(|_| against_computer);
                    return Err(placing.apply(step, last, &mut Dice::new(moment.seed)));
                }
            }
            Move::Start => {
                sitting.start(&habits.unwrap_or_default(), events)?;
                if let Some(battle) = sitting.battle().filter(|_| against_computer) {
                    self.last_fleet = Some(*battle.game.fleet(Side::One));
                }
            }
            Move::Pick { cell, by_touch } => {
                let aim_first = by_touch && self.settings.aim_first;
                sitting.aim(|battle, side| battle.pick(side, cell, aim_first), events)?;
            }
            Move::PickOwnGrid => sitting.aim(|_, _| Err(Remark::OwnGrid), events)?,
            Move::Type(text) => sitting.aim(|battle, side| battle.typed(side, &text), events)?,
            Move::Fire => sitting.aim(|battle, _| Ok(battle.aimed.clone()), events)?,
            Move::ClearAim => {
                if let Some(battle) = sitting.battle_mut() {
                    battle.aimed.clear();
                }
            }
            Move::ToggleOdds => {
                if let Some(battle) = sitting
                    .battle_mut()
                    .filter(|battle| battle.game.outcome().is_none())
                {
                    battle.odds_wanted = !battle.odds_wanted;
                    if !std::mem::replace(&mut battle.assisted, true) {
                        return Err(Remark::Assisted);
                    }
                }
            }
            Move::Pass => sitting.pass(),
        }
        Ok(())
    }

    pub(super) fn beat(&mut self, events: &mut Vec<Event>) {
        if let Some(sitting) = &mut self.sitting {
            sitting.beat(events);
            self.remark = None;
        }
    }

    /// Takes a reply, unless it is for a game or a turn that has been left behind.
    pub(super) fn take_reply(&mut self, job: &Job, reply: Reply) {
        let due = self.job().as_ref() == Some(job);
        let battle = self.sitting.as_mut().and_then(Sitting::battle_mut);
        match (reply, &mut self.review, battle) {
            (Reply::Odds(odds), Some(review), _) => review.take_odds(&job.view(), Rc::from(odds)),
            (Reply::Odds(odds), None, Some(battle)) => {
                battle.odds = Some((job.view(), Rc::from(odds)))
            }
            (Reply::Call(cells), _, Some(battle)) if due => {
                // A refused call leaves the job due, and so it is asked again.
                let moved = battle.game.call(Side::Two, &cells).is_ok();
                self.following = self.following && !moved;
            }
            _ => {}
        }
    }

    pub(super) fn resign(&mut self, side: Side, moment: Moment, events: &mut Vec<Event>) {
        if let Some(sitting) = &mut self.sitting {
            sitting.resign(side);
            self.remark = None;
            self.wrap_up(moment, events);
        }
    }

    /// What follows from any action: pauses that are turned off, and the end of a game.
    pub(super) fn settle(&mut self, moment: Moment, events: &mut Vec<Event>) {
        // Face up, the shooter must still see the result before the grids change places.
        while self.settings.instant
            && self
                .next_beat()
                .is_some_and(|beat| beat != Beat::ChangeSeat)
        {
            self.beat(events);
        }
        self.wrap_up(moment, events);
    }

    /// Dates a game that has just ended, lets the Admiral learn from it, and files it.
    fn wrap_up(&mut self, moment: Moment, events: &mut Vec<Event>) {
        let Some(sitting) = self
            .sitting
            .as_mut()
            .filter(|sitting| sitting.is_finished())
        else {
            return;
        };
        let learns =
            self.settings.admiral_learns && sitting.opponent.level() == Some(Level::Admiral);
        let Some(battle) = sitting.battle_mut().filter(|battle| battle.ended.is_none()) else {
            return;
        };
        battle.ended = Some(moment.now);
        battle.odds_wanted = false;
        if learns {
            let game = &battle.game;
            let incoming: Vec<_> = game
                .view(Side::One)
                .shots()
                .iter()
                .map(|shot| shot.cell)
                .collect();
            let [revealed, own] = Side::ALL.map(|side| Some(*game.fleet(side)));
            Rc::make_mut(&mut self.memory).learn(game.rules(), revealed, own, &incoming);
        }
        Rc::make_mut(&mut self.unfiled).extend(sitting.entry());
        self.file(events);
    }
}
