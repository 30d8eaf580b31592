use serde::{Deserialize, Serialize};

use super::{
    Answer, Fleet, Kind, Launch, Ping, Placement, Setup, Shot, Use, positions::Positions,
    told::Told,
};
use crate::rules::{Cell, CellSet, Rule};

/// All that a player knows of the enemy's fleet: the setup, the answers to their own shots, and
/// what their sonars heard.
///
/// It holds no fleet, so whoever is given only a view cannot look at one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Told", try_from = "Told")]
pub struct View {
    setup: Setup,
    shots: Vec<Shot>,
    tried: CellSet,
    hits: CellSet,
    named: [CellSet; Kind::COUNT],
    sunk: [u8; Kind::COUNT],
    uses: Vec<Use>,
    /// The cells that a sonar has found empty.
    cleared: CellSet,
    /// For each sonar that made contact, the cells that were untried within its reach.
    contacts: Vec<CellSet>,
}

/// Why a view cannot take an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TellError {
    /// The cell has been answered before.
    #[error("{0} has already been answered")]
    Repeated(Cell),
    /// The cell is past the sea's last row or column.
    #[error("{0} is off the sea")]
    OffSea(Cell),
    /// The cell is land.
    #[error("{0} is land")]
    Land(Cell),
    /// These rules name the ship on every hit.
    #[error("a hit must name its ship under these rules")]
    NameMissing,
    /// These rules name a ship only when it sinks.
    #[error("a hit names no ship under unnamed")]
    NameGiven,
    /// The fleet has no ship of this kind.
    #[error("the fleet has no {0}")]
    NotInFleet(Kind),
    /// Every ship of this kind has sunk before.
    #[error("every {0} is already sunk")]
    AlreadySunk(Kind),
    /// A sonar at this centre reaches no untried water.
    #[error("a sonar at {0} reaches no untried water")]
    OutOfReach(Cell),
}

/// A ship's last hit.
struct Sinking {
    kind: Kind,
    cell: Cell,
    /// The hits that had been made by then.
    hits: CellSet,
}

impl Sinking {
    /// Where the ship can lie: through its last hit, and on earlier ones among these cells.
    fn positions(&self, room: CellSet) -> Positions {
        Positions::within(self.hits & room, self.kind).meeting(self.cell.into())
    }
}

impl View {
    /// The view before the first shot.
    pub const fn new(setup: Setup) -> Self {
        Self {
            setup,
            shots: Vec::new(),
            tried: CellSet::EMPTY,
            hits: CellSet::EMPTY,
            named: [CellSet::EMPTY; Kind::COUNT],
            sunk: [0; Kind::COUNT],
            uses: Vec::new(),
            cleared: CellSet::EMPTY,
            contacts: Vec::new(),
        }
    }

    /// Adds an answer, after checking its form. Whether any fleet fits it is not checked.
    pub fn tell(&mut self, shot: Shot) -> Result<(), TellError> {
        self.check_water(shot.cell)?;
        let Setup { rules, makeup, .. } = self.setup;
        let (cell, unnamed) = (shot.cell, rules.has(Rule::Unnamed));
        match shot.answer {
            _ if self.tried.contains(cell) => Err(TellError::Repeated(cell)),
            Answer::Hit(None) if !unnamed => Err(TellError::NameMissing),
            Answer::Hit(Some(_)) if unnamed => Err(TellError::NameGiven),
            Answer::Hit(Some(kind)) | Answer::Sunk(kind) if makeup.count(kind) == 0 => {
                Err(TellError::NotInFleet(kind))
            }
            Answer::Hit(Some(kind)) | Answer::Sunk(kind) if self.left(kind) == 0 => {
                Err(TellError::AlreadySunk(kind))
            }
            _ => {
                self.note(shot);
                Ok(())
            }
        }
    }

    /// Whether this cell is water, and so can be called at all.
    pub fn check_water(&self, cell: Cell) -> Result<(), TellError> {
        match self.setup.sea {
            sea if sea.water().contains(cell) => Ok(()),
            sea if sea.land().contains(cell) => Err(TellError::Land(cell)),
            _ => Err(TellError::OffSea(cell)),
        }
    }

