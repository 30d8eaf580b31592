//! The sea and the fleet of each date. Everybody must get the same in every release, so nothing here
//! may change, and the fleet is not drawn by `Fleet::random`, which may.

use crate::app::calendar::Day;
use crate::rules::{
    CellSet, Dice,
    general::{Draft, Fleet, Placement, Sea, Setup, islands},
};

/// Apart from every other use of a small seed.
const STREAM: u64 = 1 << 34;

/// From Monday: the setup before any land, and the size of each island.
const WEEK: [(&str, &[usize]); 7] = [
    ("sea=7x7 fleet=cruiser,submarine,destroyer", &[2, 1]),
    ("sea=7x7 fleet=battleship,cruiser,destroyer*2", &[3, 2]),
    (
        "sea=8x8 fleet=battleship,cruiser,submarine,destroyer",
        &[3, 2, 1],
    ),
    (
        "apart sea=7x8 fleet=battleship,cruiser,destroyer*2",
        &[2, 2],
    ),
    ("sea=8x8 fleet=carrier,cruiser,destroyer*2", &[4, 3, 2]),
    (
        "apart sea=8x8 fleet=battleship,cruiser,submarine,destroyer*2",
        &[3, 1, 1],
    ),
    (
        "sea=8x8 fleet=carrier,battleship,cruiser,submarine,destroyer",
        &[4, 2, 2],
    ),
];

/// The fleet of this date, with its sea.
pub fn fleet(day: Day) -> Fleet {
    let (plan, sizes) = WEEK[day.weekday()];
    let open: Setup = plan.parse().expect("the week's setups are well spelled");
    let mut dice = Dice::stream(day.number().into(), STREAM);
    // Nearly every chart will do, so this ends at once.
    loop {
        let setup = chart(open.sea, sizes, &mut dice).map(|sea| Setup { sea, ..open });
        if let Some(fleet) = setup.and_then(|setup| hide(setup, &mut dice)) {
            return fleet;
        }
    }
}

fn chart(open: Sea, sizes: &[usize], dice: &mut Dice) -> Option<Sea> {
    let land = sizes.iter().fold(CellSet::EMPTY, |land, &size| {
        land | islands::island(open.cells() - land.grown().grown(), size, dice)
    });
    let sea = Sea::new(open.rows(), open.columns(), land).ok()?;
    islands::is_connected(sea.water()).then_some(sea)
}

/// Starting over at any clash makes every fleet equally likely, as the coach takes them to be.
fn hide(setup: Setup, dice: &mut Dice) -> Option<Fleet> {
    const TRIES: usize = 2_000;
    let positions = |(ship, kind)| (ship, Placement::all(kind, setup.sea).collect());
    let ships: Vec<(_, Vec<Placement>)> = setup.makeup.ships().map(positions).collect();
    (0..TRIES).find_map(|_| {
        let mut draft = Draft::new(setup);
        for (ship, positions) in &ships {
            draft.place(*ship, dice.pick(positions)?).ok()?;
        }
        draft.fleet().ok()
    })
}
