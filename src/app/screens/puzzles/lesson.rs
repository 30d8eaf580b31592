//! A first small puzzle, which teaches one rule at each step.

use crate::{
    app::solving::{Drawing, Hinting, SolvingView},
    puzzle::{Line, Marks, Puzzle},
    rules::CellSet,
};

const SPELLING: &str = "battleship/5/5/31201302113zg6h/4/11g/11g/21o/31s";
const SOLUTION: &str = "A1 A2 A3 C1 D1 C5 E3";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Teaching {
    Numbers,
    Dragging,
    NoTouching,
    Ends,
    Fleet,
    FullLine,
    JustEnoughRoom,
    OnYourOwn,
    /// A mark is wrong.
    Slip,
}

/// Each step with the cells to mark, and the line that it is about.
const STEPS: [(Teaching, &str, Option<Line>); 7] = [
    (Teaching::Numbers, "B1 B2 B3 B4 B5", Some(Line::Row(1))),
    (Teaching::Dragging, "A4 C4 D4 E4", Some(Line::Column(3))),
    (Teaching::NoTouching, "D2 D3 E2", None),
    (Teaching::Ends, "A2", None),
    (Teaching::Fleet, "A3", None),
    (Teaching::FullLine, "E1 E5", Some(Line::Row(4))),
    (Teaching::JustEnoughRoom, "C1 D1", Some(Line::Column(0))),
];

fn cells(names: &str) -> CellSet {
    names.split(' ').filter_map(|it| it.parse().ok()).collect()
}

pub fn puzzle() -> Puzzle {
    SPELLING.parse().expect("the lesson is well spelled")
}

/// The first step whose cells are not yet right, and where it points.
fn step_due(marks: Marks) -> (Teaching, Drawing) {
    let wrong = marks.wrong(cells(SOLUTION));
    let right = marks.cells() - wrong;
    let mut steps = STEPS
        .into_iter()
        .map(|(it, names, line)| (it, cells(names) - right, line));
    let due = steps.find(|(_, left, _)| !left.is_empty());
    let (teaching, left, line) = due.unwrap_or((Teaching::OnYourOwn, CellSet::EMPTY, None));
    // A cell is water on its way to being a ship, which is no slip.
    let on_the_way = match teaching {
        Teaching::OnYourOwn => marks.water,
        _ => marks.water & left,
    };
    match wrong - on_the_way {
        CellSet::EMPTY => (teaching, Drawing::lighting(left, line)),
        slips => (Teaching::Slip, Drawing::lighting(slips, None)),
    }
}

/// Points the view at the step that is due, unless a hint has the floor.
pub fn guide(view: &mut SolvingView) -> Option<Teaching> {
    if matches!(view.hinting, Hinting::Followed(_)) {
        view.hinting = Hinting::Idle;
    }
    (view.hinting == Hinting::Idle && !view.is_solved).then(|| {
        let (teaching, drawing) = step_due(view.marks);
        view.drawing = drawing;
        // Water on its way to being a ship may break a rule, at a tap that the lesson asked for.
        if !matches!(teaching, Teaching::Slip | Teaching::OnYourOwn) {
            view.breaches.clear();
        }
        teaching
    })
}
