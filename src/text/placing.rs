//! Placing, and what the page says back to a move.

use super::{Text, capitalised};
use crate::{
    rules::{CallError, FleetError, Orientation, Placement, Ship},
    table::{Landing, Remark, call::TypingError},
};

phrases! {
    placing_hint => "Drag your ships onto the grid, or shuffle. Tap a placed ship to turn it.",
        "Træk dine skibe ud på pladen, eller bland. Tryk på et placeret skib for at dreje det.";
    fleet_ready => "Your fleet is ready. Drag a ship to move it, or tap it to turn it.",
        "Din flåde er klar. Træk et skib for at flytte det, eller tryk for at dreje det.";
    your_fleet => "Your fleet", "Din flåde";
    dock => "Dock", "Dok";
    placed(count: usize, all: usize) => "{count} of {all} placed", "{count} af {all} placeret";
    turn => "Turn", "Drej";
    shuffle => "Shuffle", "Bland";
    clear => "Clear", "Ryd";
    last_fleet => "Last fleet", "Som sidst";
    start => "Start battle", "Start slaget";
    done => "Done", "Færdig";
}

impl Text {
    pub(super) fn span(self, at: Placement) -> String {
        let (start, end) = (at.start(), at.end());
        say!(self, "{start:#} to {end:#}", "{start:#} til {end:#}")
    }

    pub fn ship_button(self, ship: Ship, at: Option<Placement>) -> String {
        let place = at.map_or(self.pick("in the dock", "i dokken").into(), |at| {
            self.span(at)
        });
        format!(
            "{}, {}, {place}",
            self.ship(ship),
            self.cell_count(ship.length().into())
        )
    }

    /// Where a ship held by the keys would land.
    pub fn hovering(self, landing: Landing, refusal: Option<Remark>) -> String {
        let place = landing
            .placement()
            .map(|at| self.span(at))
            .unwrap_or_default();
        let refusal = refusal
            .map(|remark| self.remark(&remark))
            .unwrap_or_default();
        format!("{}: {place}. {refusal}", self.ship(landing.ship))
    }

    pub fn remark(self, remark: &Remark) -> String {
        let the = |ship: &Ship| self.the_ship(*ship);
        let sentence = match remark {
            Remark::Selected(ship) => {
                let ship = the(ship);
                say!(self, "Tap a cell to put {ship} there.", "Tryk på et felt for at lægge {ship} der.")
            }
            Remark::Deselected(ship) => {
                let ship = the(ship);
                say!(self, "{ship} is no longer selected.", "{ship} er ikke længere valgt.")
            }
            Remark::Placed(at) => {
                let (ship, span) = (the(&at.ship()), self.span(*at));
                say!(self, "{ship} lies from {span}. Tap a ship to turn it.", "{ship} ligger fra {span}. Tryk på et skib for at dreje det.")
            }
            Remark::Turned { to, nudged } => {
                let (ship, span) = (the(&to.ship()), self.span(*to));
                let moved = if *nudged { self.pick(" and moved to fit", " og flyttet, så der er plads") } else { "" };
                say!(self, "{ship} was turned{moved}: {span}.", "{ship} er drejet{moved}: {span}.")
            }
            Remark::TurnedInDock(ship, orientation) => {
                let ship = the(ship);
                let way = match orientation {
                    Orientation::Horizontal => self.pick("horizontally", "vandret"),
                    Orientation::Vertical => self.pick("vertically", "lodret"),
                };
                say!(self, "{ship} will be placed {way}.", "{ship} bliver lagt {way}.")
            }
            Remark::Shuffled => self.pick("Fleet shuffled. Drag a ship to move it, or tap it to turn it.", "Flåden er blandet. Træk et skib for at flytte det, eller tryk for at dreje det.").into(),
            Remark::Cleared => self.pick("All ships are back in the dock.", "Alle skibe er tilbage i dokken.").into(),
            Remark::LastFleetPlaced => self.pick("Your last fleet is in place.", "Din seneste flåde er på plads.").into(),
            Remark::Aimed { cell, left: 0 } => say!(self, "Aimed at {cell:#}. Ready to fire.", "Sigter på {cell:#}. Klar til at skyde."),
            Remark::Aimed { cell, left } => say!(self, "Aimed at {cell:#}. {left} to go.", "Sigter på {cell:#}. {left} tilbage."),
            Remark::Unaimed(cell) => say!(self, "No longer aiming at {cell:#}.", "Sigter ikke længere på {cell:#}."),
            Remark::Assisted => self.pick("Each number is the chance of a hit, in percent. This game now counts as assisted.", "Hvert tal er chancen for at ramme, i procent. Spillet tæller nu som spillet med hjælp.").into(),
            Remark::NothingSelected => self.pick("Select a ship first, by tapping it.", "Vælg først et skib ved at trykke på det.").into(),
            Remark::NoRoomToTurn(ship) => {
                let ship = the(ship);
                say!(self, "There is no room to turn {ship}.", "Der er ikke plads til at dreje {ship}.")
            }
            Remark::OffGrid(ship) => {
                let ship = the(ship);
                say!(self, "{ship} must lie wholly inside the grid.", "{ship} skal ligge helt inde på pladen.")
            }
            Remark::MoveCancelled(ship) => {
                let ship = the(ship);
                say!(self, "The move was cancelled, so {ship} went back.", "Flytningen blev afbrudt, så {ship} er lagt tilbage.")
            }
            Remark::AlreadyClear => self.pick("The grid is already clear.", "Pladen er allerede tom.").into(),
            Remark::NoLastFleet => self.pick("There is no last fleet yet: start a battle first.", "Der er ingen tidligere flåde endnu: start et slag først.").into(),
            Remark::BadFleet(error) => self.fleet_error(*error) + ".",
            Remark::LastFleetBreaksRules(error) => {
                let cause = self.fleet_error(*error);
                say!(self, "Your last fleet breaks these rules: {cause}.", "Din seneste flåde bryder disse regler: {cause}.")
            }
            Remark::BadCall(error) => self.call_error(*error) + ".",
            Remark::BadTyping(error) => self.typing_error(error),
            Remark::SalvoFull(due) => {
                let shots = self.shot_count(*due);
                say!(self, "You have only {shots}. Fire, or tap a cell you aimed at to free it.", "Du har kun {shots}. Skyd, eller tryk på et sigte for at fjerne det.")
            }
            Remark::OwnGrid => self.pick("Those are your own waters. Fire on the other grid.", "Det er dit eget farvand. Skyd på den anden plade.").into(),
        };
        capitalised(&sentence)
    }

