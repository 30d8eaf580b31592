use super::{AnswerError, Call, CallError, Danger, Exchange, Fleet, Response, Shot};
use crate::rules::Side;

/// A battle as one player knows it: the exchange, and their own fleet.
///
/// ```
/// use battleship::rules::Side;
/// use battleship::rules::general::{Fleet, Preset, Seat};
///
/// let fleet = Fleet::parse(Preset::Pond.setup(0), "A1:A3 C1:C2 E1:E2")?;
/// let [mut one, mut two] = Side::ALL.map(|side| Seat::new(side, fleet, Side::One));
/// let call = "A2".parse()?;
/// one.call(&call)?;
/// let response = two.answer(&call)?;
/// one.take_response(&response)?;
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

    /// How near this player's weapons are to going down.
    pub fn danger(&self) -> Danger {
        Danger::to(&self.fleet, self.exchange.view(self.side.other()))
    }

    /// Makes this player's call, which then awaits [`Seat::take_response`].
    pub fn call(&mut self, call: &Call) -> Result<(), CallError> {
        self.exchange.call(self.side, call)
    }

    /// Takes the other player's response to that call, and returns the shots.
    pub fn take_response(&mut self, response: &Response) -> Result<&[Shot], AnswerError> {
        self.exchange.answer(response)
    }

    /// Takes the other player's call, and answers it from this player's fleet.
    pub fn answer(&mut self, call: &Call) -> Result<Response, CallError> {
        let caller = self.side.other();
        let shots = self.exchange.call_at(caller, call, &self.fleet)?.to_vec();
        let used = call.launch().and(self.exchange.view(caller).uses().last());
        Ok(Response::of(&shots, used.and_then(|it| it.ping)))
    }

    /// Ends the game with a loss for `side`, who may be either player.
    pub fn resign(&mut self, side: Side) -> Result<(), CallError> {
        self.exchange.resign(side)
    }
}
