//! A finished game as a short text for an address's fragment. `docs/formats.md` gives the layout.

use super::{
    Entry, Friends, Opponent, Played, Salt,
    packing::{Reader, Writer},
};
use crate::{
    ai::Level,
    app::format::{LoadError, envelope, shown_name, version_for},
    rules::{
        Side,
        general::{CallError, Game, Record, ReplayError},
    },
};

const LATEST: u64 = 3;
// The order of these gives each item its code, so new items go last.
/// None is a friend.
const OPPONENTS: [Option<Level>; 4] = [
    Some(Level::Cadet),
    Some(Level::Captain),
    Some(Level::Admiral),
    None,
];
const RESIGNED: [Option<Side>; 3] = [None, Some(Side::One), Some(Side::Two)];

/// None unless both fleets are known. To a visitor, an online game is one between two friends.
pub fn encode(entry: &Entry) -> Option<String> {
    let Played::Whole(record) = &entry.record else {
        return None;
    };
    let (opponent, friends) = match &entry.opponent {
        Opponent::Computer(level) => (Some(*level), None),
        Opponent::Friend(friends) => (None, Some((&friends.names, friends.face_up))),
        Opponent::Online(remote) => (None, Some((&remote.names, false))),
    };
    let (version, mut writer) = (version_for(record.setup()), Writer::default());
    writer.setup(record.setup(), version == 1);
    writer.one_of(&OPPONENTS, opponent);
    writer.one_of(&Side::ALL, record.starter);
    writer.one_of(&RESIGNED, record.resigned);
    writer.bytes([entry.assisted.into()]);
    writer.bytes(entry.ended.to_be_bytes());
    writer.bytes(entry.salt.0.to_be_bytes());
    if let Some((names, face_up)) = friends {
        writer.bytes([face_up.into()]);
        for name in names {
            writer.counted(shown_name(name).unwrap_or_default().as_bytes());
        }
    }
    record.fleets.iter().for_each(|fleet| writer.fleet(fleet));
    record.calls.iter().for_each(|call| writer.call(call));
    Some(envelope::wrap(version, writer.0))
}

pub fn decode(text: &str) -> Result<Entry, LoadError> {
    let (version, bytes) = envelope::unwrap(text, LATEST)?;
    let entry = read_entry(Reader(&bytes), version)?;
    entry.record.replay()?;
    Ok(entry)
}

fn read_entry(mut reader: Reader<'_>, version: u64) -> Result<Entry, LoadError> {
    let setup = reader.setup(version == 1)?;
    let opponent = reader.one_of(&OPPONENTS)?;
    let starter = reader.one_of(&Side::ALL)?;
    let resigned = reader.one_of(&RESIGNED)?;
    let assisted = reader.one_of(&[false, true])?;
    let ended = u64::from_be_bytes(reader.bytes()?);
    let salt = Salt(u128::from_be_bytes(reader.bytes()?));
    let opponent = match opponent {
        Some(level) => Opponent::Computer(level),
        None => Opponent::Friend(Friends {
            face_up: reader.one_of(&[false, true])?,
            names: [reader.name()?, reader.name()?],
        }),
    };
    let fleets = [reader.fleet(setup)?, reader.fleet(setup)?];
    let mut record = read_calls(reader, Game::new(fleets, starter)?)?;
    record.resigned = resigned;
    Ok(Entry {
        opponent,
        record: Played::Whole(record),
        salt,
        assisted,
        ended,
    })
}

/// The cells run on without a break, since the game says how many each turn takes.
fn read_calls(mut reader: Reader<'_>, mut game: Game) -> Result<Record, LoadError> {
    let mut turn = 0;
    while !reader.0.is_empty() {
        turn += 1;
        let illegal = |cause| ReplayError::Call { turn, cause };
        let exchange = game.exchange();
        let side = exchange.to_move().ok_or(illegal(CallError::GameOver))?;
        let call = reader.call(exchange.shots_due())?;
        game.call(side, &call).map_err(illegal)?;
    }
    Ok(game.record())
}
