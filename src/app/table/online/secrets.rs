//! A game has two secrets for each player: the room's, which both know, and the seat's. Everything
//! else is derived from them, so two devices on one seat come to the same values.

use crate::{
    app::record::Salt,
    relay::{GameId, Hex, Secret},
};

/// Two independent draws from a cryptographic source.
#[derive(Clone, Copy, Debug)]
pub struct Entropy(pub [u128; 2]);

impl Entropy {
    pub(super) fn room(self) -> Secret {
        Hex(self.0[0].to_be_bytes())
    }

    pub(super) fn seat(self) -> Secret {
        Hex(self.0[1].to_be_bytes())
    }
}

pub(super) fn game_id(room: Secret) -> GameId {
    Hex::derive("id", &[&room.0])
}

pub(super) fn next_room(room: Secret) -> Secret {
    Hex::derive("rematch", &[&room.0])
}

/// The seed of a rematch's islands.
pub(super) fn chart_seed(room: Secret) -> u64 {
    u64::from_be_bytes(Hex::derive("chart", &[&room.0]).0)
}

pub(super) fn salt(room: Secret, seat: Secret) -> Salt {
    let bytes = Hex::derive("salt", &[&room.0, &seat.0]);
    Salt(u128::from_be_bytes(bytes.0))
}

/// A seat's share of the coin flip.
pub(super) fn coin(room: Secret, seat: Secret) -> Hex<16> {
    Hex::derive("coin", &[&room.0, &seat.0])
}

/// Binds the host to a coin before the guest shows theirs.
pub(super) fn pledge(coin: Hex<16>) -> Hex<32> {
    Hex::derive("pledge", &[&coin.0])
}
