//! What a weapon's aim is worth, counted in plain shots.
//!
//! Every cell of a ship has to be called, so each hit is worth about a shot. So is ruling out as many
//! positions of the hidden ships as the best plain shot would.

use super::{
    pool::Pool,
    weights::{CLEARED, SPLIT, SPLIT_ALONE, STRIKE, SUSPENSE, TORPEDO, Yield},
};
use crate::{
    ai::admiral::{
        plan::{self, FAR},
        plane::{Plane, Spread, TINY},
    },
    rules::{
        Cell, CellSet,
        general::{Launch, View, Weapon},
    },
};

/// How much finding a ship of each length from 1 to 5 shortens a hunt, which ends with the last found.
const URGENCY: [f32; 5] = [2.5, 1.0, 0.3, 0.12, 0.08];
/// A search of so many shots is half way from over to long.
const SHORT_SEARCH: f32 = 4.0;

/// How far a hunt has come.
#[derive(Clone, Copy)]
pub struct Stage {
    /// The share of the search that is not for the one ship that is hardest to find.
    pub rivalry: f32,
    /// From 0 for a search that is over, to 1 for a long one.
    pub length: f32,
}

/// One position, ready to value any aim.
pub struct Reckoning<'a> {
    view: &'a View,
    pub stage: Stage,
    hidden: Pool,
    struck: Pool,
    /// The hidden ships again, scaled so that meeting them is counted in shots.
    sought: Pool,
    /// The cells that are known to hold a ship which is in no pool.
    sure: CellSet,
    /// How far each cell is in a plan for the whole search.
    planned: Plane,
}

impl<'a> Reckoning<'a> {
    /// From the chances of the positions on no hit and on one, for each length from 1 to 5.
    pub fn new(view: &'a View, hidden: &[Spread; 5], struck: &[Spread; 5], sure: CellSet) -> Self {
        let mut sought = Pool::new(hidden, URGENCY);
        let pool = Pool::new(hidden, [1.0; 5]);
        let hardest = (hidden.iter().zip(URGENCY))
            .map(|(ships, urgency)| urgency * ships.sum().min(1.0))
            .fold(0.0, f32::max);
        let best_shot = sought.through.max() + TINY;
        let search = sought.ships / best_shot;
        let stage = Stage {
            rivalry: (sought.ships - hardest) / (sought.ships + TINY),
            length: search / (search + SHORT_SEARCH),
        };
        // The chance of a hit is the rest of what the best plain shot is worth.
        sought.scale((1.0 - pool.through.max()).max(0.0) / best_shot);
        Self {
            view,
            stage,
            hidden: pool,
            struck: Pool::new(struck, [1.0; 5]),
            sought,
            sure,
            planned: plan::cover(hidden, &URGENCY, FAR).planned,
        }
    }

    /// A weapon's best aim and its worth, unless it can reach no untried water. Each aim is ranked by
    /// its worth times a number from `jitter`.
    pub fn best(&self, weapon: Weapon, mut jitter: impl FnMut() -> f32) -> Option<(Launch, f32)> {
        let mut best = None;
        for launch in Launch::all(weapon, self.view.setup().sea) {
            let reach = self.view.reach(launch);
            if !reach.is_empty() {
                let worth = self.worth_over(launch, &reach);
                let rank = worth * jitter();
                if best.is_none_or(|(best, _)| rank > best) {
                    best = Some((rank, (launch, worth)));
                }
            }
        }
        best.map(|(_, best)| best)
    }

    /// How many plain shots would do as much as this aim.
    pub fn worth(&self, launch: Launch) -> f32 {
        self.worth_over(launch, &self.view.reach(launch))
    }

    /// The chance that any of these untried cells holds a ship.
    pub fn chance(&self, cells: CellSet) -> f32 {
        if self.is_sure(cells) {
            return 1.0;
        }
        let clear = |pool: &Pool| pool.all_clear(pool.met(cells), pool.ships);
        1.0 - clear(&self.hidden) * clear(&self.struck)
    }

    fn is_sure(&self, cells: CellSet) -> bool {
        cells.meets(self.sure) || self.view.contacts().any(|contact| cells.covers(contact))
    }

