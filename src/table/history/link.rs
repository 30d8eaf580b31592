//! A finished game as a short text for an address's fragment. `docs/formats.md` gives the layout.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::Entry;
use crate::{
    ai::Level,
    rules::{
        CallError, Cell, Draft, Fleet, FleetError, Game, Orientation, Placement, Record,
        ReplayError, Rule, Rules, Ship, Side,
    },
    table::{Friends, Opponent, Salt, seal::sha256, store::LoadError},
};

const VERSION: u64 = 1;
const CHECKSUM_BYTES: usize = 4;
// The order of these two gives each item its code, so new items go last.
const RULES: [Rule; 4] = [Rule::Salvo, Rule::Apart, Rule::Unnamed, Rule::Again];
const LEVELS: [Option<Level>; 4] = [
    Some(Level::Cadet),
    Some(Level::Captain),
    Some(Level::Admiral),
    None,
];
const RESIGNED: [Option<Side>; 3] = [None, Some(Side::One), Some(Side::Two)];
const VERTICAL: u8 = 128;

pub fn encode(entry: &Entry) -> String {
    let record = &entry.record;
    let rules = RULES.iter().rev().fold(0, |bits, &rule| {
        bits << 1 | u8::from(record.rules.has(rule))
    });
    let mut bytes = vec![
        rules,
        code(&LEVELS, entry.opponent.level()),
        code(&Side::ALL, record.starter),
        code(&RESIGNED, record.resigned),
        entry.assisted.into(),
    ];
    bytes.extend(entry.ended.to_be_bytes());
    bytes.extend(entry.salt.0.to_be_bytes());
    if let Opponent::Friend(friends) = &entry.opponent {
        bytes.push(friends.face_up.into());
        for side in Side::ALL {
            // At most 40 characters, so the length fits in a byte.
            let name = friends.name(side).unwrap_or_default();
            bytes.push(name.len() as u8);
            bytes.extend(name.bytes());
        }
    }
    bytes.extend(record.fleets.iter().flat_map(Fleet::placements).map(|at| {
        at.start().index() as u8 + VERTICAL * u8::from(at.orientation() == Orientation::Vertical)
    }));
    bytes.extend(record.calls.iter().flatten().map(|cell| cell.index() as u8));
    let checksum = sha256(&bytes);
    bytes.extend(&checksum[..CHECKSUM_BYTES]);
    format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

fn code<T: PartialEq>(items: &[T], item: T) -> u8 {
    items.iter().position(|listed| *listed == item).unwrap_or(0) as u8
}

pub fn decode(text: &str) -> Result<Entry, LoadError> {
    if text.is_empty() {
        return Err(LoadError::Empty);
    }
    let (version, payload) = text.split_once('.').ok_or(LoadError::Altered)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(later) if later > VERSION => return Err(LoadError::Newer(later)),
        _ => return Err(LoadError::Altered),
    }
    // A link pasted at the end of a sentence often takes the punctuation with it.
    let payload = payload.trim_end_matches(['.', ',', ')', '!', '?']);
    let bytes = URL_SAFE_NO_PAD
        .decode(payload)
        .map_err(|_| LoadError::Altered)?;
    let (body, checksum) = bytes
        .split_last_chunk::<CHECKSUM_BYTES>()
        .ok_or(LoadError::Altered)?;
    if !sha256(body).starts_with(checksum) {
        return Err(LoadError::Altered);
    }
    let entry = Reader(body).entry()?;
    entry.replay()?;
    Ok(entry)
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn entry(mut self) -> Result<Entry, LoadError> {
        let rules = self.rules()?;
        let level = self.one_of(&LEVELS)?;
        let starter = self.one_of(&Side::ALL)?;
        let resigned = self.one_of(&RESIGNED)?;
        let assisted = self.one_of(&[false, true])?;
        let ended = u64::from_be_bytes(self.bytes()?);
        let salt = Salt(u128::from_be_bytes(self.bytes()?));
        let opponent = match level {
            Some(level) => Opponent::Computer(level),
            None => Opponent::Friend(Friends {
                face_up: self.one_of(&[false, true])?,
                names: [self.name()?, self.name()?],
            }),
        };
        let fleets = [self.fleet()?, self.fleet()?];
        let mut record =
            self.calls(Game::new(rules, fleets, starter).map_err(ReplayError::Fleet)?)?;
        record.resigned = resigned;
        Ok(Entry {
            opponent,
            record,
            salt,
            assisted,
            ended,
        })
    }

    fn take(&mut self, count: usize) -> Result<&[u8], LoadError> {
        self.0.split_off(..count).ok_or(LoadError::CutShort)
    }

    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], LoadError> {
        self.take(N)?.try_into().map_err(|_| LoadError::CutShort)
    }

    fn one_of<T: Copy>(&mut self, items: &[T]) -> Result<T, LoadError> {
        let [code] = self.bytes()?;
        items
            .get(usize::from(code))
            .copied()
            .ok_or(LoadError::Altered)
    }

    fn rules(&mut self) -> Result<Rules, LoadError> {
        let [bits] = self.bytes()?;
        let mut on = (0..8).filter(|bit| bits >> bit & 1 == 1);
        on.try_fold(Rules::CLASSIC, |rules, bit| {
            rules.with(*RULES.get(bit)?).ok()
        })
        .ok_or(LoadError::Altered)
    }

    fn name(&mut self) -> Result<String, LoadError> {
        let [length] = self.bytes()?;
        String::from_utf8(self.take(length.into())?.to_vec()).map_err(|_| LoadError::Altered)
    }

    fn fleet(&mut self) -> Result<Fleet, LoadError> {
        let codes: [u8; Ship::COUNT] = self.bytes()?;
        let mut draft = Draft::default();
        let placed = Ship::ALL
            .into_iter()
            .zip(codes)
            .try_for_each(|(ship, code)| {
                let orientation = Orientation::ALL[usize::from(code / VERTICAL)];
                let placement = Cell::from_index((code % VERTICAL).into())
                    .and_then(|start| Placement::new(ship, start, orientation));
                draft.place(placement.ok_or(FleetError::BadEnds(ship))?, Rules::CLASSIC)
            });
        Ok(placed
            .and_then(|()| draft.fleet())
            .map_err(ReplayError::Fleet)?)
    }

    /// The cells run on without a break, since the game says how many each turn takes.
    fn calls(&mut self, mut game: Game) -> Result<Record, LoadError> {
        let mut turn = 0;
        while !self.0.is_empty() {
            turn += 1;
            let illegal = |cause| ReplayError::Call { turn, cause };
            let side = game.to_move().ok_or(illegal(CallError::GameOver))?;
            let cells = self
                .take(game.shots_due())?
                .iter()
                .map(|&index| Cell::from_index(index.into()));
            let cells: Vec<Cell> = cells.collect::<Option<_>>().ok_or(LoadError::Altered)?;
            game.call(side, &cells).map_err(illegal)?;
        }
        Ok(game.record())
    }
}
