//! All that the battle screen is given.

use std::rc::Rc;

use super::{Opponent, Phase, Playback, Player, Seating};
use crate::{
    ai::general::Odds,
    board::Waters,
    rules::{
        Cell, Outcome, Side,
        general::{Exchange, Fleet, Kind, Seat},
    },
};

/// A battle as the seated player knows it. The other fleet is not in it until the result shows, and
/// the page has no other way to that fleet:
///
/// ```
/// fn own(game: &battleship::play::LocalGame) -> Option<String> {
///     Some(game.battle()?.seat.fleet().to_string())
/// }
/// ```
///
/// ```compile_fail,E0616
/// fn peek(game: &battleship::play::LocalGame) {
///     let _ = &game.stage;
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct BattleView {
    pub opponent: Opponent,
    pub seat: Seat,
    pub phase: Phase,
    /// Whose shots are being called or drawn, once the coin has landed.
    pub shooter: Option<Side>,
    pub coin_in_air: bool,
    /// The shooter has seen the result, and the device is due to change hands.
    pub awaits_pass: bool,
    pub aimed: Vec<Cell>,
    pub odds_wanted: bool,
    /// Each side's wins, from the second game of a series on this device.
    pub series: Option<[u16; 2]>,
    pub(crate) odds: Option<Rc<Odds>>,
    /// How many shots are on the grids.
    pub drawn: usize,
    /// The other fleet, once the result shows.
    pub(crate) revealed: Option<Fleet>,
}

impl BattleView {
    pub const fn side(&self) -> Side {
        self.seat.side()
    }

    pub const fn exchange(&self) -> &Exchange {
        self.seat.exchange()
    }

    pub const fn playback(&self) -> Playback<'_> {
        Playback::new(self.exchange(), self.drawn)
    }

    pub fn player(&self, side: Side) -> Player {
        self.opponent.player(side)
    }

    /// The result, once its last shot is drawn.
    pub fn outcome(&self) -> Option<Outcome> {
        (self.exchange().outcome()).filter(|_| self.phase == Phase::Over)
    }

    /// Whether this side has lost all its ships but one.
    pub fn is_in_peril(&self, owner: Side) -> bool {
        let view = self.playback().view(owner.other());
        let afloat: u8 = Kind::ALL.into_iter().map(|kind| view.left(kind)).sum();
        afloat == 1 && view.setup().makeup.len() > 1 && self.phase != Phase::Over
    }

    /// As [`BattleView::waters`], with the last shots in flight. `opened_at` shots had been drawn
    /// when the screen opened, and of those only the last turn's are replayed.
    pub fn live_waters(&self, owner: Side, opened_at: usize) -> Waters {
        let (shooter, mut waters) = (owner.other(), self.waters(owner));
        let opening = Playback::new(self.exchange(), opened_at);
        let replays = self.phase != Phase::Over
            && opening.turns().last().is_some_and(|turn| turn.0 == shooter);
        let old = opening.view(shooter).tried();
        for (place, shot) in (0..).zip(self.playback().reported_shots(shooter)) {
            match old.contains(shot.cell) {
                false => waters.show_impact(shot, 0),
                true if replays => waters.show_impact(shot, place),
                true => {}
            }
        }
        waters
    }

    /// The waters where the fleet of `owner` lies.
    pub fn waters(&self, owner: Side) -> Waters {
        let (shooter, playback) = (owner.other(), self.playback());
        let shown = match self.opponent.seating() {
            _ if owner != self.side() => self.revealed.as_ref(),
            Seating::FaceUp if self.phase != Phase::Over => None,
            Seating::Alone | Seating::HandOver | Seating::FaceUp => Some(self.seat.fleet()),
        };
        let view = playback.view(shooter);
        let mut waters = Waters::new(&view, shown);
        for shot in playback.last_shots(shooter) {
            waters.marks[shot.cell].latest = true;
        }
        if shooter == self.side() {
            // The rest of a salvo stays aimed at until its turn to be answered.
            let in_flight = self.exchange().view(shooter).tried() - view.tried();
            for cell in self.aimed.iter().copied().chain(in_flight.iter()) {
                waters.marks[cell].aimed = true;
            }
            if let Some(odds) = &self.odds {
                waters.show_odds(&view, odds);
            }
        }
        waters
    }
}
