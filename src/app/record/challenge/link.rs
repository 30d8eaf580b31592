//! Challenges as a short text for an address's fragment. `docs/formats.md` gives the layout.

use sha2::{Digest, Sha256};

use super::{Challenge, Duel, Hider, MOST_ROWS, Origin, Person, Quarry, Row, calls};
use crate::{
    app::{
        calendar::Day,
        format::{LoadError, envelope, shown_name},
        record::packing::{Reader, Writer},
    },
    rules::{
        Rule, Side,
        general::{Call, View},
    },
};

const VERSION: u64 = 1;
/// These leave 80 characters for the page's address, in links of 400 and 1,500.
const LONGEST_DUEL: usize = 320;
const LONGEST_TABLE: usize = 1_420;
/// In characters. Names are cut to the first of these at which the link is short enough.
const NAME_LENGTHS: [usize; 5] = [20, 12, 8, 5, 2];
const SERIAL_BYTES: usize = size_of::<u32>();
const DAILY: u8 = 0;
const DARE: u8 = 1;
const HIDDEN: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeLink {
    pub challenge: Challenge,
    /// The duel before it in a series, whose result it brings.
    pub previous: Option<Challenge>,
}

impl ChallengeLink {
    /// The text to send.
    pub fn code(&self) -> String {
        let longest = if self.challenge.rows.is_empty() {
            LONGEST_DUEL
        } else {
            LONGEST_TABLE
        };
        let mut code = String::new();
        for length in NAME_LENGTHS {
            code = self.code_with_names_of(length);
            if code.len() <= longest {
                break;
            }
        }
        code
    }

    /// The text to store, which need not be short.
    pub fn whole_code(&self) -> String {
        self.code_with_names_of(NAME_LENGTHS[0])
    }

    fn code_with_names_of(&self, length: usize) -> String {
        let mut writer = Writer::default();
        for challenge in std::iter::once(&self.challenge).chain(&self.previous) {
            let mut challenge = challenge.clone();
            for Person { name, .. } in challenge.people_mut() {
                *name = shown_name(name)
                    .unwrap_or_default()
                    .chars()
                    .take(length)
                    .collect();
            }
            write_challenge(&mut writer, &challenge);
        }
        envelope::wrap(VERSION, scrambled(writer.0))
    }

    pub fn read(code: &str) -> Result<Self, LoadError> {
        let bytes = scrambled(envelope::unwrap(code, VERSION)?.1);
        let mut reader = Reader(&bytes);
        let challenge = read_challenge(&mut reader)?;
        let previous = (!reader.0.is_empty())
            .then(|| read_challenge(&mut reader))
            .transpose()?;
        let is_decided = |it: &Challenge| it.duel().is_some_and(|duel| duel.second_hunt.is_some());
        match reader.0.is_empty() && previous.iter().all(is_decided) {
            true => Ok(Self {
                challenge,
                previous,
            }),
            false => Err(LoadError::Altered),
        }
    }
}

/// Masks all but the first serial, or unmasks it. It keeps a fleet from a glance, and is no cipher.
fn scrambled(mut bytes: Vec<u8>) -> Vec<u8> {
    if let Some((serial, rest)) = bytes.split_at_mut_checked(SERIAL_BYTES) {
        let mask = (0..=u8::MAX).flat_map(|block| Sha256::digest([&*serial, &[block]].concat()));
        rest.iter_mut()
            .zip(mask)
            .for_each(|(byte, mask)| *byte ^= mask);
    }
    bytes
}

fn write_challenge(
    writer: &mut Writer,
    Challenge {
        quarry,
        origin,
        rows,
    }: &Challenge,
) {
    let setup = quarry.fleet.setup();
    writer.bytes(quarry.serial.to_be_bytes());
    writer.bytes([match origin {
        Origin::Daily(_) => DAILY,
        Origin::Dare => DARE,
        Origin::Hidden(_) => HIDDEN,
    }]);
    if !matches!(origin, Origin::Daily(_)) {
        writer.bytes([setup.is_classic().into()]);
        writer.setup(setup, setup.is_classic());
        writer.fleet(&quarry.fleet);
    }
    if let Origin::Hidden(Hider { who, wins, duel }) = origin {
        write_person(writer, who);
        writer.bytes(wins.iter().flat_map(|it| it.to_be_bytes()));
        writer.bytes([duel.is_some().into()]);
        if let Some(duel) = duel {
            write_person(writer, &duel.opener);
            writer.bytes(duel.first_fleet.serial.to_be_bytes());
            writer.fleet(&duel.first_fleet.fleet);
            write_calls(writer, &duel.first_hunt, &duel.first_fleet);
            write_calls(
                writer,
                duel.second_hunt.as_deref().unwrap_or_default(),
                quarry,
            );
        }
    }
    writer.bytes([rows.len() as u8]);
    for row in rows {
        write_person(writer, &row.who);
        write_calls(writer, &row.calls, quarry);
    }
}

