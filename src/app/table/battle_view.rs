//! All that the battle screen is given.

use std::rc::Rc;

use super::{Aim, Armoury, Beat, Phase, Playback, Playhead};
use crate::{
    ai::general::Odds,
    app::{
        grid::Waters,
        missions::Mission,
        record::{Opponent, Player, Seating, challenge::Dare},
    },
    rules::{
        Cell, Outcome, Side,
        general::{
            Answer, Arsenal, CallError, Due, Exchange, Fleet, Hunt, Kind, Launch, Seat, Weapon,
        },
    },
};

/// A battle as the seated player knows it. The other fleet is not in it until the result shows, and
/// the page has no other way to that fleet:
///
/// ```
/// fn own(game: &battleship::app::table::local::LocalGame) -> Option<String> {
///     Some(game.view().battle()?.seat.fleet().to_string())
/// }
/// ```
///
/// ```compile_fail,E0616
/// fn peek(game: &battleship::app::table::local::LocalGame) {
///     let _ = &game.stage;
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct BattleView {
    pub opponent: Opponent,
    pub mission: Option<&'static Mission>,
    pub seat: Seat,
    pub phase: Phase,
    pub next_beat: Option<Beat>,
    /// Whose shots are being called or drawn, once the coin has landed.
    pub shooter: Option<Side>,
    pub coin_in_air: bool,
    /// The shooter has seen the result, and the device is due to change hands.
    pub awaits_pass: bool,
    pub aimed: Vec<Cell>,
    pub(super) held: Option<Weapon>,
    /// Where the weapon in hand is aimed, or the one that awaits its answer.
    pub(super) launch: Option<Launch>,
    pub odds_wanted: bool,
    /// The odds have been shown during play.
    pub assisted: bool,
    /// Each side's wins, from the second game of a series on this device.
    pub series: Option<[u16; 2]>,
    pub(super) odds: Option<Rc<Odds>>,
    /// How many strokes are on the grids.
    pub drawn: usize,
    /// The other fleet, once the result shows.
    pub(super) revealed: Option<Fleet>,
}

impl BattleView {
    /// Works out whose turn it is, for every kind of battle. The extras are left for the caller.
    pub(super) fn new(opponent: Opponent, seat: Seat, playhead: Playhead) -> Self {
        let (exchange, side, seating) = (seat.exchange(), seat.side(), opponent.seating());
        let Playhead {
            drawn,
            coin_in_air,
            shot_in_air,
        } = playhead;
        let undrawn = Playback::new(exchange, drawn).next();
        let others_turn = exchange.to_move() == Some(side.other());
        let next_beat = (coin_in_air.then_some(Beat::CoinLands))
            .or(undrawn.map(|(.., beat)| beat))
            .or(shot_in_air.then_some(Beat::ShotLanded))
            .or((seating == Seating::FaceUp && others_turn).then_some(Beat::ChangeSeat));
        let phase = match exchange.due(side) {
            _ if next_beat.is_some() => Phase::Waiting,
            Ok(_) => Phase::Aiming,
            Err(CallError::GameOver) => Phase::Over,
            Err(_) => Phase::Waiting,
        };
        // Two on one device see the shooter's side until the seat changes.
        let waits_for_other = others_turn && seating == Seating::Alone;
        let caller =
            (phase != Phase::Over).then_some(if waits_for_other { side.other() } else { side });
        let last_shooter = exchange.turns().last().map(|turn| turn.side);
        Self {
            phase,
            next_beat,
            shooter: undrawn
                .map(|(side, ..)| side)
                .or(last_shooter.filter(|_| shot_in_air))
                .or(caller)
                .filter(|_| !coin_in_air),
            awaits_pass: seating == Seating::HandOver && others_turn && next_beat.is_none(),
            opponent,
            mission: None,
            seat,
            coin_in_air,
            drawn,
            aimed: Vec::new(),
            held: None,
            launch: None,
            odds_wanted: false,
            assisted: false,
            series: None,
            odds: None,
            revealed: None,
        }
    }

    /// With the seated player's aim, or their call that awaits its answer.
    pub(super) fn aiming(self, aim: &Aim) -> Self {
        let awaited = self.exchange().awaiting().map(|(_, call)| call);
        Self {
            aimed: awaited.map_or(aim.cells(), |call| call.cells()).to_vec(),
            held: aim.weapon(),
            launch: awaited.map_or(aim.launch(self.exchange().setup().sea), |call| {
                call.launch()
            }),
            ..self
        }
    }

