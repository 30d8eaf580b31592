use super::{
    Arsenal, Call, Due, Fleet, Ping, Response, Setup, Shot, Stroke, TellError, View, Weapon,
    strokes::TurnReader,
};
use crate::rules::{Cell, Ending, Outcome, Rule, Side};

/// One call and its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn<'a> {
    /// Who called.
    pub side: Side,
    /// What was called, with any cells that the end of the game left unanswered.
    pub call: &'a Call,
    /// The shots that were answered.
    pub shots: &'a [Shot],
    /// What a sonar heard.
    pub ping: Option<Ping>,
    /// How many strokes this side had made before.
    pub earlier: usize,
}

impl<'a> Turn<'a> {
    /// Its strokes, in order.
    pub fn strokes(self) -> impl Iterator<Item = Stroke<'a>> {
        let Self {
            call, shots, ping, ..
        } = self;
        let (launch, stroke) = (call.launch(), move |launch, shots| Stroke {
            launch,
            shots,
            ping,
        });
        let plain = shots.chunks(1).filter(move |_| launch.is_none());
        (launch.map(|_| stroke(launch, shots)).into_iter())
            .chain(plain.map(move |shot| stroke(None, shot)))
    }

    /// How many there are.
    pub const fn stroke_count(self) -> usize {
        if self.call.launch().is_some() {
            1
        } else {
            self.shots.len()
        }
    }
}

/// Why a call or a resignation was refused. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CallError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The other side is to call, or a call awaits its answers.
    #[error("it is the other side's turn")]
    OutOfTurn,
    /// The call has too many or too few cells.
    #[error("{given} cells were called where the turn takes {due}")]
    WrongCount {
        /// How many the turn takes.
        due: usize,
        /// How many were called.
        given: usize,
    },
    /// The cell was called on an earlier turn.
    #[error("{0} has already been called")]
    Repeated(Cell),
    /// The cell is in the salvo twice.
    #[error("{0} is in the salvo twice")]
    Doubled(Cell),
    /// The cell is past the sea's last row or column.
    #[error("{0} is off the sea")]
    OffSea(Cell),
    /// The cell is land.
    #[error("{0} is land")]
    Land(Cell),
    /// The weapon has been used, has gone down, or was never given.
    #[error("no {0} is left")]
    NoWeapon(Weapon),
    /// A torpedo's ends are not those of a row or a column.
    #[error("a torpedo runs a whole row or column, such as E1:E10")]
    NoLine,
    /// All that the weapon would pass over is tried, or land.
    #[error("the {0} would reach no untried water")]
    OutOfReach(Weapon),
}

/// Why answers were refused. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    /// No call awaits them.
    #[error("no call awaits these answers")]
    NoCall,
    /// A sonar was answered with shots, or shots with a ping.
    #[error("a sonar takes a ping, and no other call does")]
    WrongKind,
    /// They are not one for each cell, up to the shot that stops the call.
    #[error("{given} answers were given where the call takes {due}")]
    WrongCount {
        /// How many the call takes.
        due: usize,
        /// How many were given.
        given: usize,
    },
    /// One of them has the wrong form.
    #[error(transparent)]
    Form(#[from] TellError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    ToCall(Side),
    /// This side has called, and has had no answer yet.
    Awaiting(Side),
    Over(Outcome),
}

/// All that both players know of a battle. It holds no fleet, so a call and its answers are two
/// steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exchange {
    starter: Side,
    views: [View; 2],
    /// Every call and who made it. The last may await its answers.
    calls: Vec<(Side, Call)>,
    state: State,
}

impl Exchange {
    /// A battle in which `starter` won the coin flip.
    pub const fn new(setup: Setup, starter: Side) -> Self {
        Self {
            starter,
            views: [View::new(setup), View::new(setup)],
            calls: Vec::new(),
            state: State::ToCall(starter),
        }
    }

    /// The setup in play.
    pub const fn setup(&self) -> Setup {
        self.views[0].setup()
    }

    /// Who won the coin flip.
    pub const fn starter(&self) -> Side {
        self.starter
    }

    /// What this side knows of the other's fleet.
    pub const fn view(&self, side: Side) -> &View {
        &self.views[side.index()]
    }

    /// Who is to call. Nobody is while a call awaits its answers, or once the game has ended.
    pub const fn to_move(&self) -> Option<Side> {
        match self.state {
            State::ToCall(side) => Some(side),
            State::Awaiting(_) | State::Over(_) => None,
        }
    }

