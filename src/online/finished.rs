//! An online game for the history and the review.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    Foul, GameId, Hex, Lie, Verdict,
    name::shown_name,
    referee::{read_answers, read_call, spell_call},
    verdict::judge,
};
use crate::{
    play::Seal,
    rules::{
        Ending, Side,
        general::{Exchange, Fleet, Record, Seat, Setup},
        spelled::join,
    },
};

/// A battle that has ended, with the evidence for its verdict. It holds no secret and no time, and
/// is the same on each of the seat's devices. Reading one replays and checks it.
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
        let side = [self.seat.side().index() as u8];
        Hex::<12>::derive("history", &[&self.id.0, &side]).to_string()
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

    pub fn verdict(&self) -> Verdict {
        self.judged().0
    }

    /// The sealed fleet, if it is legal. Under a false verdict it contradicts an answer.
    pub fn friend_fleet(&self) -> Option<Fleet> {
        self.judged().1
    }

    /// The game with both fleets, if it is verified.
    pub fn record(&self) -> Option<Record> {
        let (Verdict::Verified, Some(friend_fleet)) = self.judged() else {
            return None;
        };
        let mut fleets = [friend_fleet; 2];
        fleets[self.seat.side().index()] = *self.seat.fleet();
        let turns = self.exchange().turns();
        Some(Record {
            fleets,
            starter: self.exchange().starter(),
            calls: turns.map(|turn| turn.call.to_vec()).collect(),
            resigned: self.resigned(),
        })
    }

    fn judged(&self) -> (Verdict, Option<Fleet>) {
        let view = self.exchange().view(self.seat.side());
        match self.foul {
            Some(foul) => (Verdict::False(Lie::Foul(foul)), None),
            None => judge(view, self.seal, self.reveal.as_deref()),
        }
    }

    fn resigned(&self) -> Option<Side> {
        let outcome = self.exchange().outcome()?;
        (outcome.ending == Ending::Resigned).then(|| outcome.winner.other())
    }
}

#[derive(Serialize, Deserialize)]
struct Spelled {
    id: GameId,
    names: [String; 2],
    setup: Setup,
    side: Side,
    fleet: String,
    starter: Side,
    /// Each turn's call and its answers.
    turns: Vec<[String; 2]>,
    resigned: Option<Side>,
    seal: Hex<32>,
    reveal: Option<String>,
    foul: Option<Foul>,
}

impl Spelled {
    fn replay(self) -> Option<Finished> {
        let fleet = Fleet::parse(self.setup, &self.fleet).ok()?;
        let mut seat = Seat::new(self.side, fleet, self.starter);
        for [call, answers] in &self.turns {
            let cells = read_call(call)?;
            let answers = read_answers(&cells, answers).ok()?;
            if seat.exchange().to_move() == Some(self.side) {
                seat.call(&cells).ok()?;
                seat.take_answers(&answers).ok()?;
            } else if seat.answer(&cells).ok()? != answers {
                return None;
            }
        }
        if let Some(side) = self.resigned {
            seat.resign(side).ok()?;
        }
        seat.exchange().outcome()?;
        Some(Finished {
            id: self.id,
            names: self.names,
            seat,
            seal: self.seal,
            reveal: self.reveal,
            foul: self.foul,
        })
    }
}

impl Serialize for Finished {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let exchange = self.exchange();
        let turns = (exchange.turns()).map(|turn| [spell_call(turn.call), join(turn.shots, ",")]);
        let spelled = Spelled {
            id: self.id,
            names: self.names.clone(),
            setup: exchange.setup(),
            side: self.seat.side(),
            fleet: self.seat.fleet().to_string(),
            starter: exchange.starter(),
            turns: turns.collect(),
            resigned: self.resigned(),
            seal: self.seal,
            reveal: self.reveal.clone(),
            foul: self.foul,
        };
        spelled.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Finished {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let finished = Spelled::deserialize(deserializer)?.replay();
        finished.ok_or_else(|| D::Error::custom("not a legal, finished game"))
    }
}
