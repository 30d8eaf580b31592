//! Setups, fleets and names as bytes, for every kind of link that holds a game.

use crate::{
    app::format::LoadError,
    rules::{
        Cell, CellSet, Orientation, Rule, Rules,
        general::{Draft, Fleet, FleetError, Kind, Makeup, Placement, Sea, Setup},
    },
};

/// Their order gives each its bit, so new ones go last.
const RULES: [Rule; 4] = [Rule::Salvo, Rule::Apart, Rule::Unnamed, Rule::Again];
const VERTICAL: u8 = 128;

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

    /// Classic's sea and fleet take no room.
    pub fn setup(&mut self, setup: Setup, is_classic: bool) {
        let rules = RULES.iter().rev();
        self.bytes([rules.fold(0, |bits, &rule| bits << 1 | u8::from(setup.rules.has(rule)))]);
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

    pub fn setup(&mut self, is_classic: bool) -> Result<Setup, LoadError> {
        let [bits] = self.bytes()?;
        let mut on = (0..8).filter(|bit| bits >> bit & 1 == 1);
        let rules = on.try_fold(Rules::CLASSIC, |rules, bit| {
            rules.with(*RULES.get(bit)?).ok()
        });
        let rules = rules.ok_or(LoadError::Altered)?;
        if is_classic {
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
