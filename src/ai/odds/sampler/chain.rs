//! A fleet that fits the clues, and wanders among all the others that do.

use super::{Likings, pick_weighted};
use crate::{
    ai::clues::{ByKind, Clues, Ships, contacts::Contacts},
    rules::{
        CellSet, Dice, Rule,
        general::{
            Kind,
            positions::{Position, Positions},
        },
    },
};

pub struct Chain<'a> {
    clues: &'a Clues,
    contacts: &'a Contacts,
    likings: Likings<'a>,
    ships: Ships,
    /// The cells of the ships that are not lifted.
    taken: CellSet,
    /// Kept between moves, to spare an allocation.
    choices: Vec<((usize, Position), f32)>,
}

impl<'a> Chain<'a> {
    pub fn new(
        clues: &'a Clues,
        contacts: &'a Contacts,
        likings: Likings<'a>,
        ships: Ships,
    ) -> Self {
        Self {
            clues,
            contacts,
            likings,
            taken: (ships.iter()).fold(CellSet::EMPTY, |all, &ship| all | cells(ship)),
            ships,
            choices: Vec::new(),
        }
    }

    /// Moves some pairs of ships, and then each ship alone.
    pub fn round(&mut self, mut tally: Option<&mut ByKind<f32>>, dice: &mut Dice) {
        let count = self.ships.len();
        for _ in 0..count / 2 {
            let pair = dice.below(count * count);
            let (one, other) = (pair / count, pair % count);
            if one != other {
                self.move_pair(one, other, dice);
            }
        }
        for ship in 0..count {
            self.move_ship(ship, tally.as_deref_mut(), dice);
        }
    }

    pub fn is_apart(&self) -> bool {
        let mut ships = self.ships.iter().map(|&ship| cells(ship));
        self.clues.rules.has(Rule::Apart)
            || ships.all(|cells| !cells.grown().meets(self.taken - cells))
    }

    /// Lifts a ship and puts it down anywhere it fits. Every position that it could have taken is
    /// tallied by its chance, which is far less noisy than tallying the one that it took.
    fn move_ship(&mut self, ship: usize, tally: Option<&mut ByKind<f32>>, dice: &mut Dice) {
        let (kind, old) = self.ships[ship];
        self.taken -= cells((kind, old));
        let open = self.last_positions(kind, self.taken);
        if let Some(tally) = tally {
            self.likings.tally(kind, open, tally);
        }
        self.put(ship, self.likings.pick(kind, open, dice).unwrap_or(old));
    }

    /// Lifts two ships and puts both down, so that they can trade places or the hits they cover.
    fn move_pair(&mut self, one: usize, other: usize, dice: &mut Dice) {
        self.taken -= cells(self.ships[one]) | cells(self.ships[other]);
        let (first, position) = match (self.clues.hits - self.taken).iter().next() {
            Some(hit) => self.first_on_hit([one, other], hit.into(), dice),
            None => self.first_in_open_water(one, other, dice),
        }
        .unwrap_or((one, self.ships[one].1));
        self.put(first, position);
        let second = one + other - first;
        let (kind, old) = self.ships[second];
        let open = self.last_positions(kind, self.taken);
        self.put(second, self.likings.pick(kind, open, dice).unwrap_or(old));
    }

    /// Which of two lifted ships covers this hit, and how, weighted by the room left to the other.
    fn first_on_hit(
        &mut self,
        [one, other]: [usize; 2],
        hit: CellSet,
        dice: &mut Dice,
    ) -> Option<(usize, Position)> {
        self.choices.clear();
        for (first, second) in [(one, other), (other, one)] {
            let kind = self.ships[first].0;
            for position in self.positions(kind, self.taken).meeting(hit) {
                let room = self.room(second, (kind, position));
                if room > 0.0 {
                    let weight = room * self.likings.of(kind, position);
                    self.choices.push(((first, position), weight));
                }
            }
        }
        pick_weighted(self.choices.iter().copied(), dice)
    }

    /// Listing every position would be slow, so one is offered. It is taken as often as the room
    /// that it leaves the other ship compares with the room that it has now.
    fn first_in_open_water(
        &self,
        one: usize,
        other: usize,
        dice: &mut Dice,
    ) -> Option<(usize, Position)> {
        let (kind, old) = self.ships[one];
        let new = (self.likings).pick(kind, self.positions(kind, self.taken), dice)?;
        let [now, then] = [old, new].map(|position| self.room(other, (kind, position)));
        (dice.fraction() * now < then).then_some((one, new))
    }

    /// The weight of the positions left to the last lifted ship, if the other one lay like this.
    fn room(&self, last: usize, other: (Kind, Position)) -> f32 {
        let kind = self.ships[last].0;
        let open = self.last_positions(kind, self.taken | cells(other));
        self.likings.total(kind, open)
    }

    #[inline]
    fn positions(&self, kind: Kind, taken: CellSet) -> Positions {
        self.clues.positions[kind.index()].avoiding(self.clues.rules.closed_by(taken))
    }

    /// The last ship to be put down must cover every hit that is left, and meet every contact.
    #[inline]
    fn last_positions(&self, kind: Kind, taken: CellSet) -> Positions {
        let hits = (self.clues.hits - taken).iter();
        let open = hits.fold(self.positions(kind, taken), |open, hit| {
            open.meeting(hit.into())
        });
        (self.contacts.unmet(taken | self.clues.placed)).fold(open, Positions::meeting)
    }

    fn put(&mut self, ship: usize, position: Position) {
        self.ships[ship].1 = position;
        self.taken |= cells(self.ships[ship]);
    }
}

#[inline]
const fn cells((kind, position): (Kind, Position)) -> CellSet {
    position.cells(kind.length() as usize)
}
