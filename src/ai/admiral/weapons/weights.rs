//! What each thing that a weapon may do is worth, in plain shots.
//!
//! The numbers are a least-squares fit to simulated Classic games, each played on from one position
//! with a weapon and without. The measures overlap, so some weigh less than nothing.

/// What some shots do, or what each such thing is worth.
#[derive(Default)]
pub struct Yield {
    /// The search that they do, if it is a long one.
    pub search: f32,
    /// The search that they do, times the share of it that this is.
    pub bulk: f32,
    /// The search that each would do alone.
    pub singly: f32,
    /// How many could find a ship.
    pub live: f32,
    /// How many a long search would have had to call.
    pub planned: f32,
    /// The search that those do, which `search` has counted already.
    pub planned_search: f32,
    /// The hits on hidden ships, and on wounded ones.
    pub finds: f32,
    pub wounds: f32,
    /// The variance of the latter, which settles how a ship lies.
    pub doubt: f32,
    /// The same in a long search, where those misses would have served it.
    pub early_doubt: f32,
}

pub const TORPEDO: Yield = Yield {
    search: 0.8,
    bulk: 1.36,
    singly: -0.27,
    live: 0.2,
    planned: 0.55,
    planned_search: -0.38,
    finds: 0.53,
    wounds: 0.96,
    doubt: 1.63,
    early_doubt: -1.49,
};
pub const STRIKE: Yield = Yield {
    search: 0.67,
    bulk: 0.68,
    singly: -0.07,
    live: 0.25,
    planned: 0.45,
    planned_search: -0.31,
    finds: 0.74,
    wounds: 0.99,
    doubt: 1.45,
    early_doubt: -1.9,
};

/// A sonar's worth is from splitting the search, if no other ship answers and if any may.
pub const SPLIT_ALONE: f32 = 1.12;
pub const SPLIT: f32 = -0.23;
/// From the variance of its answer.
pub const SUSPENSE: f32 = 1.98;
/// From the water that it clears, as for [`Yield::planned`] and [`Yield::planned_search`].
pub const CLEARED: [f32; 2] = [0.61, -0.48];

impl Yield {
    pub fn worth(&self, each: &Self) -> f32 {
        self.search * each.search
            + self.bulk * each.bulk
            + self.singly * each.singly
            + self.live * each.live
            + self.planned * each.planned
            + self.planned_search * each.planned_search
            + self.finds * each.finds
            + self.wounds * each.wounds
            + self.doubt * each.doubt
            + self.early_doubt * each.early_doubt
    }
}
