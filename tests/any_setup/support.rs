use battleship::{
    ai::{Level, Memory, general::aim},
    rules::{
        Cell, CellSet, Dice, Rules,
        general::{Answer, Draft, Fleet, Kind, Makeup, Placement, Sea, Setup, Shot, View},
    },
};
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

/// `told` has commas between its shots.
pub fn view(setup: &str, told: &str) -> View {
    let mut view = View::new(setup.parse().unwrap());
    for shot in told.split_terminator(',') {
        view.tell(shot.parse().unwrap()).unwrap();
    }
    view
}

/// Any rules, any land and any fleet within these limits. It may be impossible.
pub fn any_setup(longest_side: u8, most_ships: usize, dice: &mut Dice) -> Setup {
    let [rows, columns] = [(); 2].map(|()| 5 + dice.below(usize::from(longest_side) - 4) as u8);
    let cells = Sea::new(rows, columns, CellSet::EMPTY).unwrap().cells();
    let dryness = dice.below(3);
    let land = cells.iter().filter(|_| dice.below(10) < dryness).collect();
    // Few kinds make for many twins.
    let kinds: Vec<usize> = (0..=dice.below(8)).map(|_| dice.below(6)).collect();
    let mut counts = [0; Kind::COUNT];
    for _ in 0..=dice.below(most_ships) {
        counts[dice.pick(&kinds).unwrap()] += 1;
    }
    Setup {
        arming: Default::default(),
        rules: dice.pick(&Rules::all().collect::<Vec<_>>()).unwrap(),
        sea: Sea::new(rows, columns, land).unwrap(),
        makeup: Makeup::new(counts).unwrap(),
    }
}

/// A fleet of a random setup that can be played.
pub fn any_fleet(longest_side: u8, most_ships: usize, dice: &mut Dice) -> Fleet {
    loop {
        let setup = any_setup(longest_side, most_ships, dice);
        if setup.check().is_ok() {
            return Fleet::random(setup, dice).unwrap();
        }
    }
}

/// So many different cells of untried water, or all that are left.
pub fn any_call(view: &View, count: usize, dice: &mut Dice) -> Vec<Cell> {
    let mut open: Vec<Cell> = view.untried().iter().collect();
    let draws = 0..count.min(open.len());
    draws
        .map(|_| open.swap_remove(dice.below(open.len())))
        .collect()
}

pub fn answer(view: &mut View, fleet: &Fleet, call: &[Cell]) {
    for &cell in call {
        let answer = Answer::of(fleet, view.tried(), cell);
        view.tell(Shot { cell, answer }).unwrap();
    }
}

/// The final view of a game of single shots.
pub fn sink(level: Level, fleet: &Fleet, memory: &Memory, seed: u64) -> View {
    let mut view = View::new(fleet.setup());
    while view.afloat().next().is_some() {
        let call = aim(level, &view, 1, memory, seed);
        answer(&mut view, fleet, &call);
    }
    view
}

/// The ways that a ship can lie off the misses, with none of the engine's reasoning.
fn off_the_misses(view: &View, kind: Kind) -> impl Iterator<Item = Placement> {
    let misses = view.tried() - view.hits();
    Placement::all(kind, view.setup().sea).filter(move |at| !at.cells().meets(misses))
}

/// How many layouts [`every_fleet`] may have to try.
pub fn listing_cost(view: &View) -> f64 {
    let makeup = view.setup().makeup;
    let ways = |kind| {
        let positions = off_the_misses(view, kind).count() as f64;
        let twins = (0..makeup.count(kind)).map(f64::from);
        twins
            .map(|twin| ((positions - twin) / (twin + 1.0)).max(1.0))
            .product::<f64>()
    };
    makeup.kinds().map(ways).product()
}

/// Plain enumeration: tries every layout, with twins in order, and replays the shots on each.
pub fn every_fleet(view: &View) -> Vec<Fleet> {
    fn extend(view: &View, draft: Draft, first: usize, fleets: &mut Vec<Fleet>) {
        let makeup = view.setup().makeup;
        let mut missing = makeup
            .ships()
            .filter(|&(ship, _)| draft.get(ship).is_none());
        let Some((ship, kind)) = missing.next() else {
            let covers_hits = |fleet: &Fleet| fleet.cells().covers(view.hits());
            let fleet = draft.fleet().ok().filter(covers_hits);
            return fleets.extend(fleet.filter(|fleet| view.fits(fleet)));
        };
        let has_twin = missing.next().is_some_and(|(_, next)| next == kind);
        for (index, at) in off_the_misses(view, kind).enumerate().skip(first) {
            let mut draft = draft;
            if draft.place(ship, at).is_ok() {
                extend(view, draft, if has_twin { index + 1 } else { 0 }, fleets);
            }
        }
    }
    let mut fleets = Vec::new();
    extend(view, Draft::new(view.setup()), 0, &mut fleets);
    fleets
}
