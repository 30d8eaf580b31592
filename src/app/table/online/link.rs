//! The two links: the room's secret, followed by the host's key or by a seat's secret.

use crate::{
    app::format::{LoadError, envelope},
    relay::{Hex, PublicKey, Secret},
};

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// `#/join/CODE`
    Invitation,
    /// `#/seat/CODE`
    Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Link {
    Invitation { room: Secret, host: PublicKey },
    Seat { room: Secret, seat: Secret },
}

impl Link {
    pub fn parse(kind: LinkKind, code: &str) -> Result<Self, LoadError> {
        let (_, bytes) = envelope::unwrap(code, VERSION)?;
        let (&room, rest) = bytes.split_first_chunk().ok_or(LoadError::Altered)?;
        let room = Hex(room);
        let link = match kind {
            LinkKind::Invitation => (rest.try_into()).map(|key| Self::Invitation {
                room,
                host: Hex(key),
            }),
            LinkKind::Seat => (rest.try_into()).map(|secret| Self::Seat {
                room,
                seat: Hex(secret),
            }),
        };
        link.map_err(|_| LoadError::Altered)
    }

    pub fn fragment(&self) -> String {
        let (screen, rest): (_, &[u8]) = match self {
            Self::Invitation { host, .. } => ("join", &host.0),
            Self::Seat { seat, .. } => ("seat", &seat.0),
        };
        let code = envelope::wrap(VERSION, [&self.room().0, rest].concat());
        format!("#/{screen}/{code}")
    }

    pub const fn room(&self) -> Secret {
        match self {
            Self::Invitation { room, .. } | Self::Seat { room, .. } => *room,
        }
    }
}
