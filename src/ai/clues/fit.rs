//! Whether any fleet could have given the answers, and if not, why.

use super::{Clues, contacts::Contacts};
use crate::rules::{
    Cell,
    general::{Answer, Kind, View, packing::Budget},
};

/// The steps of search that take a few milliseconds, and most of a second.
const QUICK: usize = 200_000;
const THOROUGH: usize = 40_000_000;

/// Why no fleet fits the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    /// A ship of this kind is afloat, and has nowhere left to lie.
    #[error("the {0} has nowhere left to lie")]
    NoRoom(Kind),
    /// No ship can cover this hit.
    #[error("no ship can cover the hit at {0}")]
    Stray(Cell),
    /// No ship of this kind can have sunk where one is said to have.
    #[error("no {0} can have sunk there")]
    NoWreck(Kind),
    /// A sonar made contact where no ship can lie.
    #[error("no ship can lie where a sonar made contact")]
    NoContact,
    /// Each ship and each hit fits alone, but not all together.
    #[error("the ships do not all fit together")]
    Crowded,
}

/// Whether some legal fleet would have given every answer and every ping in the view.
///
/// A refusal is certain. If a few milliseconds of search settle nothing, the view is let through.
pub fn fit(view: &View) -> Result<(), Misfit> {
    fit_within(view, Budget(QUICK))
}

/// As [`fit`], with up to about a second of search.
pub fn fit_thoroughly(view: &View) -> Result<(), Misfit> {
    fit_within(view, Budget(THOROUGH))
}

fn fit_within(view: &View, mut budget: Budget) -> Result<(), Misfit> {
    let clues = Clues::new(view);
    let positions = |kind: Kind| clues.positions[kind.index()];
    // The latest answer is the likeliest to be the wrong one.
    let latest_first = || view.shots().iter().rev();
    for shot in latest_first() {
        if let Answer::Sunk(kind) = shot.answer
            && positions(kind).meeting(shot.cell.into()).is_empty()
        {
            return Err(Misfit::NoWreck(kind));
        }
    }
    let has_no_room = |&kind: &Kind| positions(kind).meeting(view.untried()).is_empty();
    if let Some(kind) = view.afloat().find(has_no_room) {
        return Err(Misfit::NoRoom(kind));
    }
    let strays = clues.hits - clues.reach();
    if let Some(shot) = latest_first().find(|shot| strays.contains(shot.cell)) {
        return Err(Misfit::Stray(shot.cell));
    }
    let contacts = Contacts::of(view);
    if contacts.unmet(clues.reach()).next().is_some() {
        return Err(Misfit::NoContact);
    }
    match clues.solve(&contacts, &mut budget) {
        Ok(None) => Err(Misfit::Crowded),
        Ok(Some(_)) | Err(_) => Ok(()),
    }
}
