//! An online game for the history and the review.

use super::{Fairness, Foul, Lie, verdict::judge};
use crate::{
    app::{
        format::shown_name,
        record::{Entry, OneSided, Opponent, Played, Remote, Salt, Seal},
    },
    relay::{GameId, Hex},
    rules::{
        Ending, Side,
        general::{Exchange, Fleet, Record, Seat},
    },
};

/// A battle that has ended, with the evidence for its verdict. It holds no secret and no time, and
/// is the same on each of the seat's devices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub(super) id: GameId,
    /// This player's and the friend's.
    pub(super) names: [String; 2],
    pub(super) seat: Seat,
    pub(super) seal: Hex<32>,
    pub(super) reveal: Option<String>,
    pub(super) foul: Option<Foul>,
}

impl Finished {
    /// Stays the same when a late reveal changes the verdict, and differs between the two seats.
    pub fn key(&self) -> String {
        self.entry(0).stored().key
    }

    /// This player's side and fleet, and the exchange, which has an outcome.
    pub const fn seat(&self) -> &Seat {
        &self.seat
    }

    pub const fn exchange(&self) -> &Exchange {
        self.seat.exchange()
    }

    pub fn name(&self, side: Side) -> Option<String> {
        shown_name(&self.names[usize::from(side != self.seat.side())])
    }

    pub fn friend_seal(&self) -> Seal {
        Seal {
            digest: self.seal.to_string(),
            text: self.reveal.clone(),
        }
    }

    pub fn verdict(&self) -> Fairness {
        self.judged().0
    }

    /// The sealed fleet, if it is legal. Under a false verdict it contradicts an answer.
    pub fn friend_fleet(&self) -> Option<Fleet> {
        self.judged().1
    }

    /// The game with both fleets, if it is verified.
    pub fn record(&self) -> Option<Record> {
        let (Fairness::Verified, Some(friend_fleet)) = self.judged() else {
            return None;
        };
        let mut fleets = [friend_fleet; 2];
        fleets[self.seat.side().index()] = *self.seat.fleet();
        let turns = self.exchange().turns();
        Some(Record {
            fleets,
            starter: self.exchange().starter(),
            calls: turns.map(|turn| turn.call.clone()).collect(),
            resigned: self.resigned(),
        })
    }

    /// The game as the history keeps it, dated `ended`.
    pub fn entry(&self, ended: u64) -> Entry {
        let (own, exchange) = (self.seat.side(), self.exchange());
        let one_sided = || OneSided {
            side: own,
            fleet: *self.seat.fleet(),
            starter: exchange.starter(),
            calls: exchange.turns().map(|turn| turn.call.clone()).collect(),
            shots: exchange.view(own).shots().to_vec(),
            pings: exchange
                .view(own)
                .uses()
                .iter()
                .filter_map(|it| it.ping)
                .collect(),
            resigned: self.resigned(),
            lied: matches!(self.verdict(), Fairness::False(_)),
        };
        let names = Side::ALL.map(|side| self.name(side).unwrap_or_default());
        Entry {
            opponent: Opponent::Online(Remote { names, own }),
            record: (self.record()).map_or_else(|| Played::OneSided(one_sided()), Played::Whole),
            salt: Salt(u128::from_be_bytes(self.name_of_seat().0)),
            assisted: false,
            ended,
        }
    }

    fn name_of_seat(&self) -> Hex<16> {
        Hex::derive("history", &[&self.id.0, &[self.seat.side().index() as u8]])
    }

    fn judged(&self) -> (Fairness, Option<Fleet>) {
        let view = self.exchange().view(self.seat.side());
        match self.foul {
            Some(foul) => (Fairness::False(Lie::Foul(foul)), None),
            None => judge(view, self.seal, self.reveal.as_deref()),
        }
    }

    fn resigned(&self) -> Option<Side> {
        let outcome = self.exchange().outcome()?;
        (outcome.ending == Ending::Resigned).then(|| outcome.winner.other())
    }
}
