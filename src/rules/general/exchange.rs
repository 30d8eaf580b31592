use super::{Answer, Due, Fleet, Setup, Shot, TellError, View};
use crate::rules::{Cell, Ending, Outcome, Rule, Side};

/// One call and its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn<'a> {
    /// Who called.
    pub side: Side,
    /// The cells called, with any that the end of the game left unanswered.
    pub call: &'a [Cell],
    /// The shots that were answered.
    pub shots: &'a [Shot],
    /// How many shots this side had made before.
    pub earlier: usize,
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
}

/// Why answers were refused. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    /// No call awaits them.
    #[error("no call awaits these answers")]
    NoCall,
    /// They are not one for each cell, up to the shot that ends the game.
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
    /// Every cell called, by either side.
    called: Vec<Cell>,
    /// For each answered turn, who called and where its cells end in `called`.
    turns: Vec<(Side, usize)>,
    state: State,
}

impl Exchange {
    /// A battle in which `starter` won the coin flip.
    pub const fn new(setup: Setup, starter: Side) -> Self {
        Self {
            starter,
            views: [View::new(setup), View::new(setup)],
            called: Vec::new(),
            turns: Vec::new(),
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
    pub fn awaiting(&self) -> Option<(Side, &[Cell])> {
        match self.state {
            State::Awaiting(side) => Some((side, &self.called[self.answered()..])),
            State::ToCall(_) | State::Over(_) => None,
        }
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
            }),
        }
    }

    /// Whether [`Exchange::call`] would take this call.
    pub fn check(&self, side: Side, cells: &[Cell]) -> Result<(), CallError> {
        self.due(side)?.check(cells)
    }

    /// Calls cells for `side`. The call then awaits its answers.
    pub fn call(&mut self, side: Side, cells: &[Cell]) -> Result<(), CallError> {
        self.check(side, cells)?;
        self.called.extend_from_slice(cells);
        self.state = State::Awaiting(side);
        Ok(())
    }

    /// Answers the waiting call, cell by cell up to any shot that ends the game, and returns the
    /// shots. Only the answers' form is checked, not that a fleet could give them.
    pub fn answer(&mut self, answers: &[Answer]) -> Result<&[Shot], AnswerError> {
        let (side, call) = self.awaiting().ok_or(AnswerError::NoCall)?;
        let mut view = self.view(side).clone();
        let earlier = view.shots().len();
        let mut due = call.len();
        for (&cell, &answer) in call.iter().zip(answers) {
            view.tell(Shot { cell, answer })?;
            if view.is_all_sunk() {
                due = view.shots().len() - earlier;
                break;
            }
        }
        let given = answers.len();
        if given != due {
            return Err(AnswerError::WrongCount { due, given });
        }
        self.views[side.index()] = view;
        Ok(self.end_turn(side, earlier))
    }

    /// Answers the call that `side` has just made, from the other's fleet.
    pub(super) fn answer_from(&mut self, side: Side, fleet: &Fleet) -> &[Shot] {
        let call = &self.called[self.answered()..];
        let view = &mut self.views[side.index()];
        let earlier = view.shots().len();
        for &cell in call {
            let answer = Answer::of(fleet, view.tried(), cell);
            view.note(Shot { cell, answer });
            if view.is_all_sunk() {
                break;
            }
        }
        self.end_turn(side, earlier)
    }

    fn end_turn(&mut self, side: Side, earlier: usize) -> &[Shot] {
        let view = &self.views[side.index()];
        let shots = &view.shots()[earlier..];
        let hit = shots.iter().any(|shot| shot.answer.is_hit());
        self.turns.push((side, self.called.len()));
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
        self.called.truncate(self.answered());
        self.state = State::Over(Outcome {
            winner: side.other(),
            ending: Ending::Resigned,
        });
        Ok(())
    }

    /// Every answered call so far, in order.
    pub fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        let (mut made, mut start) = ([0; 2], 0);
        self.turns.iter().map(move |&(side, end)| {
            let call = &self.called[std::mem::replace(&mut start, end)..end];
            let earlier = made[side.index()];
            made[side.index()] += call.len();
            let since = &self.view(side).shots()[earlier..];
            Turn {
                side,
                call,
                shots: &since[..call.len().min(since.len())],
                earlier,
            }
        })
    }

    /// How many of the cells called belong to answered turns.
    fn answered(&self) -> usize {
        self.turns.last().map_or(0, |&(_, end)| end)
    }
}
