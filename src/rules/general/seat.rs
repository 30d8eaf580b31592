use super::{Answer, AnswerError, CallError, Exchange, Fleet, Shot};
use crate::rules::{Cell, Side};

/// A battle as one player knows it: the exchange, and their own fleet.
///
/// ```
/// use battleship::rules::Side;
/// use battleship::rules::general::{Fleet, Preset, Seat};
///
/// let fleet = Fleet::parse(Preset::Pond.setup(0), "A1:A3 C1:C2 E1:E2")?;
/// let [mut one, mut two] = Side::ALL.map(|side| Seat::new(side, fleet, Side::One));
/// let call = ["A2".parse()?];
/// one.call(&call)?;
/// let answers = two.answer(&call)?;
/// one.take_answers(&answers)?;
/// assert_eq!(one.exchange(), two.exchange());
/// assert_eq!(one.fleet(), &fleet);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The other fleet is not in it, so asking for that does not compile:
///
/// ```compile_fail,E0061
/// fn peek(seat: &battleship::rules::general::Seat) {
///     seat.fleet(seat.side().other());
/// }
/// ```
///
/// ```compile_fail,E0599
/// fn peek(seat: &battleship::rules::general::Seat) {
///     seat.exchange().view(seat.side()).fleet();
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub(super) side: Side,
    pub(super) fleet: Fleet,
    pub(super) exchange: Exchange,
}

impl Seat {
    /// The seat of `side` before the first call, in a battle of its fleet's setup.
    pub const fn new(side: Side, fleet: Fleet, starter: Side) -> Self {
        Self {
            side,
            fleet,
            exchange: Exchange::new(fleet.setup(), starter),
        }
    }

    /// Whose seat it is.
    pub const fn side(&self) -> Side {
        self.side
    }

    /// That player's own fleet.
    pub const fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// What both players know.
    pub const fn exchange(&self) -> &Exchange {
        &self.exchange
    }

    /// Makes this player's call, which then awaits [`Seat::take_answers`].
    pub fn call(&mut self, cells: &[Cell]) -> Result<(), CallError> {
        self.exchange.call(self.side, cells)
    }

    /// Takes the other player's answers to that call, and returns the shots.
    pub fn take_answers(&mut self, answers: &[Answer]) -> Result<&[Shot], AnswerError> {
        self.exchange.answer(answers)
    }

    /// Takes the other player's call, and answers it from this player's fleet.
    pub fn answer(&mut self, cells: &[Cell]) -> Result<Vec<Answer>, CallError> {
        let caller = self.side.other();
        self.exchange.call(caller, cells)?;
        let shots = self.exchange.answer_from(caller, &self.fleet);
        Ok(shots.iter().map(|shot| shot.answer).collect())
    }

    /// Ends the game with a loss for `side`, who may be either player.
    pub fn resign(&mut self, side: Side) -> Result<(), CallError> {
        self.exchange.resign(side)
    }
}
