//! Where the Admiral hides its own ships: where this opponent has been slow to look.
//!
//! A game lasts until the last ship is found, so the small ships are hidden with care. The large
//! ones lie almost anywhere, which leaves the opponent little pattern to learn.

use super::{
    Memory,
    learning::zones::{ZONES, zone},
};
use crate::rules::{
    Cell, CellSet, Dice, Rule,
    general::{Draft, Fleet, Kind, Placement, Sea, Setup, ShipId},
};

/// A ship of each kind takes the best of so many random positions, against a stranger and once it
/// has seen the opponent shoot.
const DRAWS: [[usize; Kind::COUNT]; 2] = [[1, 1, 2, 2, 4, 1], [2, 3, 8, 8, 60, 60]];
/// Where boats are kept apart, each longer ship takes the snuggest of so many positions.
const SNUG_DRAWS: usize = 6;
/// A guess at how many shots a hunter takes to reach each [`zone`]. It counts as one game.
const USUAL: [f32; ZONES] = [36.0, 29.0, 24.0, 20.0];
/// How long after a game's last shot a position that it never reached would have lasted.
const UNREACHED: f32 = 10.0;
/// How much less a game counts with each later one.
const FADE: f32 = 0.85;

pub fn hide(setup: Setup, memory: &Memory, dice: &mut Dice) -> Option<Fleet> {
    let hider = Hider {
        sea: setup.sea,
        searches: (memory.games_like(setup))
            .filter(|seen| !seen.incoming.is_empty())
            .map(|seen| Search::new(&seen.incoming))
            .collect(),
    };
    match setup.is_classic() {
        // Under `apart`, the small ships might leave the carrier no room.
        true => (hider.build(setup, dice)).or_else(|| Fleet::random(setup, dice)),
        false => hider.improve(Fleet::random(setup, dice)?, dice),
    }
}

struct Hider {
    sea: Sea,
    /// The opponent's past games, oldest first.
    searches: Vec<Search>,
}

impl Hider {
    /// On a roomy sea the smallest ship chooses first, and none may touch it and so give it away.
    fn build(&self, setup: Setup, dice: &mut Dice) -> Option<Fleet> {
        let mut draft = Draft::new(setup);
        let mut shunned = CellSet::EMPTY;
        let ships: Vec<_> = setup.makeup.ships().collect();
        for &(ship, kind) in ships.iter().rev() {
            let open = open_to(&draft, ship, shunned);
            if let Some(at) = self.best_hidden(kind, &open, dice)
                && draft.place(ship, at).is_ok()
                && shunned.is_empty()
            {
                shunned = at.cells().beside();
            }
        }
        draft.fleet().ok()
    }

    /// A crowded sea would run out of room that way, so the ships of an even fleet move one by one.
    fn improve(&self, fleet: Fleet, dice: &mut Dice) -> Option<Fleet> {
        let Setup { rules, makeup, .. } = fleet.setup();
        let hides_boats = rules.has(Rule::Apart) && makeup.count(Kind::Boat) > 0;
        let mut draft = Draft::from(fleet);
        for (ship, kind) in makeup.ships() {
            let open = open_to(&draft, ship, CellSet::EMPTY);
            let at = if hides_boats && kind != Kind::Boat {
                // The less water the long ships' wrecks clear, the more must be searched for boats.
                let free = self.sea.water() - draft.closed_to(ship);
                let drawn = (0..SNUG_DRAWS).filter_map(|_| dice.pick(&open));
                drawn.min_by_key(|at| (at.cells().grown() & free).len())
            } else {
                self.best_hidden(kind, &open, dice)
            };
            draft.place(ship, at?).ok()?;
        }
        draft.fleet().ok()
    }

    fn best_hidden(&self, kind: Kind, open: &[Placement], dice: &mut Dice) -> Option<Placement> {
        let draws = DRAWS[usize::from(!self.searches.is_empty())][kind.index()];
        let drawn = (0..draws).filter_map(|_| dice.pick(open));
        let judged = drawn.map(|at| (at, self.lateness(at)));
        Some(judged.max_by(|(_, a), (_, b)| a.total_cmp(b))?.0)
    }

    /// How long a ship here would have gone unfound, the latest game counting most.
    fn lateness(&self, at: Placement) -> f32 {
        let searches = self.searches.iter();
        USUAL[zone(at.kind(), at.position(), self.sea)]
            + searches.fold(0.0, |sum, search| sum * FADE + search.reaches(at))
    }
}

/// Where this ship may lie, given the others, if it also keeps off the shunned cells.
fn open_to(draft: &Draft, ship: ShipId, shunned: CellSet) -> Vec<Placement> {
    let Setup { sea, makeup, .. } = draft.setup();
    let closed = draft.closed_to(ship) | shunned;
    Placement::all(makeup.kind(ship), sea)
        .filter(|at| !at.cells().meets(closed))
        .collect()
}

/// For each cell, how many shots the opponent fired in one game before calling it.
struct Search([f32; Cell::COUNT]);

impl Search {
    fn new(incoming: &[Cell]) -> Self {
        let mut times = [incoming.len() as f32 + UNREACHED; Cell::COUNT];
        for (time, cell) in incoming.iter().enumerate() {
            times[cell.index()] = time as f32;
        }
        Self(times)
    }

    fn reaches(&self, at: Placement) -> f32 {
        at.cells()
            .iter()
            .fold(f32::MAX, |first, cell| first.min(self.0[cell.index()]))
    }
}
