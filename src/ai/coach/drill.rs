//! Positions for practice, each with one clearly best cell.

use serde::{Deserialize, Serialize};

use super::{Lesson, costs};
use crate::{
    ai::general::Odds,
    rules::{
        Cell, Dice,
        general::{Answer, Fleet, Setup, Shot, View},
    },
};

/// A position with one clearly best cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    /// What the player knows.
    pub view: View,
    /// The cell to call.
    pub answer: Cell,
    /// What it teaches.
    pub lesson: Lesson,
}

/// A Classic position that teaches this lesson.
pub fn drill(lesson: Lesson, seed: u64) -> Drill {
    let dice = &mut Dice::new(seed);
    loop {
        let fleet = Fleet::random(Setup::CLASSIC, dice).expect("the Classic fleet fits");
        let mut view = View::new(Setup::CLASSIC);
        while let Some(cell) = dice.pick(&view.untried().iter().collect::<Vec<_>>()) {
            let answer = Answer::of(&fleet, view.tried(), cell);
            view.note(Shot { cell, answer });
            if view.shots().len() > 25
                && let Some(drill) = as_drill(&view, lesson)
            {
                return drill;
            }
        }
    }
}

/// A position where the player erred as a drill, if it has one clearly best cell.
pub fn as_drill(view: &View, lesson: Lesson) -> Option<Drill> {
    let odds = Odds::of(view);
    let answer = costs::best(&odds, view.untried())?;
    let second = costs::best(&odds, view.untried() - answer.into())?;
    (costs::cost(&odds, answer, second) > 0.3).then(|| Drill {
        view: view.clone(),
        answer,
        lesson,
    })
}
