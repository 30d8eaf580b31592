//! What the answers so far demand of a fleet.

pub mod classic;
pub mod contacts;
pub mod fit;
mod through;

use self::contacts::Contacts;
use crate::rules::{
    Cell, CellSet, Rules,
    general::{
        Kind, View,
        packing::{Budget, OutOfBudget, pack},
        positions::{Position, Positions},
    },
};

/// A value for each position of each kind of ship.
pub type ByKind<T> = [[T; Position::COUNT]; Kind::COUNT];

/// Some ships, each with its position.
pub type Ships = Vec<(Kind, Position)>;

/// A view, as ships still to be placed. A fleet fits the view if its ships take these positions
/// without a clash, cover these hits, and meet the view's [`Contacts`].
#[derive(Clone, Copy)]
pub struct Clues {
    pub rules: Rules,
    /// How many ships of each kind are still to be placed.
    pub left: [u8; Kind::COUNT],
    /// Where each kind may lie. There is nowhere for a kind with no ship left.
    pub positions: [Positions; Kind::COUNT],
    /// The hits that no placed ship covers.
    pub hits: CellSet,
    /// The cells of the placed ships.
    pub placed: CellSet,
}

impl Clues {
    pub fn new(view: &View) -> Self {
        let setup = view.setup();
        Self {
            rules: setup.rules,
            left: Kind::ALL.map(|kind| setup.makeup.count(kind)),
            positions: Kind::ALL.map(|kind| view.allowed(kind)),
            hits: view.hits(),
            placed: CellSet::EMPTY,
        }
    }

    /// The same clues, with every ship placed that alone can explain some hit. That takes most
    /// wrecks out of the way.
    pub fn settled(mut self) -> Self {
        while let Some((hit, 1)) = self.hardest_hit()
            && let Some((kind, position)) = self.explanations(hit.into()).next()
        {
            self = self.with(kind, position);
        }
        self
    }

    /// The clues that remain once a ship of this kind lies here.
    pub fn with(mut self, kind: Kind, position: Position) -> Self {
        let cells = position.cells(kind.length().into());
        let closed = self.rules.closed_by(cells);
        self.left[kind.index()] -= 1;
        for (positions, left) in self.positions.iter_mut().zip(self.left) {
            *positions = positions.avoiding(if left > 0 { closed } else { CellSet::ALL });
        }
        self.hits -= cells;
        self.placed |= cells;
        self
    }

    /// The clues that remain if no ship still to be placed lies on these cells.
    pub fn avoiding(mut self, cells: CellSet) -> Self {
        self.positions = self.positions.map(|kind| kind.avoiding(cells));
        self
    }

    /// As [`Clues::with`], for the ship on the first of a contact's cells that holds one. Just one
    /// ship of a fleet is that, so branching on it reaches no fleet twice.
    pub fn with_first_in(self, contact: CellSet, kind: Kind, position: Position) -> Self {
        let own = (position.cells(kind.length().into()) & contact).bits();
        let earlier = CellSet::from_bits(!own & own.wrapping_sub(1));
        self.with(kind, position).avoiding(contact & earlier)
    }

    /// The kind of each ship still to be placed.
    pub fn ships(&self) -> impl Iterator<Item = Kind> + use<> {
        let kinds = Kind::ALL.into_iter().zip(self.left);
        kinds.flat_map(|(kind, left)| std::iter::repeat_n(kind, left.into()))
    }

    /// The cells that some ship still to be placed could cover.
    pub fn reach(&self) -> CellSet {
        (self.positions.iter()).fold(CellSet::EMPTY, |all, kind| all | kind.reach())
    }

    /// Every way that a ship can cover any of these cells.
    pub fn explanations(&self, cells: CellSet) -> impl Iterator<Item = (Kind, Position)> + use<> {
        let kinds = Kind::ALL.into_iter().zip(self.positions);
        kinds.flat_map(move |(kind, positions)| {
            let through = positions.meeting(cells).into_iter();
            through.map(move |position| (kind, position))
        })
    }

    /// The hit with the fewest explanations, and how many it has.
    pub fn hardest_hit(&self) -> Option<(Cell, u32)> {
        let ways = |hit: Cell| {
            let kinds = self.positions.iter();
            kinds.map(|&kind| through::count(kind, hit)).sum()
        };
        let hits = self.hits.iter().map(|hit| (hit, ways(hit)));
        hits.min_by_key(|&(_, ways)| ways)
    }

    /// The cells of which the next ship to be placed should cover one: a hit, or else a contact.
    pub fn next_demand(&self, contacts: &Contacts) -> Option<CellSet> {
        let hit = self.hardest_hit().map(|(hit, _)| hit.into());
        hit.or_else(|| contacts.unmet(self.placed).next())
    }

    /// One way to place the ships, or `None` if there is none.
    pub fn solve(
        &self,
        contacts: &Contacts,
        budget: &mut Budget,
    ) -> Result<Option<Ships>, OutOfBudget> {
        budget.spend(Kind::COUNT * (1 + self.hits.len()))?;
        let ships: Vec<Positions> = (self.ships())
            .map(|kind| self.positions[kind.index()])
            .collect();
        let length: usize = ships.iter().map(|ship| ship.length).sum();
        if length < self.hits.len() || ships.iter().any(|ship| ship.is_empty()) {
            return Ok(None);
        }
        if contacts
            .unmet(self.placed)
            .any(|cells| !cells.meets(self.reach()))
        {
            return Ok(None);
        }
        let Some(demand) = self.next_demand(contacts) else {
            let layout = pack(&ships, self.rules, budget)?;
            return Ok(layout.map(|layout| self.ships().zip(layout).collect()));
        };
        for (kind, position) in self.explanations(demand) {
            let rest = self.with_first_in(demand, kind, position);
            if let Some(mut ships) = rest.solve(contacts, budget)? {
                ships.push((kind, position));
                return Ok(Some(ships));
            }
        }
        Ok(None)
    }
}
