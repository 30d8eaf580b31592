//! Players who shoot as the Admiral does, but for one flaw. They know nothing of the coach.

use battleship::{
    ai::{Level, coach::Lesson},
    rules::{
        Cell, CellSet, Dice,
        general::{Setup, View},
    },
};

use crate::support::{play, setup, shot, summary, turns};

fn neighbours(cell: Cell) -> CellSet {
    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter();
    steps
        .filter_map(|(down, across)| cell.offset(down, across))
        .collect()
}

/// In how many ways the ships afloat can lie through a cell, on untried water alone.
fn room(view: &View, cell: Cell) -> usize {
    let places = view.afloat().flat_map(|kind| view.positions(kind));
    let fits = |cells: CellSet| cells.contains(cell) && !cells.meets(view.tried());
    places.filter(|at| fits(at.cells())).count()
}

/// The cell that a player with this flaw is drawn to, if the position offers one.
fn temptation(flaw: Lesson, view: &View, dice: &mut Dice) -> Option<Cell> {
    let wounds = view.hits() - view.wreck_cells();
    let misses = view.tried() - view.hits();
    let open = view.untried().iter();
    let roomiest = |cells: CellSet| {
        let roomy = cells.iter().filter(|&cell| room(view, cell) > 0);
        roomy.max_by_key(|&cell| room(view, cell))
    };
    let mut any = |cells: Vec<Cell>| dice.pick(&cells);
    match (flaw, wounds.is_empty()) {
        // Hunts on, well away from the ship that it has hit.
        (Lesson::WoundedShip, false) => roomiest(view.untried() - wounds.grown().grown()),
        // Tries the side of a ship whose line is plain.
        (Lesson::WrongWay, false) => {
            let lines = view.afloat().map(|kind| view.hits_on(kind) & wounds);
            let line = lines.into_iter().find(|hits| hits.len() > 1)?;
            let is_off_line = |cell: Cell| {
                (line.iter()).any(|hit| hit.row() != cell.row() && hit.column() != cell.column())
            };
            any(open
                .filter(|&cell| neighbours(cell).meets(line) && is_off_line(cell))
                .collect())
        }
        // Fills in the holes.
        (Lesson::NoRoom, true) => any(open.filter(|&cell| room(view, cell) == 0).collect()),
        // Huddles against its misses.
        (Lesson::NearMisses, true) => {
            let is_huddled = |cell: Cell| (neighbours(cell) & misses).len() > 1;
            any(open
                .filter(|&cell| is_huddled(cell) && room(view, cell) > 0)
                .collect())
        }
        // Takes the roomiest cell, but on the wrong colour of its own checkerboard.
        (Lesson::OffPattern, true) if misses.len() > 4 => {
            let black: CellSet = Cell::all()
                .filter(|at| (at.row() + at.column()) % 2 == 0)
                .collect();
            let is_on_black = 2 * (misses & black).len() > misses.len();
            roomiest(view.untried() - if is_on_black { black } else { !black })
        }
        _ => None,
    }
}

/// In how many games each lesson was the summary's, for a player who gives in to every other temptation.
pub fn lessons(flaw: Lesson, setup: Setup, games: u64) -> [u64; 5] {
    let mut lessons = [0; Lesson::ALL.len()];
    for seed in 0..games {
        let dice = &mut Dice::stream(seed, 1);
        let end = play(setup, seed, |view| {
            let tempted = temptation(flaw, view, dice).filter(|_| dice.below(2) == 0);
            tempted.unwrap_or_else(|| shot(Level::Admiral, view, seed))
        });
        if let Some(lesson) = summary(&end, &turns(&end), Cell::COUNT, 0.0).lesson {
            lessons[lesson as usize] += 1;
        }
    }
    lessons
}

fn assert_each_flaw_is_the_lesson(setup: Setup, games: u64) {
    for flaw in Lesson::ALL {
        let lessons = lessons(flaw, setup, games);
        println!("{flaw:?}: {lessons:?}");
        let (right, given) = (lessons[flaw as usize], lessons.iter().sum::<u64>());
        // A player who meets no temptation makes no error, and gets no lesson.
        assert!(3 * right >= games, "{flaw:?}: {lessons:?}");
        assert!(4 * right >= 3 * given, "{flaw:?}: {lessons:?}");
    }
}

#[test]
#[ignore = "takes a quarter of a minute or more"]
fn each_flaw_is_the_lesson_on_a_small_sea() {
    assert_each_flaw_is_the_lesson(setup("sea=8x8 fleet=battleship,cruiser,destroyer"), 6);
}

#[test]
#[ignore = "needs the exact odds of 10,000 positions"]
fn each_flaw_is_the_lesson_in_classic() {
    assert_each_flaw_is_the_lesson(Setup::CLASSIC, 40);
}