    /// The call that awaits its answers, and who made it.
    pub fn awaiting(&self) -> Option<(Side, &Call)> {
        match self.state {
            State::Awaiting(side) => Some((side, &self.calls.last()?.1)),
            State::ToCall(_) | State::Over(_) => None,
        }
    }

    /// The weapons that this side has neither used nor lost.
    pub fn arsenal(&self, side: Side) -> Arsenal {
        Arsenal::unspent(self.setup().arming.sets(side), self.view(side))
            .afloat(self.view(side.other()))
    }

    /// The result, once the game has ended.
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.state {
            State::Over(outcome) => Some(outcome),
            State::ToCall(_) | State::Awaiting(_) => None,
        }
    }

    /// How many cells the next call takes: 0 if nobody is to call.
    pub fn shots_due(&self) -> usize {
        match self.to_move() {
            None => 0,
            Some(side) if self.setup().rules.has(Rule::Salvo) => {
                let own_afloat = self.view(side.other()).afloat().count();
                own_afloat.min(self.view(side).untried().len())
            }
            Some(_) => 1,
        }
    }

    /// The call that this side has to make, if it is to call.
    pub fn due(&self, side: Side) -> Result<Due<'_>, CallError> {
        match self.state {
            State::Over(_) => Err(CallError::GameOver),
            state if state != State::ToCall(side) => Err(CallError::OutOfTurn),
            _ => Ok(Due {
                view: self.view(side),
                shots: self.shots_due(),
                arsenal: self.arsenal(side),
            }),
        }
    }

    /// Whether [`Exchange::call`] would take this call.
    pub fn check(&self, side: Side, call: &Call) -> Result<(), CallError> {
        self.due(side)?.check(call)
    }

    /// Makes a call for `side`, which then awaits its answers.
    pub fn call(&mut self, side: Side, call: &Call) -> Result<(), CallError> {
        self.check(side, call)?;
        self.calls.push((side, call.clone()));
        self.state = State::Awaiting(side);
        Ok(())
    }

    /// Answers the waiting call, and returns the shots. Only the response's form is checked, not that
    /// a fleet could give it.
    pub fn answer(&mut self, response: &Response) -> Result<&[Shot], AnswerError> {
        let (side, call) = self.awaiting().ok_or(AnswerError::NoCall)?;
        let earlier = self.view(side).shots().len();
        self.views[side.index()] = self.view(side).answered(call, response)?;
        Ok(self.end_turn(side, earlier))
    }

    /// Makes a call for `side`, and answers it from the other's fleet.
    pub(super) fn call_at(
        &mut self,
        side: Side,
        call: &Call,
        fleet: &Fleet,
    ) -> Result<&[Shot], CallError> {
        self.call(side, call)?;
        let earlier = self.view(side).shots().len();
        self.views[side.index()].answer_from(call, fleet);
        Ok(self.end_turn(side, earlier))
    }

    fn end_turn(&mut self, side: Side, earlier: usize) -> &[Shot] {
        let view = &self.views[side.index()];
        let shots = &view.shots()[earlier..];
        let hit = shots.iter().any(|shot| shot.answer.is_hit());
        self.state = if view.is_all_sunk() {
            State::Over(Outcome {
                winner: side,
                ending: Ending::Sunk,
            })
        } else if hit && view.setup().rules.has(Rule::Again) {
            State::ToCall(side)
        } else {
            State::ToCall(side.other())
        };
        shots
    }

    /// Ends the game with a loss for `side`, on either side's turn. A waiting call is dropped.
    pub fn resign(&mut self, side: Side) -> Result<(), CallError> {
        if self.outcome().is_some() {
            return Err(CallError::GameOver);
        }
        self.calls.truncate(self.answered());
        self.state = State::Over(Outcome {
            winner: side.other(),
            ending: Ending::Resigned,
        });
        Ok(())
    }

    /// Every answered call so far, in order.
    pub fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        let mut readers = self.views.each_ref().map(TurnReader::new);
        let answered = self.calls[..self.answered()].iter();
        answered.map(move |(side, call)| readers[side.index()].read(*side, call))
    }

    /// How many calls have been answered.
    fn answered(&self) -> usize {
        self.calls.len() - usize::from(matches!(self.state, State::Awaiting(_)))
    }
}
