use super::{Answer, Cell, CellSet, Fleet, Placement, Rule, Rules, Ship, Shot};

/// All that a player knows of the enemy's fleet: the rules, and the answers to their own shots.
///
/// It holds no fleet, so whoever is given only a view cannot look at one.
///
/// ```
/// use battleship::rules::{Rules, Ship, View};
///
/// let mut view = View::new(Rules::CLASSIC);
/// view.tell("A1 hit destroyer".parse()?)?;
/// assert_eq!(view.positions(Ship::Destroyer).count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    rules: Rules,
    shots: Vec<Shot>,
    tried: CellSet,
    hits: CellSet,
    named: [CellSet; Ship::COUNT],
    /// For each sunk ship, the hits that had been made when it sank, and the last of them.
    sinkings: [Option<(CellSet, Cell)>; Ship::COUNT],
}

/// Why a view cannot take an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TellError {
    /// The cell has been answered before.
    #[error("{0} has already been answered")]
    Repeated(Cell),
    /// These rules name the ship on every hit.
    #[error("a hit must name its ship under these rules")]
    NameMissing,
    /// These rules name a ship only when it sinks.
    #[error("a hit names no ship under unnamed")]
    NameGiven,
    /// The ship has sunk before.
    #[error("the {0} is already sunk")]
    AlreadySunk(Ship),
}

impl View {
    /// The view before the first shot.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            shots: Vec::new(),
            tried: CellSet::EMPTY,
            hits: CellSet::EMPTY,
            named: [CellSet::EMPTY; Ship::COUNT],
            sinkings: [None; Ship::COUNT],
        }
    }

    /// Adds an answer, after checking its form. Whether any fleet fits it is not checked.
    pub fn tell(&mut self, shot: Shot) -> Result<(), TellError> {
        let unnamed = self.rules.has(Rule::Unnamed);
        match shot.answer {
            _ if self.tried.contains(shot.cell) => Err(TellError::Repeated(shot.cell)),
            Answer::Hit(None) if !unnamed => Err(TellError::NameMissing),
            Answer::Hit(Some(_)) if unnamed => Err(TellError::NameGiven),
            Answer::Hit(Some(ship)) | Answer::Sunk(ship) if self.is_sunk(ship) => {
                Err(TellError::AlreadySunk(ship))
            }
            _ => {
                self.note(shot);
                Ok(())
            }
        }
    }

    /// Adds an answer that is known to be sound.
    pub(crate) fn note(&mut self, shot: Shot) {
        self.shots.push(shot);
        self.tried.insert(shot.cell);
        if shot.answer.is_hit() {
            self.hits.insert(shot.cell);
        }
        if let Some(ship) = shot.answer.ship() {
            self.named[ship.index()].insert(shot.cell);
        }
        if let Answer::Sunk(ship) = shot.answer {
            self.sinkings[ship.index()] = Some((self.hits, shot.cell));
        }
    }

    /// The view as it was after its first `shots` shots.
    #[must_use]
    pub fn rewound(&self, shots: usize) -> Self {
        let mut view = Self::new(self.rules);
        for &shot in self.shots.iter().take(shots) {
            view.note(shot);
        }
        view
    }

    /// The rules in play.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The shots so far, in order.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The cells that have been called.
    pub const fn tried(&self) -> CellSet {
        self.tried
    }

    /// The cells where a ship was hit.
    pub const fn hits(&self) -> CellSet {
        self.hits
    }

    /// The cells whose answer named this ship.
    pub const fn hits_on(&self, ship: Ship) -> CellSet {
        self.named[ship.index()]
    }

    /// Whether this ship has sunk.
    pub const fn is_sunk(&self, ship: Ship) -> bool {
        self.sinkings[ship.index()].is_some()
    }

    /// The ships that have not sunk.
    pub fn afloat(&self) -> impl Iterator<Item = Ship> + '_ {
        Ship::ALL.into_iter().filter(|&ship| !self.is_sunk(ship))
    }

    /// Every place where the answers allow this ship, leaving aside where the others could go.
    pub fn positions(&self, ship: Ship) -> impl Iterator<Item = Placement> + use<> {
        let own = self.hits_on(ship);
        let named = self.named.iter().fold(CellSet::EMPTY, |all, &on| all | on);
        let hits = self.hits;
        let closed = (self.tried - hits) | (named - own);
        let sinking = self.sinkings[ship.index()];
        let apart = self.rules.has(Rule::Apart);
        Placement::all(ship).filter(move |placement| {
            let cells = placement.cells();
            !cells.meets(closed)
                && cells.covers(own)
                && sinking.map_or(!hits.covers(cells), |(hits_then, _)| {
                    hits_then.covers(cells)
                })
                && !(apart && cells.grown().meets(hits - cells))
        })
    }

    /// The sunk ships whose place is plain to see.
    ///
    /// Under [`Rule::Unnamed`] that takes one position being left for the ship, on cells hit by
    /// the time it sank and not taken by another wreck.
    pub fn wrecks(&self) -> Vec<Placement> {
        let mut wrecks = Vec::new();
        let mut taken = CellSet::EMPTY;
        while let Some(wreck) = Ship::ALL
            .into_iter()
            .find_map(|ship| self.wreck(ship, taken))
        {
            taken |= wreck.cells();
            wrecks.push(wreck);
        }
        wrecks
    }

    fn wreck(&self, ship: Ship, taken: CellSet) -> Option<Placement> {
        let (hits_then, last) = self.sinkings[ship.index()]?;
        let room = if self.rules.has(Rule::Unnamed) {
            hits_then - taken
        } else {
            self.hits_on(ship) - taken
        };
        let mut left =
            Placement::all(ship).filter(|at| at.cells().contains(last) && room.covers(at.cells()));
        left.next().filter(|_| left.next().is_none())
    }

    /// The untried cells beside a wreck, which [`Rule::Apart`] leaves empty.
    pub fn known_water(&self) -> CellSet {
        if !self.rules.has(Rule::Apart) {
            return CellSet::EMPTY;
        }
        let wrecks = self.wrecks();
        let cells = wrecks
            .iter()
            .fold(CellSet::EMPTY, |all, at| all | at.cells());
        cells.grown() - self.tried
    }

    /// Whether this fleet is legal, and would have given every answer so far.
    pub fn fits(&self, fleet: &Fleet) -> bool {
        let mut tried = CellSet::EMPTY;
        fleet.obeys(self.rules).is_ok()
            && self.shots.iter().all(|shot| {
                tried.insert(shot.cell);
                Answer::of(fleet, self.rules, tried, shot.cell) == shot.answer
            })
    }
}