    fn worth_over(&self, launch: Launch, reach: &[Cell]) -> f32 {
        let worth = match launch {
            Launch::Sonar(_) => self.sonar(reach),
            Launch::Torpedo(..) => self.torpedo(reach).worth(&TORPEDO),
            Launch::Strike(_) => self.strike(reach).worth(&STRIKE),
        };
        // Nothing is known of the arithmetic on a view that no fleet fits.
        if worth.is_finite() {
            worth.max(0.0)
        } else {
            0.0
        }
    }

    /// A sonar splits the search in two, unless some other ship's echo drowns the answer.
    fn sonar(&self, reach: &[Cell]) -> f32 {
        let area = reach.iter().copied().collect();
        if self.is_sure(area) {
            return 0.0;
        }
        let Self { hidden, struck, .. } = self;
        let (met, search) = (hidden.met(area), self.sought.met(area));
        let no_wound = struck.all_clear(struck.met(area), struck.ships);
        let clear = no_wound * hidden.all_clear(met, hidden.ships);
        let split = no_wound * search * (1.0 - self.share(search));
        let mut cleared = 0.0;
        for at in reach.iter().map(|cell| cell.index()) {
            cleared += self.planned[at]
                * (CLEARED[0] * self.stage.length + CLEARED[1] * self.sought.through[at]);
        }
        split * (SPLIT + SPLIT_ALONE * hidden.all_clear(met, hidden.ships - 1.0))
            + clear * (cleared + SUSPENSE * (1.0 - clear))
    }

    fn strike(&self, reach: &[Cell]) -> Yield {
        let mut done = self.searching(self.sought.met(reach.iter().copied().collect()));
        for &cell in reach {
            self.add_shot(&mut done, cell, 1.0);
            done.wounds +=
                self.struck.through[cell.index()].min(1.0) + f32::from(self.sure.contains(cell));
        }
        done
    }

    /// Each cell counts as far as the torpedo is likely to get there.
    fn torpedo(&self, run: &[Cell]) -> Yield {
        let mut done = Yield::default();
        let (mut runs_on, mut search) = (1.0, 0.0);
        let (mut hidden, mut struck, mut last) = (0.0, 0.0, None);
        for &cell in run {
            if self.sure.contains(cell) {
                done.wounds += runs_on;
                break;
            }
            self.add_shot(&mut done, cell, runs_on);
            search += runs_on * self.sought.first_met(cell, last);
            let wounded = self.struck.first_met(cell, last);
            done.wounds += self.hidden.all_clear(hidden, self.hidden.ships)
                * wounded.min(1.0 - struck).max(0.0);
            hidden += self.hidden.first_met(cell, last);
            struck += wounded;
            runs_on = self.hidden.all_clear(hidden, self.hidden.ships)
                * self.struck.all_clear(struck, self.struck.ships);
            last = Some(cell);
        }
        let Yield { search, bulk, .. } = self.searching(search);
        Yield {
            search,
            bulk,
            ..done
        }
    }

    /// The yield of doing so many shots' worth of the search.
    fn searching(&self, shots: f32) -> Yield {
        Yield {
            search: shots * self.stage.length,
            bulk: shots * self.share(shots),
            ..Yield::default()
        }
    }

    fn share(&self, shots: f32) -> f32 {
        shots / (self.sought.ships + TINY)
    }

    /// Adds what a shot does whatever the others do, if it is fired with this chance.
    fn add_shot(&self, done: &mut Yield, cell: Cell, chance: f32) {
        let at = cell.index();
        let (finds, search) = (self.hidden.through[at], self.sought.through[at]);
        let wounds = self.struck.through[at].min(1.0);
        let doubt = chance * wounds * (1.0 - wounds);
        done.singly += chance * search;
        done.live += chance * f32::from(finds > 0.0);
        done.planned += chance * self.planned[at] * self.stage.length;
        done.planned_search += chance * self.planned[at] * search;
        done.finds += chance * finds;
        done.doubt += doubt;
        done.early_doubt += doubt * self.stage.length;
    }
}
