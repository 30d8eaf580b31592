use super::{Answer, Cell, CellSet, Fleet, FleetError, Record, Rule, Rules, Shot, View};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The owner of the first fleet.
    One,
    /// The owner of the second fleet.
    Two,
}

impl Side {
    /// Both players.
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// Its place in [`Side::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The loser's last ship sank.
    Sunk,
    /// The loser gave up.
    Resigned,
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Who won.
    pub winner: Side,
    /// How.
    pub ending: Ending,
}

/// One call and its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub enum CallError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The other side is to call.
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    ToMove(Side),
    Over(Outcome),
}

/// A battle, from the coin flip to the last shot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    fleets: [Fleet; 2],
    starter: Side,
    views: [View; 2],
    calls: Vec<(Side, Vec<Cell>)>,
    state: State,
}

impl Game {
    /// A battle between two fleets, in which `starter` won the coin flip.
    pub fn new(rules: Rules, fleets: [Fleet; 2], starter: Side) -> Result<Self, FleetError> {
        fleets.iter().try_for_each(|fleet| fleet.obeys(rules))?;
        Ok(Self {
            fleets,
            starter,
            views: [View::new(rules), View::new(rules)],
            calls: Vec::new(),
            state: State::ToMove(starter),
        })
    }

    /// The rules in play.
    pub const fn rules(&self) -> Rules {
        self.views[0].rules()
    }

    /// Who won the coin flip.
    pub const fn starter(&self) -> Side {
        self.starter
    }

    /// This side's own fleet. It is a secret from the other until the game ends.
    pub const fn fleet(&self, side: Side) -> &Fleet {
        &self.fleets[side.index()]
    }

    /// What this side knows of the other's fleet.
    pub const fn view(&self, side: Side) -> &View {
        &self.views[side.index()]
    }

    /// Who is to call, until the game ends.
    pub const fn to_move(&self) -> Option<Side> {
        match self.state {
            State::ToMove(side) => Some(side),
            State::Over(_) => None,
        }
    }

    /// The result, once the game has ended.
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.state {
            State::ToMove(_) => None,
            State::Over(outcome) => Some(outcome),
        }
    }

    /// How many cells the next call takes: 0 once the game has ended.
    pub fn shots_due(&self) -> usize {
        match self.to_move() {
            None => 0,
            Some(side) if self.rules().has(Rule::Salvo) => {
                let own_afloat = self.view(side.other()).afloat().count();
                own_afloat.min((!self.view(side).tried()).len())
            }
            Some(_) => 1,
        }
    }

    /// Calls cells for `side`, and returns the shots that were answered.
    pub fn call(&mut self, side: Side, cells: &[Cell]) -> Result<&[Shot], CallError> {
        self.check(side, cells)?;
        let rules = self.rules();
        let target = &self.fleets[side.other().index()];
        let view = &mut self.views[side.index()];
        let earlier = view.shots().len();
        self.calls.push((side, cells.to_vec()));
        for &cell in cells {
            let answer = Answer::of(target, rules, view.tried(), cell);
            view.note(Shot { cell, answer });
            if view.afloat().next().is_none() {
                self.state = State::Over(Outcome {
                    winner: side,
                    ending: Ending::Sunk,
                });
                break;
            }
            let again = rules.has(Rule::Again) && answer.is_hit();
            self.state = State::ToMove(if again { side } else { side.other() });
        }
        Ok(&view.shots()[earlier..])
    }

    /// Whether [`Game::call`] would take this call.
    pub fn check(&self, side: Side, cells: &[Cell]) -> Result<(), CallError> {
        if self.to_move().ok_or(CallError::GameOver)? != side {
            return Err(CallError::OutOfTurn);
        }
        let mut called = CellSet::EMPTY;
        for &cell in cells {
            if self.view(side).tried().contains(cell) {
                return Err(CallError::Repeated(cell));
            }
            if called.contains(cell) {
                return Err(CallError::Doubled(cell));
            }
            called.insert(cell);
        }
        let (due, given) = (self.shots_due(), cells.len());
        if given == due {
            Ok(())
        } else {
            Err(CallError::WrongCount { due, given })
        }
    }

    /// Ends the game with a loss for `side`, on either side's turn.
    pub fn resign(&mut self, side: Side) -> Result<(), CallError> {
        self.to_move().ok_or(CallError::GameOver)?;
        self.state = State::Over(Outcome {
            winner: side.other(),
            ending: Ending::Resigned,
        });
        Ok(())
    }

    /// Every call so far, in order.
    pub fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        let mut made = [0; 2];
        self.calls.iter().map(move |(side, call)| {
            let earlier = made[side.index()];
            made[side.index()] += call.len();
            let since = &self.view(*side).shots()[earlier..];
            Turn {
                side: *side,
                call,
                shots: &since[..call.len().min(since.len())],
                earlier,
            }
        })
    }

    /// All that is needed to replay the game.
    pub fn record(&self) -> Record {
        let mut record = Record::new(self.rules(), self.fleets, self.starter);
        record.calls = self.calls.iter().map(|(_, call)| call.clone()).collect();
        record.resigned = self
            .outcome()
            .filter(|outcome| outcome.ending == Ending::Resigned)
            .map(|outcome| outcome.winner.other());
        record
    }
}
