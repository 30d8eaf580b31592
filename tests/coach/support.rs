//! Positions and games for the coach to judge.

use battleship::{
    ai::{
        Level, Memory,
        coach::{Grade, Judgement, Summary, judge, summarise},
        general::aim,
    },
    rules::{
        Cell, CellSet, Dice,
        general::{Answer, Fleet, Hunt, Setup, Shot, View},
    },
};

/// Like a daily challenge's chart, and quick to count.
pub const SMALL: &str = "sea=7x7 land=A5,D2,D3,F6 fleet=battleship,cruiser,destroyer";

pub fn setup(words: &str) -> Setup {
    words.parse().unwrap()
}

pub fn view(words: &str, told: &str) -> View {
    let mut view = View::new(setup(words));
    for shot in told.split(',').filter(|shot| !shot.is_empty()) {
        view.tell(shot.parse().unwrap()).unwrap();
    }
    view
}

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

pub fn cells(text: &str) -> CellSet {
    text.split(' ').map(cell).collect()
}

pub fn grades(view: &View, call: &str) -> Vec<Grade> {
    let call: Vec<Cell> = call.split(' ').map(cell).collect();
    judge(view, &call, &[]).grades
}

/// The final view of a game of single shots at an even fleet.
pub fn play(setup: Setup, seed: u64, mut choose: impl FnMut(&View) -> Cell) -> View {
    let fleet = Fleet::random(setup, &mut Dice::new(seed)).unwrap();
    let mut view = View::new(setup);
    while view.afloat().next().is_some() {
        let cell = choose(&view);
        let answer = Answer::of(&fleet, view.tried(), cell);
        view.tell(Shot { cell, answer }).unwrap();
    }
    view
}

pub fn shot(level: Level, view: &View, seed: u64) -> Cell {
    aim(level, view, 1, &Memory::default(), seed)[0]
}

pub fn game(level: Level, setup: Setup, seed: u64) -> View {
    play(setup, seed, |view| shot(level, view, seed))
}

/// A game of the Captain's in which every third shot or so is anywhere.
pub fn sloppy_game(setup: Setup, seed: u64) -> View {
    let dice = &mut Dice::stream(seed, 1);
    play(setup, seed, |view| match dice.below(3) {
        0 => any_cell(view, dice),
        _ => shot(Level::Captain, view, seed),
    })
}

pub fn any_cell(view: &View, dice: &mut Dice) -> Cell {
    dice.pick(&Vec::from_iter(view.untried().iter())).unwrap()
}

pub fn is_on_edge(setup: Setup, cell: Cell) -> bool {
    [0, setup.sea.rows() - 1].contains(&cell.row())
        || [0, setup.sea.columns() - 1].contains(&cell.column())
}

pub fn turns(end: &View) -> Vec<Judgement> {
    let turn = |(index, &shot): (usize, &Shot)| judge(&end.rewound(index), &[shot.cell], &[shot]);
    end.shots().iter().enumerate().map(turn).collect()
}

/// The summary of a game that stopped after at most this many shots.
pub fn summary(end: &View, turns: &[Judgement], shots: usize, par: f64) -> Summary {
    let turns: Vec<&Judgement> = turns.iter().take(shots).collect();
    summarise(&Hunt::solo(end.rewound(shots)), &turns, par)
}

/// The mean and the standard deviation.
pub fn spread(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0)).sqrt())
}
