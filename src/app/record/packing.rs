//! Setups, fleets and names as bytes, for every kind of link that holds a game.

use crate::{
    app::format::LoadError,
    rules::{
        Cell, CellSet, Orientation, Rule, Rules, Side,
        general::{
            Arming, Call, Draft, Fleet, FleetError, Kind, Launch, Makeup, Placement, Sea, Setup,
        },
    },
};

/// Their order gives each its bit. Each side's sets of weapons take two of the four bits above.
const RULES: [Rule; 4] = [Rule::Salvo, Rule::Apart, Rule::Unnamed, Rule::Again];
const VERTICAL: u8 = 128;
/// No cell has these codes, so they can start a call.
const SONAR: u8 = 100;
const TORPEDO: u8 = 101;
const STRIKE: u8 = 102;

#[derive(Default)]
pub(super) struct Writer(pub Vec<u8>);

impl Writer {
    pub fn bytes(&mut self, bytes: impl IntoIterator<Item = u8>) {
        self.0.extend(bytes);
    }

    /// Up to 255 bytes, after their count.
    pub fn counted(&mut self, bytes: &[u8]) {
        self.0.push(bytes.len() as u8);
        self.0.extend(bytes);
    }

    pub fn one_of<T: PartialEq>(&mut self, items: &[T], item: T) {
        self.0
            .push(items.iter().position(|listed| *listed == item).unwrap_or(0) as u8);
    }

    pub fn cells(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.bytes(cells.into_iter().map(|cell| cell.index() as u8));
    }

    pub fn call(&mut self, call: &Call) {
        let (code, cells) = match call.launch() {
            None => (None, call.cells().to_vec()),
            Some(Launch::Sonar(centre)) => (Some(SONAR), vec![centre]),
            Some(Launch::Torpedo(from, to)) => (Some(TORPEDO), vec![from, to]),
            Some(Launch::Strike(centre)) => (Some(STRIKE), vec![centre]),
        };
        self.bytes(code);
        self.cells(cells);
    }

    /// Classic's sea and fleet take no room.
    pub fn setup(&mut self, setup: Setup, is_classic: bool) {
        let rules = RULES.iter().rev();
        let sets = setup.arming.sets(Side::Two) << 2 | setup.arming.sets(Side::One);
        self.bytes([rules.fold(sets, |bits, &rule| {
            bits << 1 | u8::from(setup.rules.has(rule))
        })]);
        if !is_classic {
            let land = setup.sea.land();
            self.bytes([setup.sea.rows(), setup.sea.columns(), land.len() as u8]);
            self.cells(land.iter());
            self.bytes(Kind::ALL.map(|kind| setup.makeup.count(kind)));
        }
    }

    pub fn fleet(&mut self, fleet: &Fleet) {
        self.bytes(fleet.placements().map(|(_, at)| {
            at.start().index() as u8
                + VERTICAL * u8::from(at.orientation() == Orientation::Vertical)
        }));
    }
}

pub(super) struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    fn take(&mut self, count: usize) -> Result<&[u8], LoadError> {
        self.0.split_off(..count).ok_or(LoadError::CutShort)
    }

    pub fn bytes<const N: usize>(&mut self) -> Result<[u8; N], LoadError> {
        self.take(N)?.try_into().map_err(|_| LoadError::CutShort)
    }

    pub fn counted(&mut self) -> Result<&[u8], LoadError> {
        let [count] = self.bytes()?;
        self.take(count.into())
    }

    pub fn one_of<T: Copy>(&mut self, items: &[T]) -> Result<T, LoadError> {
        let [code] = self.bytes()?;
        (items.get(usize::from(code)).copied()).ok_or(LoadError::Altered)
    }

    pub fn cells(&mut self, count: usize) -> Result<Vec<Cell>, LoadError> {
        let cells = self.take(count)?.iter();
        let cells = cells.map(|&index| Cell::from_index(index.into()));
        cells.collect::<Option<_>>().ok_or(LoadError::Altered)
    }

    /// A weapon, or else so many cells.
    pub fn call(&mut self, count: usize) -> Result<Call, LoadError> {
        let Some((&code, rest)) = self
            .0
            .split_first()
            .filter(|it| (SONAR..=STRIKE).contains(it.0))
        else {
            return self.cells(count).map(Call::from);
        };
        self.0 = rest;
        let origin = self.cells(1)?[0];
        Ok(Call::Launch(match code {
            SONAR => Launch::Sonar(origin),
            TORPEDO => Launch::Torpedo(origin, self.cells(1)?[0]),
            _ => Launch::Strike(origin),
        }))
    }

    pub fn setup(&mut self, is_classic: bool) -> Result<Setup, LoadError> {
        let [bits] = self.bytes()?;
        let mut on = (0..).zip(RULES).filter(|(bit, _)| bits >> bit & 1 == 1);
        let rules = on.try_fold(Rules::CLASSIC, |rules, (_, rule)| rules.with(rule).ok());
        let (rules, arming) =
            (rules.zip(Arming::new([bits >> 4 & 3, bits >> 6]))).ok_or(LoadError::Altered)?;
        let classic = Setup::classic(rules).armed(arming).mixed()?;
        if is_classic {
            return Ok(classic);
        }
        let [rows, columns, land] = self.bytes()?;
        let land: CellSet = self.cells(land.into())?.into_iter().collect();
        Ok(Setup {
            sea: Sea::new(rows, columns, land)?,
            makeup: Makeup::new(self.bytes()?)?,
            ..classic
        })
    }

    pub fn name(&mut self) -> Result<String, LoadError> {
        String::from_utf8(self.counted()?.to_vec()).map_err(|_| LoadError::Altered)
    }

    pub fn fleet(&mut self, setup: Setup) -> Result<Fleet, LoadError> {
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
}
