use super::{Call, CallError, Exchange, Fleet, FleetError, Record, Seat, Shot};
use crate::rules::{Ending, Side};

/// A battle at one device: an exchange with both fleets, so that each call is answered at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    fleets: [Fleet; 2],
    exchange: Exchange,
}

impl Game {
    /// A battle in the first fleet's setup, in which `starter` won the coin flip. The second fleet
    /// must be legal in that setup too.
    pub fn new([one, two]: [Fleet; 2], starter: Side) -> Result<Self, FleetError> {
        let setup = one.setup();
        let two = match two.setup() == setup {
            true => two,
            false => two.under(setup)?,
        };
        Ok(Self {
            fleets: [one, two],
            exchange: Exchange::new(setup, starter),
        })
    }

    /// What both players know.
    pub const fn exchange(&self) -> &Exchange {
        &self.exchange
    }

    /// What this player knows.
    pub fn seat(&self, side: Side) -> Seat {
        Seat {
            side,
            fleet: self.fleets[side.index()],
            exchange: self.exchange.clone(),
        }
    }

    /// Both fleets, in the order of [`Side::ALL`], once the game has ended.
    pub fn revealed(&self) -> Option<&[Fleet; 2]> {
        self.exchange.outcome().map(|_| &self.fleets)
    }

    /// Makes a call for `side`, and returns the shots that were answered.
    pub fn call(&mut self, side: Side, call: &Call) -> Result<&[Shot], CallError> {
        self.exchange
            .call_at(side, call, &self.fleets[side.other().index()])
    }

    /// Ends the game with a loss for `side`, on either side's turn.
    pub fn resign(&mut self, side: Side) -> Result<(), CallError> {
        self.exchange.resign(side)
    }

    /// All that is needed to replay the game.
    pub fn record(&self) -> Record {
        let exchange = &self.exchange;
        Record {
            fleets: self.fleets,
            starter: exchange.starter(),
            calls: exchange.turns().map(|turn| turn.call.clone()).collect(),
            resigned: (exchange.outcome())
                .filter(|outcome| outcome.ending == Ending::Resigned)
                .map(|outcome| outcome.winner.other()),
        }
    }
}
