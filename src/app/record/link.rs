//! A finished game as a short text for an address's fragment. `docs/formats.md` gives the layout.

use super::{Entry, Friends, Opponent, Played, Salt};
use crate::{
    ai::Level,
    app::format::{LoadError, envelope, shown_name, version_for},
    rules::{
        Cell, CellSet, Orientation, Rule, Rules, Side,
        general::{
            CallError, Draft, Fleet, FleetError, Game, Kind, Makeup, Placement, Record,
            ReplayError, Sea, Setup,
        },
    },
};

const LATEST: u64 = 2;
// The order of these gives each item its code, so new items go last.
const RULES: [Rule; 4] = [Rule::Salvo, Rule::Apart, Rule::Unnamed, Rule::Again];
/// None is a friend.
const OPPONENTS: [Option<Level>; 4] = [
    Some(Level::Cadet),
    Some(Level::Captain),
    Some(Level::Admiral),
    None,
];
const RESIGNED: [Option<Side>; 3] = [None, Some(Side::One), Some(Side::Two)];
const VERTICAL: u8 = 128;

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
    let setup = record.setup();
    let version = version_for([setup]);
    let rules = RULES.iter().rev();
    let mut bytes = vec![rules.fold(0, |bits, &rule| bits << 1 | u8::from(setup.rules.has(rule)))];
    if version > 1 {
        let land = setup.sea.land();
        bytes.extend([setup.sea.rows(), setup.sea.columns(), land.len() as u8]);
        bytes.extend(land.iter().map(|cell| cell.index() as u8));
        bytes.extend(Kind::ALL.map(|kind| setup.makeup.count(kind)));
    }
    bytes.extend([
        code(&OPPONENTS, opponent),
        code(&Side::ALL, record.starter),
        code(&RESIGNED, record.resigned),
        entry.assisted.into(),
    ]);
    bytes.extend(entry.ended.to_be_bytes());
    bytes.extend(entry.salt.0.to_be_bytes());
    if let Some((names, face_up)) = friends {
        bytes.push(face_up.into());
        for name in names {
            // At most 40 characters, so the length fits in a byte.
            let name = shown_name(name).unwrap_or_default();
            bytes.push(name.len() as u8);
            bytes.extend(name.bytes());
        }
    }
    let ships = record.fleets.iter().flat_map(Fleet::placements);
    bytes.extend(ships.map(|(_, at)| {
        at.start().index() as u8 + VERTICAL * u8::from(at.orientation() == Orientation::Vertical)
    }));
    bytes.extend(record.calls.iter().flatten().map(|cell| cell.index() as u8));
    Some(envelope::wrap(version, bytes))
}

fn code<T: PartialEq>(items: &[T], item: T) -> u8 {
    items.iter().position(|listed| *listed == item).unwrap_or(0) as u8
}

pub fn decode(text: &str) -> Result<Entry, LoadError> {
    let (version, bytes) = envelope::unwrap(text, LATEST)?;
    let entry = Reader(&bytes).entry(version)?;
    entry.record.replay()?;
    Ok(entry)
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn entry(mut self, version: u64) -> Result<Entry, LoadError> {
        let setup = self.setup(version)?;
        let opponent = self.one_of(&OPPONENTS)?;
        let starter = self.one_of(&Side::ALL)?;
        let resigned = self.one_of(&RESIGNED)?;
        let assisted = self.one_of(&[false, true])?;
        let ended = u64::from_be_bytes(self.bytes()?);
        let salt = Salt(u128::from_be_bytes(self.bytes()?));
        let opponent = match opponent {
            Some(level) => Opponent::Computer(level),
            None => Opponent::Friend(Friends {
                face_up: self.one_of(&[false, true])?,
                names: [self.name()?, self.name()?],
            }),
        };
        let fleets = [self.fleet(setup)?, self.fleet(setup)?];
        let mut record = self.calls(Game::new(fleets, starter)?)?;
        record.resigned = resigned;
        Ok(Entry {
            opponent,
            record: Played::Whole(record),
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
        (items.get(usize::from(code)).copied()).ok_or(LoadError::Altered)
    }

    fn cells(&mut self, count: usize) -> Result<Vec<Cell>, LoadError> {
        let cells = self.take(count)?.iter();
        let cells = cells.map(|&index| Cell::from_index(index.into()));
        cells.collect::<Option<_>>().ok_or(LoadError::Altered)
    }

    fn setup(&mut self, version: u64) -> Result<Setup, LoadError> {
        let [bits] = self.bytes()?;
        let mut on = (0..8).filter(|bit| bits >> bit & 1 == 1);
        let rules = on.try_fold(Rules::CLASSIC, |rules, bit| {
            rules.with(*RULES.get(bit)?).ok()
        });
        let rules = rules.ok_or(LoadError::Altered)?;
        if version == 1 {
            return Ok(Setup::classic(rules));
        }
        let [rows, columns, land] = self.bytes()?;
        let land: CellSet = self.cells(land.into())?.into_iter().collect();
        Ok(Setup {
            rules,
            sea: Sea::new(rows, columns, land)?,
            makeup: Makeup::new(self.bytes()?)?,
        })
    }

    fn name(&mut self) -> Result<String, LoadError> {
        let [length] = self.bytes()?;
        String::from_utf8(self.take(length.into())?.to_vec()).map_err(|_| LoadError::Altered)
    }

    fn fleet(&mut self, setup: Setup) -> Result<Fleet, LoadError> {
        let mut draft = Draft::new(setup);
        for (ship, kind) in setup.makeup.ships() {
            let [code] = self.bytes()?;
            let orientation = Orientation::ALL[usize::from(code / VERTICAL)];
            let placement = Cell::from_index((code % VERTICAL).into())
                .and_then(|start| Placement::new(kind, start, orientation));
            draft.place(ship, placement.ok_or(FleetError::BadEnds(kind))?)?;
        }
        Ok(draft.fleet()?)
    }

    /// The cells run on without a break, since the game says how many each turn takes.
    fn calls(&mut self, mut game: Game) -> Result<Record, LoadError> {
        let mut turn = 0;
        while !self.0.is_empty() {
            turn += 1;
            let illegal = |cause| ReplayError::Call { turn, cause };
            let exchange = game.exchange();
            let side = exchange.to_move().ok_or(illegal(CallError::GameOver))?;
            let cells = self.cells(exchange.shots_due())?;
            game.call(side, &cells).map_err(illegal)?;
        }
        Ok(game.record())
    }
}
