//! The turns of a solo hunt. Under `again` a turn runs on until it misses.

use crate::rules::{Rule, general::View};

/// For each stroke, whether it ends its turn.
fn endings(view: &View) -> impl Iterator<Item = bool> {
    let again = view.setup().rules.has(Rule::Again);
    view.strokes()
        .map(move |stroke| !(again && stroke.is_hit()))
}

/// How often the move would have passed to an opponent.
pub fn turns_ended(view: &View) -> usize {
    endings(view).filter(|&ends| ends).count()
}

/// Those, and the turn that is under way or that sank the last ship.
pub fn turns_taken(view: &View) -> usize {
    turns_ended(view) + usize::from(endings(view).last() == Some(false))
}

/// How many strokes its first so many turns have.
pub fn strokes_in_turns(view: &View, turns: usize) -> usize {
    let endings: Vec<bool> = endings(view).collect();
    endings
        .split_inclusive(|&ends| ends)
        .take(turns)
        .map(<[bool]>::len)
        .sum()
}
