use super::{Fleet, FleetError, Record, Shot, View};
use crate::rules::{Cell, Outcome, Rules, Side, general};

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

impl CallError {
    pub(super) const fn of(error: general::CallError) -> Self {
        use general::CallError::*;
        match error {
            GameOver => Self::GameOver,
            OutOfTurn => Self::OutOfTurn,
            WrongCount { due, given } => Self::WrongCount { due, given },
            // Classic's sea is the whole grid, so only a repeat closes a cell.
            Repeated(cell) | OffSea(cell) | Land(cell) => Self::Repeated(cell),
            Doubled(cell) => Self::Doubled(cell),
            // It has no weapons, so a call of one has none of the cells that are due.
            NoWeapon(_) | NoLine | OutOfReach(_) => Self::WrongCount { due: 1, given: 0 },
        }
    }
}

/// A battle, from the coin flip to the last shot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    general: general::Game,
    fleets: [Fleet; 2],
    views: [View; 2],
}

impl Game {
    /// A battle between two fleets, in which `starter` won the coin flip.
    pub fn new(rules: Rules, fleets: [Fleet; 2], starter: Side) -> Result<Self, FleetError> {
        let game = general::Game::new(Self::checked(rules, fleets)?, starter);
        Ok(Self::of(game.map_err(FleetError::of)?, fleets))
    }

    pub(super) fn checked(
        rules: Rules,
        fleets: [Fleet; 2],
    ) -> Result<[general::Fleet; 2], FleetError> {
        fleets.iter().try_for_each(|fleet| fleet.obeys(rules))?;
        Ok(fleets.map(|fleet| fleet.general(rules)))
    }

    /// The front of a game between these fleets.
    pub(super) fn of(general: general::Game, fleets: [Fleet; 2]) -> Self {
        let exchange = general.exchange();
        let views = Side::ALL.map(|side| {
            let mut view = View::new(exchange.setup().rules);
            for &shot in exchange.view(side).shots() {
                view.note(Shot::of(shot));
            }
            view
        });
        Self {
            general,
            fleets,
            views,
        }
    }

    /// The rules in play.
    pub const fn rules(&self) -> Rules {
        self.views[0].rules()
    }

    /// Who won the coin flip.
    pub const fn starter(&self) -> Side {
        self.general.exchange().starter()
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
        self.general.exchange().to_move()
    }

    /// The result, once the game has ended.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.general.exchange().outcome()
    }

    /// How many cells the next call takes: 0 once the game has ended.
    pub fn shots_due(&self) -> usize {
        self.general.exchange().shots_due()
    }

    /// Calls cells for `side`, and returns the shots that were answered.
    pub fn call(&mut self, side: Side, cells: &[Cell]) -> Result<&[Shot], CallError> {
        let view = &mut self.views[side.index()];
        let earlier = view.shots().len();
        for &shot in self
            .general
            .call(side, &cells.into())
            .map_err(CallError::of)?
        {
            view.note(Shot::of(shot));
        }
        Ok(&view.shots()[earlier..])
    }

    /// Whether [`Game::call`] would take this call.
    pub fn check(&self, side: Side, cells: &[Cell]) -> Result<(), CallError> {
        self.general
            .exchange()
            .check(side, &cells.into())
            .map_err(CallError::of)
    }

    /// Ends the game with a loss for `side`, on either side's turn.
    pub fn resign(&mut self, side: Side) -> Result<(), CallError> {
        self.general.resign(side).map_err(CallError::of)
    }

    /// Every call so far, in order.
    pub fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        self.general.exchange().turns().map(|turn| Turn {
            side: turn.side,
            call: turn.call.cells(),
            shots: &self.view(turn.side).shots()[turn.earlier..][..turn.shots.len()],
            earlier: turn.earlier,
        })
    }

    /// All that is needed to replay the game.
    pub fn record(&self) -> Record {
        let record = self.general.record();
        Record {
            rules: self.rules(),
            fleets: self.fleets,
            starter: record.starter,
            calls: record
                .calls
                .iter()
                .map(|call| call.cells().into())
                .collect(),
            resigned: record.resigned,
        }
    }
}
