/// A naval rank. Whoever shoots like one of the computer's levels in Classic holds its rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Deckhand,
    Cadet,
    Lieutenant,
    Commander,
    Captain,
    Commodore,
    Admiral,
}

impl Rank {
    /// Each rank from the lowest, with its word and the share of par that it takes to reach it.
    const LADDER: [(Self, &str, f64); 7] = [
        (Self::Deckhand, "deckhand", f64::INFINITY),
        (Self::Cadet, "cadet", 1.45),
        (Self::Lieutenant, "lieutenant", 1.31),
        (Self::Commander, "commander", 1.24),
        (Self::Captain, "captain", 1.18),
        (Self::Commodore, "commodore", 1.10),
        (Self::Admiral, "admiral", 1.04),
    ];

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        Self::LADDER.into_iter().map(|(rank, ..)| rank)
    }

    /// The rank that luck-free figures of this share of par deserve.
    pub fn of(form: f64) -> Self {
        let reached = Self::LADDER.iter().rfind(|&&(.., most)| form <= most);
        reached.map_or(Self::Deckhand, |&(rank, ..)| rank)
    }

    pub const fn word(self) -> &'static str {
        Self::LADDER[self as usize].1
    }

    /// The greatest share of par that deserves it. The lowest rank has none.
    pub fn limit(self) -> Option<f64> {
        Some(Self::LADDER[self as usize].2).filter(|limit| limit.is_finite())
    }

    pub fn above(self) -> Option<Self> {
        Self::all().find(|&rank| rank > self)
    }

    pub(super) fn step_towards(self, deserved: Self) -> Self {
        let below = Self::all().rfind(|&rank| rank < self);
        deserved.clamp(below.unwrap_or(self), self.above().unwrap_or(self))
    }
}
