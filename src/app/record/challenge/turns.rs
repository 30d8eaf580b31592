//! The turns of a solo hunt. Under `again` a turn runs on until it misses.

use crate::rules::{
    Rule,
    general::{Shot, View},
};

fn ends_turn(view: &View, shot: &Shot) -> bool {
    !(view.setup().rules.has(Rule::Again) && shot.answer.is_hit())
}

/// How often the move would have passed to an opponent.
pub fn turns_ended(view: &View) -> usize {
    view.shots()
        .iter()
        .filter(|shot| ends_turn(view, shot))
        .count()
}

/// Those, and the turn that is under way or that sank the last ship.
pub fn turns_taken(view: &View) -> usize {
    let runs_on = view
        .shots()
        .last()
        .is_some_and(|last| !ends_turn(view, last));
    turns_ended(view) + usize::from(runs_on)
}

/// How many shots its first so many turns have.
pub fn shots_in_turns(view: &View, turns: usize) -> usize {
    let runs = view.shots().split_inclusive(|shot| ends_turn(view, shot));
    runs.take(turns).map(<[Shot]>::len).sum()
}