fn write_person(writer: &mut Writer, person: &Person) {
    writer.bytes(person.id.to_be_bytes());
    writer.counted(person.name.as_bytes());
}

fn write_calls(writer: &mut Writer, calls: &[Call], quarry: &Quarry) {
    writer.bytes([calls.len() as u8]);
    writer.counted(&calls::pack(calls, quarry.fleet));
}

fn read_challenge(reader: &mut Reader<'_>) -> Result<Challenge, LoadError> {
    let serial = u32::from_be_bytes(reader.bytes()?);
    let mut challenge = match reader.one_of(&[DAILY, DARE, HIDDEN])? {
        DAILY => Challenge::daily(Day::from_number(serial).ok_or(LoadError::Impossible)?),
        DARE => Challenge::new(read_quarry(reader, serial)?, Origin::Dare),
        _ => {
            let quarry = read_quarry(reader, serial)?;
            Challenge::new(quarry, Origin::Hidden(read_hider(reader, &quarry)?))
        }
    };
    let [rows] = reader.bytes()?;
    if usize::from(rows) > MOST_ROWS {
        return Err(LoadError::TooLong);
    }
    for _ in 0..rows {
        let who = read_person(reader)?;
        let calls = read_hunt(reader, &challenge.quarry, View::is_all_sunk)?;
        challenge.rows.push(Row { who, calls });
    }
    Ok(challenge)
}

fn read_quarry(reader: &mut Reader<'_>, serial: u32) -> Result<Quarry, LoadError> {
    let is_classic = reader.one_of(&[false, true])?;
    let setup = reader.setup(is_classic)?;
    match setup.rules.has(Rule::Salvo) {
        true => Err(LoadError::Impossible),
        false => Ok(Quarry {
            serial,
            fleet: reader.fleet(setup)?,
        }),
    }
}

fn read_hider(reader: &mut Reader<'_>, quarry: &Quarry) -> Result<Hider, LoadError> {
    let who = read_person(reader)?;
    let wins = [reader.bytes()?, reader.bytes()?].map(u16::from_be_bytes);
    let is_reply = reader.one_of(&[false, true])?;
    let duel = is_reply.then(|| read_duel(reader, quarry)).transpose()?;
    Ok(Hider {
        who,
        wins,
        duel: duel.map(Box::new),
    })
}

fn read_duel(reader: &mut Reader<'_>, quarry: &Quarry) -> Result<Duel, LoadError> {
    let opener = read_person(reader)?;
    let first_fleet = Quarry {
        serial: u32::from_be_bytes(reader.bytes()?),
        fleet: reader.fleet(quarry.fleet.setup().led_by(Side::Two))?,
    };
    let first_hunt = read_hunt(reader, &first_fleet, View::is_all_sunk)?;
    let duel = Duel {
        opener,
        first_fleet,
        first_hunt,
        second_hunt: None,
    };
    let is_absent_or_decisive =
        |view: &View| view.shots().is_empty() || duel.verdict(view).is_some();
    let calls = read_hunt(reader, quarry, is_absent_or_decisive)?;
    Ok(Duel {
        second_hunt: (!calls.is_empty()).then_some(calls),
        ..duel
    })
}

fn read_person(reader: &mut Reader<'_>) -> Result<Person, LoadError> {
    Ok(Person {
        id: u32::from_be_bytes(reader.bytes()?),
        name: reader.name()?,
    })
}

/// Replays the calls, so that no score has to be taken on trust.
fn read_hunt(
    reader: &mut Reader<'_>,
    quarry: &Quarry,
    has_ended: impl Fn(&View) -> bool,
) -> Result<Vec<Call>, LoadError> {
    let [count] = reader.bytes()?;
    calls::unpack(reader.counted()?, count.into(), quarry.fleet)
        .filter(|calls| has_ended(&quarry.hunted(calls)))
        .ok_or(LoadError::Impossible)
}
