//! The saved form of an online game. Loading replays the letters.

use std::num::NonZeroU32;

use serde::Serialize;

use super::{OnlineGame, Ships, Tiding};
use crate::{
    app::{
        format::{Fields, LoadError},
        table::{Aim, placing::Placing},
    },
    relay::{Letter, PublicKey, Secret, Unreadable},
    rules::{Cell, general::Draft},
};

#[derive(Serialize)]
pub(in crate::app::table::online) struct Saved<'a> {
    room: Secret,
    seat: Secret,
    key: Option<PublicKey>,
    /// The draft, or the fleet once `mine` has a seal.
    ships: String,
    #[serde(skip_serializing_if = "<[Cell]>::is_empty")]
    aimed: &'a [Cell],
    mine: &'a Letter,
    theirs: &'a Option<Letter>,
    sent: bool,
    unreadable: Option<Unreadable>,
    heard: Option<u64>,
    changed: u64,
    filed: bool,
    noted: bool,
    succeeded: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    untold: Option<Tiding>,
    #[serde(skip_serializing_if = "Option::is_none")]
    emotes_shown: Option<NonZeroU32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    gave_way: bool,
}

impl OnlineGame {
    pub(in crate::app::table::online) fn saved(&self) -> Saved<'_> {
        Saved {
            room: self.room,
            seat: self.seat,
            key: self.key,
            ships: match &self.ships {
                Ships::Placing(placing) => placing.draft().to_string(),
                Ships::Sealed(fleet) => fleet.to_string(),
            },
            aimed: self.aim.cells(),
            mine: &self.mine,
            theirs: &self.theirs,
            sent: self.sent,
            unreadable: self.unreadable,
            heard: self.heard,
            changed: self.changed,
            filed: self.filed,
            noted: self.noted,
            succeeded: self.succeeded,
            untold: self.untold,
            emotes_shown: NonZeroU32::new(self.emotes_shown),
            gave_way: self.gave_way,
        }
    }

    pub(in crate::app::table::online) fn load(fields: &Fields<'_>) -> Result<Self, LoadError> {
        let mine: Letter = fields.get("mine")?;
        let theirs: Option<Letter> = fields.get("theirs")?;
        if (theirs.as_ref()).is_some_and(|it| it.side == mine.side || it.setup != mine.setup) {
            return Err(fields.fault("theirs"));
        }
        let (room, seat) = (fields.get("room")?, fields.get("seat")?);
        let mut game = Self {
            key: fields.get("key")?,
            theirs,
            sent: fields.get("sent")?,
            unreadable: fields.get("unreadable")?,
            heard: fields.get("heard")?,
            filed: fields.get("filed")?,
            noted: fields.get("noted")?,
            succeeded: fields.get("succeeded")?,
            untold: fields.get_or("untold", None),
            emotes_shown: fields.get_or("emotes_shown", 0),
            gave_way: fields.get_or("gave_way", false),
            ..Self::new(room, seat, mine, fields.get("changed")?)
        };
        let ships: String = fields.get("ships")?;
        game.ships = if game.mine.seal.is_some() {
            let fleet = game.sealed_fleet(&game.mine, &ships);
            Ships::Sealed(fleet.ok_or_else(|| fields.fault("ships"))?)
        } else {
            game.setup().check()?;
            Ships::Placing(Placing::new(Draft::parse(game.setup(), &ships)?))
        };
        game.settle();
        game.aim_at(&Aim::at(fields.get_or("aimed", Vec::new())));
        Ok(game)
    }
}