    pub(super) fn fleet_error(self, error: FleetError) -> String {
        let (ship, other) = match error {
            FleetError::Missing(ship) | FleetError::BadEnds(ship) => (ship, ship),
            FleetError::Overlap(ship, other) | FleetError::Touch(ship, other) => (ship, other),
            FleetError::TooMany => {
                return self
                    .pick("there are too many ships", "der er for mange skibe")
                    .into();
            }
        };
        let (ship, other) = (self.the_ship(ship), self.the_ship(other));
        match error {
            FleetError::Overlap(..) => say!(
                self,
                "{ship} may not overlap {other}",
                "{ship} må ikke overlappe {other}"
            ),
            FleetError::Touch(..) => say!(
                self,
                "{ship} may not touch {other}",
                "{ship} må ikke røre {other}"
            ),
            _ => say!(
                self,
                "{ship} is not on the grid",
                "{ship} ligger ikke på pladen"
            ),
        }
    }

    pub(super) fn call_error(self, error: CallError) -> String {
        match error {
            CallError::GameOver => self.pick("the game is over", "spillet er slut").into(),
            CallError::OutOfTurn => self
                .pick("it is not your turn yet", "det er ikke din tur endnu")
                .into(),
            CallError::WrongCount { due, given } => {
                let shots = self.shot_count(due);
                say!(
                    self,
                    "this turn takes {shots}, not {given}",
                    "denne tur kræver {shots}, ikke {given}"
                )
            }
            CallError::Repeated(cell) => say!(
                self,
                "{cell:#} has already been called",
                "der er allerede skudt på {cell:#}"
            ),
            CallError::Doubled(cell) => say!(
                self,
                "{cell:#} is in the salvo twice",
                "{cell:#} er med i salven to gange"
            ),
        }
    }

    fn typing_error(self, error: &TypingError) -> String {
        match error {
            TypingError::Empty => self
                .pick("Type a call, such as H-6.", "Skriv et felt, fx H-6.")
                .into(),
            TypingError::NotACell(call) => say!(
                self,
                "“{call}” is not a cell. Type a letter and a number, such as H-6.",
                "“{call}” er ikke et felt. Skriv et bogstav og et tal, fx H-6."
            ),
            TypingError::OffGrid(call) => say!(
                self,
                "{call} is off the grid, which runs from A-1 to J-10.",
                "{call} er uden for pladen, som går fra A-1 til J-10."
            ),
        }
    }
}
