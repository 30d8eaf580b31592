//! The stars and ensigns that the player has earned. They are kept by name, so they outlast a change
//! to the missions.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::app::{
    format::{Fields, Format, LoadError},
    missions::{Chapter, Mission, chapters},
};

pub const MOST_STARS: u8 = 3;
/// How many missions are open beyond the one that the ship has reached.
const AHEAD: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Voyage {
    stars: BTreeMap<String, u8>,
    ensigns: BTreeSet<String>,
    /// The ensign that the player has chosen to fly.
    flown: Option<String>,
}

impl Voyage {
    pub fn stars(&self, mission: &Mission) -> u8 {
        self.stars
            .get(mission.id)
            .map_or(0, |&stars| stars.min(MOST_STARS))
    }

    pub fn total(&self) -> usize {
        Mission::all().map(|it| usize::from(self.stars(it))).sum()
    }

    /// The mission after the furthest that is finished. At the end, the first that has a star to give.
    pub fn reached(&self) -> Option<&'static Mission> {
        (Mission::all().nth(self.furthest()))
            .or_else(|| Mission::all().find(|it| self.stars(it) < MOST_STARS))
    }

    fn furthest(&self) -> usize {
        (Mission::all().filter(|it| self.stars(it) > 0).last()).map_or(0, Mission::number)
    }

    pub fn is_open(&self, mission: &Mission) -> bool {
        mission.number() <= self.furthest() + 1 + AHEAD
    }

    pub fn has_ensign(&self, chapter: &Chapter) -> bool {
        self.ensigns.contains(chapter.id)
    }

    pub fn flown(&self) -> Option<&'static Chapter> {
        chapters()
            .iter()
            .find(|it| self.flown.as_deref() == Some(it.id))
    }

    /// Hoists this ensign, or lowers it if it flies already.
    pub fn toggle_ensign(&mut self, chapter: &Chapter) {
        if self.has_ensign(chapter) {
            self.flown = (self.flown() != Some(chapter)).then(|| chapter.id.into());
        }
    }

    /// Keeps the best. A new ensign is hoisted at once.
    pub fn award(&mut self, mission: &Mission, stars: u8) {
        self.keep_best(mission.id, stars);
        if let Some(chapter) = mission.ends()
            && self.ensigns.insert(chapter.id.into())
        {
            self.flown = Some(chapter.id.into());
        }
    }

    fn keep_best(&mut self, id: &str, stars: u8) {
        let best = self.stars.entry(id.into()).or_default();
        *best = stars.max(*best);
    }

    /// Takes in a backup's, and says how many stars that added.
    pub fn merge(&mut self, other: &Self) -> usize {
        let before = self.total();
        other
            .stars
            .iter()
            .for_each(|(id, &stars)| self.keep_best(id, stars));
        if self.ensigns.is_empty() {
            self.flown.clone_from(&other.flown);
        }
        self.ensigns.extend(other.ensigns.iter().cloned());
        self.total() - before
    }
}

impl Format for Voyage {
    const LATEST: u64 = 1;

    fn version(&self) -> u64 {
        1
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        Ok(Self {
            stars: fields.get("stars")?,
            ensigns: fields.get("ensigns")?,
            flown: fields.get("flown")?,
        })
    }
}
