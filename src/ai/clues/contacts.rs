//! The sonar contacts that no hit has explained. Each is some cells, of which one must hold a ship.

use crate::rules::{CellSet, general::View};

/// The smallest first. One that holds another says nothing more, and is left out.
#[derive(Default)]
pub struct Contacts(Vec<CellSet>);

/// Some cells, and how many times to count the fleets that leave them empty.
pub type Term = (CellSet, i64);

impl Contacts {
    /// No contact.
    pub const NONE: &'static Self = &Self(Vec::new());

    pub fn of(view: &View) -> Self {
        let mut contacts: Vec<CellSet> = Vec::new();
        for cells in view.contacts() {
            if !contacts.iter().any(|&other| cells.covers(other)) {
                contacts.retain(|other| !other.covers(cells));
                let place = contacts.partition_point(|other| other.len() <= cells.len());
                contacts.insert(place, cells);
            }
        }
        Self(contacts)
    }

    /// Those that ships on these cells leave unexplained.
    #[inline]
    pub fn unmet(&self, ships: CellSet) -> impl Iterator<Item = CellSet> + '_ {
        (self.0.iter().copied()).filter(move |cells| !cells.meets(ships))
    }

    /// Only the smallest so many, which say most.
    pub fn smallest(mut self, count: usize) -> Self {
        self.0.truncate(count);
        self
    }

    /// The terms that add up to the fleets that meet every contact, unless there are too many.
    ///
    /// This is inclusion–exclusion: the fleets that meet a contact are all of them, less those that
    /// leave its cells empty.
    pub fn terms(&self, most: usize) -> Option<Vec<Term>> {
        let mut terms = vec![(CellSet::EMPTY, 1)];
        for &contact in &self.0 {
            for (empty, times) in terms.clone() {
                match terms.iter_mut().find(|term| term.0 == empty | contact) {
                    Some(term) => term.1 -= times,
                    None => terms.push((empty | contact, -times)),
                }
            }
            terms.retain(|&(_, times)| times != 0);
            if terms.len() > most {
                return None;
            }
        }
        Some(terms)
    }
}
