//! Numbers each usage, so that a frontier's counts are one row of an array.

use crate::{ai::clues::Clues, rules::general::positions::Positions};

/// Ships that may take just the same positions.
pub struct Group {
    pub positions: Positions,
    pub ships: usize,
    /// How much one more of them adds to a usage's number.
    pub stride: usize,
}

impl Group {
    /// A row falls into runs of this length, in which the last `stride` usages have no ship of
    /// the group to spare.
    pub const fn run(&self) -> usize {
        self.stride * (self.ships + 1)
    }

    /// Whether this usage leaves a ship of the group to place.
    pub const fn has_spare(&self, usage: usize) -> bool {
        usage % self.run() < self.run() - self.stride
    }
}

/// A usage is a number with a digit for each group. The first has no ship, and the last has all.
pub struct Usages {
    pub groups: Vec<Group>,
    pub count: usize,
    /// Cruisers and submarines share a group until an answer tells them apart. This is how many
    /// ways there are to say which is which.
    pub namings: u128,
}

impl Usages {
    pub fn new(clues: &Clues) -> Self {
        let mut groups: Vec<Group> = Vec::new();
        let mut namings = 1;
        for (positions, ships) in clues.positions.into_iter().zip(clues.left.map(usize::from)) {
            match groups.last_mut() {
                _ if ships == 0 => {}
                Some(alike) if alike.positions == positions => {
                    alike.ships += ships;
                    namings *= choose(alike.ships, ships);
                }
                _ => groups.push(Group {
                    positions,
                    ships,
                    stride: 0,
                }),
            }
        }
        // The largest group first, so that even the shortest runs are fairly long.
        groups.sort_by_key(|group| usize::MAX - group.ships);
        let mut count = 1;
        for group in &mut groups {
            group.stride = count;
            count = group.run();
        }
        Self {
            groups,
            count,
            namings,
        }
    }

    /// How many fleets there would be if ships never clashed.
    pub fn most_fleets(&self) -> f64 {
        let ways = |group: &Group| choose(group.positions.size() as usize, group.ships) as f64;
        self.groups.iter().map(ways).product()
    }
}

fn choose(from: usize, take: usize) -> u128 {
    (0..take).fold(1, |ways, taken| {
        ways * from.saturating_sub(taken) as u128 / (taken as u128 + 1)
    })
}
