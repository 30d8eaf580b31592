/// A naval rank. Whoever shoots like one of the computer's levels in Classic holds its rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The rank for a [`Career::form`](super::Career::form).
    pub fn of(form: f64) -> Self {
        let reached = Self::LADDER.iter().rfind(|&&(.., most)| form <= most);
        reached.map_or(Self::Deckhand, |&(rank, ..)| rank)
    }

    pub const fn word(self) -> &'static str {
        Self::LADDER[self as usize].1
    }

    /// The next rank up, and how far this form has come towards it, from 0 to 1.
    pub fn next(form: f64) -> Option<(Self, f64)> {
        /// Where the way up from Deckhand is taken to start.
        const BOTTOM: f64 = 2.0;
        let place = Self::of(form) as usize;
        let (from, &(next, _, to)) = (
            Self::LADDER[place].2.min(BOTTOM),
            Self::LADDER.get(place + 1)?,
        );
        Some((next, ((from - form) / (from - to)).max(0.0)))
    }
}