    /// Adds an answer that is known to be sound.
    pub(crate) fn note(&mut self, shot: Shot) {
        self.shots.push(shot);
        self.tried.insert(shot.cell);
        if shot.answer.is_hit() {
            self.hits.insert(shot.cell);
        }
        if let Some(kind) = shot.answer.kind() {
            self.named[kind.index()].insert(shot.cell);
        }
        if let Answer::Sunk(kind) = shot.answer {
            self.sunk[kind.index()] += 1;
        }
    }

    /// Adds what a sonar heard, after checking its form. Whether any fleet fits it is not checked.
    pub fn tell_ping(&mut self, centre: Cell, ping: Ping) -> Result<(), TellError> {
        let sonar = Launch::Sonar(centre);
        if !self.setup.sea.cells().contains(centre) {
            return Err(TellError::OffSea(centre));
        } else if self.reach(sonar).is_empty() {
            return Err(TellError::OutOfReach(centre));
        }
        self.note_use(sonar, Some(ping), self.shots.len());
        Ok(())
    }

    /// Adds the use of a weapon, which fired all but the first `earlier` shots.
    pub(super) fn note_use(&mut self, launch: Launch, ping: Option<Ping>, earlier: usize) {
        let fired = self.shots.len() - earlier;
        self.uses.push(Use {
            launch,
            ping,
            earlier,
            fired,
        });
        let reach = CellSet::from_iter(self.reach(launch));
        match ping {
            Some(Ping::Clear) => self.cleared |= reach,
            Some(Ping::Contact) => self.contacts.push(reach),
            None => {}
        }
    }

    /// The same answers, as if they had been given under other rules or with other weapons.
    pub(crate) fn under(&self, other: Setup) -> Self {
        let setup = self.setup.played_as(other);
        Self {
            setup,
            ..self.clone()
        }
    }

    /// The setup in play.
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// The shots so far, in order.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The weapons that have been used, in order.
    pub fn uses(&self) -> &[Use] {
        &self.uses
    }

    /// The cells that a sonar has found empty. They may still be called.
    pub const fn cleared(&self) -> CellSet {
        self.cleared
    }

