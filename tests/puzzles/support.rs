use battleship::{
    puzzle::{Line, Piece, Puzzle, geometry::runs, placement, search},
    rules::{
        Cell, CellSet, Dice,
        general::{Fleet, Setup},
    },
};

pub const EXAMPLE: &str = "battleship/6/6/g12h2g30g3gk0r3w//c";

/// Grids with no clue, and the same as setups of the game.
const SMALL_SEAS: [(&str, &str); 4] = [
    (
        "battleship/5/5/p/4/11g/11g/21o/31s",
        "apart sea=5x5 fleet=cruiser,destroyer,boat*2",
    ),
    (
        "battleship/6/5/q/3/21o/21o/41u",
        "apart sea=5x6 fleet=battleship,destroyer*2",
    ),
    (
        "battleship/5/7/r/4/11g/31s/31s/51v",
        "apart sea=7x5 fleet=carrier,cruiser*2,boat",
    ),
    (
        "battleship/6/6/r//c",
        "apart sea=6x6 fleet=cruiser,destroyer*2,boat*3",
    ),
];

pub fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

pub fn any_cell(cells: CellSet, dice: &mut Dice) -> Option<Cell> {
    cells.iter().nth(dice.below(cells.len()))
}

/// A small puzzle with some numbers hidden and some cells given. It has one solution or many.
pub fn loose_puzzle(seed: u64) -> Puzzle {
    let (blank, setup) = SMALL_SEAS[seed as usize % SMALL_SEAS.len()];
    let (blank, mut dice) = (puzzle(blank), Dice::new(seed));
    let fleet = Fleet::random(setup.parse::<Setup>().unwrap(), &mut dice)
        .unwrap()
        .cells();
    let mut puzzle = Puzzle::numbered(blank.sea(), blank.ships(), fleet);
    let hidden_in_ten = dice.below(8);
    for line in Line::all(blank.sea()) {
        if dice.below(10) < hidden_in_ten {
            puzzle.set_number(line, None);
        }
    }
    for _ in 0..dice.below(4) {
        let among = [fleet, fleet, blank.sea().cells()][dice.below(3)];
        let cell = any_cell(among, &mut dice).unwrap();
        let is_vague = fleet.contains(cell) && dice.below(5) == 0;
        puzzle.set_given(
            cell,
            Some(if is_vague {
                Piece::Any
            } else {
                Piece::at(cell, fleet)
            }),
        );
    }
    puzzle
}

pub fn solutions(puzzle: &Puzzle) -> Vec<CellSet> {
    let mut all = Vec::new();
    let mut keep = |solution| {
        all.push(solution);
        true
    };
    search::each_solution(puzzle, &mut || true, &mut keep).unwrap();
    all
}

/// The rules, read straight off a filled grid.
pub fn obeys(puzzle: &Puzzle, ship: CellSet) -> bool {
    let counted = |(line, number): (Line, usize)| (ship & line.cells()).len() == number;
    let shown = |(cell, piece)| match piece {
        Piece::Any => ship.contains(cell),
        piece => Piece::at(cell, ship) == piece,
    };
    let is_a_ship = |run: CellSet| placement(run).is_some() && !run.grown().meets(ship - run);
    let has_the_fleet = || {
        let mut lengths: Vec<_> = runs(ship).map(CellSet::len).collect();
        lengths.sort_unstable();
        puzzle.ships().each().rev().eq(lengths)
    };
    puzzle.numbers().all(counted)
        && puzzle.givens().all(shown)
        && runs(ship).all(is_a_ship)
        && has_the_fleet()
}
