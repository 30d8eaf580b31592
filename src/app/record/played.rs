//! What is known of how a finished game went.

use serde::{Serialize, Serializer, ser::SerializeStruct};

use crate::{
    app::format::{Fields, LoadError},
    rules::{
        Side,
        general::{Call, Exchange, Fleet, Launch, Ping, Record, Response, Seat, Setup, Shot},
        spelled::join,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Played {
    Whole(Record),
    OneSided(OneSided),
}

/// An online game in which the friend's fleet was never shown, or did not fit their answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OneSided {
    /// Whose fleet is known.
    pub side: Side,
    pub fleet: Fleet,
    pub starter: Side,
    pub calls: Vec<Call>,
    /// That side's shots, as the friend answered them.
    pub shots: Vec<Shot>,
    /// And what its sonars heard.
    pub pings: Vec<Ping>,
    pub resigned: Option<Side>,
    /// The friend was caught in a lie.
    pub lied: bool,
}

impl Played {
    pub(super) fn read(fields: &Fields<'_>, name: &str) -> Result<Self, LoadError> {
        let record = fields.object(name)?;
        if !record.has("fleet") {
            return fields.record(name).map(Self::Whole);
        }
        Ok(Self::OneSided(OneSided {
            side: record.get("side")?,
            fleet: Fleet::parse(record.setup("rules")?, &record.get::<String>("fleet")?)?,
            starter: record.get("starter")?,
            calls: record.calls("calls")?,
            shots: record.get("shots")?,
            pings: record.get_or("pings", Vec::new()),
            resigned: record.get("resigned")?,
            lied: record.get("lied")?,
        }))
    }

    pub const fn setup(&self) -> Setup {
        match self {
            Self::Whole(record) => record.setup(),
            Self::OneSided(game) => game.fleet.setup(),
        }
    }

    pub fn fleet(&self, side: Side) -> Option<&Fleet> {
        match self {
            Self::Whole(record) => Some(&record.fleets[side.index()]),
            Self::OneSided(game) => (side == game.side).then_some(&game.fleet),
        }
    }

    /// The calls and their answers, if the game is legal and finished.
    pub fn replay(&self) -> Result<Exchange, LoadError> {
        let exchange = match self {
            Self::Whole(record) => record.replay()?.exchange().clone(),
            Self::OneSided(game) => {
                (game.replay()).ok_or(LoadError::Field("record.calls".into()))?
            }
        };
        exchange.outcome().ok_or(LoadError::Unfinished)?;
        Ok(exchange)
    }
}

impl OneSided {
    fn replay(&self) -> Option<Exchange> {
        let mut seat = Seat::new(self.side, self.fleet, self.starter);
        let mut pings = self.pings.iter().copied();
        for call in &self.calls {
            if seat.exchange().to_move() == Some(self.side) {
                let view = seat.exchange().view(self.side);
                let later = self.shots.get(view.shots().len()..)?;
                let shots = &later[..view.targets(call).len().min(later.len())];
                let response = match call.launch() {
                    Some(Launch::Sonar(_)) => Response::Ping(pings.next()?),
                    Some(Launch::Torpedo(..)) => {
                        Response::of(shots.split_inclusive(|it| it.answer.is_hit()).next()?, None)
                    }
                    Some(Launch::Strike(_)) | None => Response::of(shots, None),
                };
                seat.call(call).ok()?;
                seat.take_response(&response).ok()?;
            } else {
                seat.answer(call).ok()?;
            }
        }
        if let Some(side) = self.resigned {
            seat.resign(side).ok()?;
        }
        (seat.exchange().view(self.side).shots() == self.shots).then(|| seat.exchange().clone())
    }
}

impl Serialize for OneSided {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let calls = join(&self.calls, ",");
        let mut fields = serializer.serialize_struct("OneSided", 9)?;
        fields.serialize_field("rules", &self.fleet.setup())?;
        fields.serialize_field("side", &self.side)?;
        fields.serialize_field("fleet", &self.fleet.to_string())?;
        fields.serialize_field("starter", &self.starter)?;
        fields.serialize_field("calls", &calls)?;
        fields.serialize_field("shots", &self.shots)?;
        if !self.pings.is_empty() {
            fields.serialize_field("pings", &self.pings)?;
        }
        fields.serialize_field("resigned", &self.resigned)?;
        fields.serialize_field("lied", &self.lied)?;
        fields.end()
    }
}