    /// For each contact that no hit has yet explained, the cells of which one must hold a ship.
    pub fn contacts(&self) -> impl Iterator<Item = CellSet> + '_ {
        let open = self.contacts.iter().filter(|reach| !reach.meets(self.hits));
        open.map(|&reach| reach - self.tried - self.cleared)
    }

    /// The cells that have been called.
    pub const fn tried(&self) -> CellSet {
        self.tried
    }

    /// The water that has not been called.
    pub fn untried(&self) -> CellSet {
        self.setup.sea.water() - self.tried
    }

    /// The cells where a ship was hit.
    pub const fn hits(&self) -> CellSet {
        self.hits
    }

    /// The cells whose answer named this kind.
    pub const fn hits_on(&self, kind: Kind) -> CellSet {
        self.named[kind.index()]
    }

    /// How many ships of this kind have sunk.
    pub const fn sunk(&self, kind: Kind) -> u8 {
        self.sunk[kind.index()]
    }

    /// How many ships of this kind are afloat.
    pub const fn left(&self, kind: Kind) -> u8 {
        self.setup.makeup.count(kind) - self.sunk(kind)
    }

    /// The kind of each ship that has not sunk.
    pub fn afloat(&self) -> impl Iterator<Item = Kind> + '_ {
        let ships = |kind| std::iter::repeat_n(kind, self.left(kind).into());
        Kind::ALL.into_iter().flat_map(ships)
    }

    /// Whether no ship is afloat.
    pub fn is_all_sunk(&self) -> bool {
        Kind::ALL.into_iter().all(|kind| self.left(kind) == 0)
    }

    /// Every place where the answers allow a ship of this kind, sunk or afloat, leaving aside where
    /// the others could go.
    pub fn positions(&self, kind: Kind) -> impl Iterator<Item = Placement> + use<> {
        Placement::each(kind, self.allowed(kind))
    }

    /// [`View::positions`] as a set. Ships from these sets that do not clash, and that between them
    /// cover every hit and meet each of the [contacts](View::contacts), would have given every answer.
    pub(crate) fn allowed(&self, kind: Kind) -> Positions {
        let Setup {
            rules, sea, makeup, ..
        } = self.setup;
        let own = self.hits_on(kind);
        let named = self.named.iter().fold(CellSet::EMPTY, |all, &on| all | on);
        let room = sea.water() - (self.tried - self.hits) - (named - own) - self.cleared;
        // A ship's last hit is on no ship afloat, and on no other wreck.
        let mut last_hits = CellSet::EMPTY;
        let mut allowed = Positions::within(CellSet::EMPTY, kind);
        for sinking in self.sinkings().filter(|sinking| sinking.kind == kind) {
            allowed = allowed.with(sinking.positions(room - last_hits));
            last_hits.insert(sinking.cell);
        }
        if self.left(kind) > 0 {
            allowed = allowed.with(Positions::within(room - last_hits, kind).meeting(!self.hits));
        }
        if makeup.count(kind) == 1 {
            allowed = own.iter().fold(allowed, |on, hit| on.meeting(hit.into()));
        }
        if rules.has(Rule::Apart) {
            let on_hits = allowed.meeting(self.hits);
            let clear = on_hits.filter(|cells| !cells.grown().meets(self.hits - cells));
            allowed = allowed.avoiding(self.hits.grown()).with(clear);
        }
        allowed
    }

    /// The cells that some ship afloat could lie on, leaving aside where the others could go.
    pub fn room(&self) -> CellSet {
        let wrecks = self.wreck_cells();
        let places = self
            .afloat()
            .flat_map(|kind| self.positions(kind))
            .map(Placement::cells);
        (places.filter(|cells| !cells.meets(wrecks)))
            .fold(CellSet::EMPTY, |room, cells| room | cells)
    }

    fn sinkings(&self) -> impl Iterator<Item = Sinking> + '_ {
        let mut tried = CellSet::EMPTY;
        self.shots.iter().filter_map(move |&Shot { cell, answer }| {
            tried.insert(cell);
            let hits = self.hits & tried;
            match answer {
                Answer::Sunk(kind) => Some(Sinking { kind, cell, hits }),
                _ => None,
            }
        })
    }

    /// The sunk ships whose place is plain to see: one position is left for each, on cells hit by
    /// the time it sank and not taken by another wreck.
    pub fn wrecks(&self) -> Vec<Placement> {
        let sinkings: Vec<Sinking> = self.sinkings().collect();
        let mut wrecks = Vec::new();
        let mut taken = CellSet::EMPTY;
        while let Some(wreck) = (sinkings.iter())
            .filter_map(|sinking| self.wreck(sinking, taken))
            .min_by_key(|wreck| wreck.kind())
        {
            taken |= wreck.cells();
            wrecks.push(wreck);
        }
        wrecks
    }

    fn wreck(&self, sinking: &Sinking, taken: CellSet) -> Option<Placement> {
        let room = match self.setup.rules.has(Rule::Unnamed) {
            true => self.hits,
            false => self.hits_on(sinking.kind),
        };
        let mut left = Placement::each(sinking.kind, sinking.positions(room - taken));
        left.next().filter(|_| left.next().is_none())
    }

    /// The cells of [`View::wrecks`].
    pub fn wreck_cells(&self) -> CellSet {
        let wrecks = self.wrecks().into_iter();
        wrecks.fold(CellSet::EMPTY, |all, at| all | at.cells())
    }

    /// The untried water that a sonar has cleared, or that [`Rule::Apart`] leaves empty beside a wreck.
    pub fn known_water(&self) -> CellSet {
        (self.setup.rules.closed_by(self.wreck_cells()) | self.cleared) & self.untried()
    }

    /// Whether this fleet is legal in the view's setup, and would have given every answer so far.
    pub fn fits(&self, fleet: &Fleet) -> bool {
        (fleet.under(self.setup)).is_ok_and(|fleet| self.contradiction(&fleet).is_none())
    }
}