    /// None if the seated player was given no weapons.
    pub fn armoury(&self) -> Option<Armoury> {
        (self.exchange().setup().arming.sets(self.side()) > 0).then(|| {
            let own = self.waters(self.side());
            Armoury {
                arsenal: own.weapons_on(|ships| ships.afloat > 0),
                endangered: own.endangered(),
                lost: own.weapons_on(|ships| ships.afloat == 0),
                held: self.held,
                launch: self.launch,
            }
        })
    }

    /// The unused weapons of `owner` that went down under the other side's last shots, if those were
    /// the latest.
    pub fn just_lost(&self, owner: Side) -> Arsenal {
        let last = self
            .playback()
            .turns()
            .pop()
            .filter(|turn| turn.side != owner);
        let sunk = |kind| {
            last.is_some_and(|turn| turn.shots.iter().any(|it| it.answer == Answer::Sunk(kind)))
        };
        match self.exchange().setup().arming.sets(owner) {
            0 => Arsenal::EMPTY,
            _ => self
                .waters(owner)
                .weapons_on(|ships| ships.afloat == 0 && sunk(ships.kind)),
        }
    }

    /// The seated player's next call, if they may make it now.
    pub(super) fn due(&self) -> Result<Due<'_>, CallError> {
        match self.phase {
            Phase::Aiming => self.exchange().due(self.side()),
            _ => Err(CallError::OutOfTurn),
        }
    }

    /// Whether the odds may be turned on or off. An online friend could not tell that they were,
    /// and a mission's stars would mean nothing.
    pub fn offers_odds(&self) -> bool {
        let is_free = self.mission.is_none() && !matches!(self.opponent, Opponent::Online(_));
        is_free && self.exchange().outcome().is_none()
    }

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
        let rival = self
            .mission
            .and_then(Mission::rival)
            .filter(|_| side != self.side());
        rival.map_or_else(|| self.opponent.player(side), Player::Rival)
    }

    /// The result, once its last shot is drawn.
    pub fn outcome(&self) -> Option<Outcome> {
        (self.exchange().outcome()).filter(|_| self.phase == Phase::Over)
    }

    /// The seated player's hunt and its fleet, if a friend could be dared to beat it.
    pub fn dare(&self) -> Option<Dare> {
        let fleet = self.revealed.filter(|_| !self.assisted)?;
        Dare::of(Hunt::of(self.exchange(), self.side()).view(), fleet)
    }

    /// Whether this side has lost all its ships but one.
    pub fn is_in_peril(&self, owner: Side) -> bool {
        let view = self.playback().view(owner.other());
        let afloat: u8 = Kind::ALL.into_iter().map(|kind| view.left(kind)).sum();
        afloat == 1 && view.setup().makeup.len() > 1 && self.phase != Phase::Over
    }

    /// As [`BattleView::waters`], with the last shots in flight. `opened_at` strokes had been drawn
    /// when the screen opened, and of those only the last turn's are replayed.
    pub fn live_waters(&self, owner: Side, opened_at: usize) -> Waters {
        let (shooter, mut waters) = (owner.other(), self.waters(owner));
        let opening = Playback::new(self.exchange(), opened_at);
        let replays = self.phase != Phase::Over
            && opening
                .turns()
                .last()
                .is_some_and(|turn| turn.side == shooter);
        let (old, playback) = (opening.view(shooter).stroke_count(), self.playback());
        let reported = playback.reported(shooter);
        let first = playback.view(shooter).stroke_count() - reported.len();
        for (place, stroke) in (0..).zip(reported) {
            match first + usize::from(place) < old {
                false => waters.show_stroke(stroke, 0),
                true if replays => waters.show_stroke(stroke, place),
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
        let sets = self.exchange().setup().arming.sets(owner);
        if sets > 0 {
            waters.show_arsenal(
                Arsenal::unspent(sets, &playback.view(owner)),
                view.setup().makeup,
            );
        }
        for shot in playback
            .last_run(shooter)
            .iter()
            .flat_map(|turn| turn.shots)
        {
            waters.marks[shot.cell].latest = true;
        }
        if shooter == self.side() {
            // The rest of a salvo stays aimed at until its turn to be answered.
            let in_flight = self.exchange().view(shooter).tried() - view.tried();
            for cell in self.aimed.iter().copied().chain(in_flight.iter()) {
                waters.marks[cell].aimed = true;
            }
            if let Some(launch) = self.launch {
                waters.show_reach(&view, launch);
            }
            if let Some(odds) = &self.odds {
                waters.show_odds(&view, odds);
            }
        }
        waters
    }
}
