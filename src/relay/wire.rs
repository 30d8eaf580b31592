//! What the page and the courier say to each other. Both are of one release, so it has no version.

use serde::{Deserialize, Serialize};

use super::{GameId, Hex, PublicKey, Secret};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// The first request, with the relays' addresses.
    Start(Vec<String>),
    Want(Wanted),
    /// The page is back in sight or on a network, so a socket may be dead and look open.
    Wake,
}

/// All that the courier should be doing. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wanted {
    pub rooms: Vec<Room>,
    /// A text to draw as a QR code.
    pub qr: Option<String>,
}

/// A room to listen to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub id: GameId,
    pub secret: Secret,
    /// None while an invitation is only being looked at.
    pub seat: Option<Secret>,
    /// Once it is known, nobody else is listened to.
    pub friend: Option<PublicKey>,
    /// What the relays should hold for the seat.
    pub post: Option<Post>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    /// For whoever has the room's secret.
    pub letter: String,
    /// For the seat's own devices alone. It is empty until the fleet is sealed.
    pub fleet: String,
}

impl Post {
    pub fn digest(&self) -> Hex<8> {
        Hex::derive("post", &[self.letter.as_bytes()])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CourierReport {
    News(RoomNews),
    Connection(Connection),
    Qr(QrCode),
}

/// Something about one room. Any of it may come twice, or late.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomNews {
    /// The seat's own key. It comes before any letter.
    Key(GameId, PublicKey),
    /// A letter that somebody else has signed.
    Letter(GameId, PublicKey, String),
    /// What this seat has posted, perhaps from another device.
    Own(GameId, Post),
    /// A relay holds the post with this digest.
    Sent(GameId, Hex<8>),
    /// A relay has handed over all that it holds.
    Searched(GameId),
}

impl RoomNews {
    pub const fn game(&self) -> GameId {
        match self {
            Self::Key(id, _)
            | Self::Letter(id, ..)
            | Self::Own(id, _)
            | Self::Sent(id, _)
            | Self::Searched(id) => *id,
        }
    }
}

/// From best to worst. The courier keeps trying in every state.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Connection {
    /// Nothing is wanted.
    #[default]
    Idle,
    Connected,
    /// The relay does not keep some room's letter, in its own words if it gives any. Other rooms play on.
    NotKept(String),
    /// The relay has asked for a pause.
    Throttled,
    Connecting,
    /// The relay refuses this device's time, and an earlier one too.
    WrongClock,
    /// The relay will not be read, in its own words.
    Refused(String),
    /// The relay has answered before, and does not now.
    Lost,
    /// No relay has answered since the courier started.
    NoRelay,
    /// The courier's own files did not load, or it broke down.
    CourierFailed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    pub text: String,
    /// The side of the `viewBox`, with the quiet zone.
    pub size: u32,
    /// The dark modules, as an SVG path's `d`.
    pub path: String,
}

/// The addresses in a list such as `BATTLESHIP_RELAYS`, parted by commas or spaces.
pub fn listed_relays(list: &str) -> Vec<String> {
    let addresses = list.split(|c: char| c == ',' || c.is_whitespace());
    (addresses.filter(|it| !it.is_empty()).map(String::from)).collect()
}
