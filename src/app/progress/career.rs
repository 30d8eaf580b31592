//! What the coach keeps of the player's games: their luck-free figures, their bests, and the mistakes
//! that are still to be practised.

use serde::{Deserialize, Serialize};

use super::HistoryRow;
use crate::{
    ai::coach::{Drill, Lesson},
    app::{
        format::{Fields, Format, LoadError},
        record::{Entry, SetupName},
    },
    rules::{
        Ending,
        general::{Hunt, Setup, View},
    },
    worker::Assessment,
};

/// How many of the latest games make the rank, and choose the lesson.
const RECENT: usize = 10;
/// A shorter hunt says too little about its player.
const FEWEST_SHOTS: usize = 8;
const MOST_RATINGS: usize = 500;
const MOST_MISTAKES: usize = 20;
/// How many games may wait for their figures, and how far back a history is rated.
pub const MOST_UNRATED: usize = 20;

/// In shots, to one decimal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    /// The luck-free figure.
    pub skill: f64,
    /// The Admiral's average on the same setup.
    pub par: f64,
}

impl Figures {
    /// They are cut and not rounded, so that they round to the same whole numbers as in a review.
    pub fn of(assessment: &Assessment) -> Self {
        let [skill, par] = [assessment.skill, assessment.par].map(|it| (it * 10.0).floor() / 10.0);
        Self { skill, par }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    /// The game's key in the history, or a daily's date.
    pub key: String,
    pub ended: u64,
    pub setup: Setup,
    pub figures: Figures,
    pub lesson: Option<Lesson>,
}

/// A finished hunt that waits for its figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Unrated {
    key: String,
    ended: u64,
    hunt: Hunt,
}

/// The fewest shots that have won on one setup.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Best {
    setup: Setup,
    shots: usize,
    key: String,
    /// It beat an earlier win, and was not just the first.
    improved: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Career {
    /// Oldest first.
    ratings: Vec<Rating>,
    unrated: Vec<Unrated>,
    /// The next to be practised first.
    pub mistakes: Vec<Drill>,
    /// None until they have been read off the history.
    bests: Option<Vec<Best>>,
}

/// Whether games on these setups can be held against each other.
fn are_alike(one: Setup, other: Setup) -> bool {
    one.rules == other.rules && SetupName::of(one) == SetupName::of(other)
}

/// A hunt that was given up early has had no time for errors, and would flatter anybody.
pub fn is_telling(view: &View) -> bool {
    let (shots, water) = (view.shots().len(), view.setup().sea.water().len());
    shots >= FEWEST_SHOTS && (view.is_all_sunk() || 4 * shots >= water)
}

impl Career {
    pub fn rating(&self, key: &str) -> Option<&Rating> {
        self.ratings.iter().rfind(|rating| rating.key == key)
    }

    pub fn awaits(&self, key: &str) -> bool {
        self.unrated.iter().any(|game| game.key == key)
    }

    /// Puts a finished game in line for its figures, if it counts.
    pub fn note_game(&mut self, entry: &Entry) {
        if entry.opponent.is_rated(entry.assisted)
            && let Ok(exchange) = entry.record.replay()
        {
            let hunt = Hunt::of(&exchange, entry.opponent.own_side());
            self.note_hunt(entry.stored().key, entry.ended, hunt);
        }
    }

    pub fn note_hunt(&mut self, key: String, ended: u64, hunt: Hunt) {
        let is_new = self.rating(&key).is_none() && !self.awaits(&key);
        if is_new && is_telling(hunt.view()) {
            let place = self.unrated.partition_point(|game| game.ended > ended);
            self.unrated.insert(place, Unrated { key, ended, hunt });
            self.unrated.truncate(MOST_UNRATED);
        }
    }

    /// The hunt to assess next. The latest comes first, since its result may be on screen.
    pub fn hunt_due(&self) -> Option<&Hunt> {
        Some(&self.unrated.first()?.hunt)
    }

    /// Takes the assessment of [`Career::hunt_due`].
    pub fn take_assessment(&mut self, assessment: Assessment) -> Option<Rating> {
        let Unrated { key, ended, hunt } =
            (!self.unrated.is_empty()).then(|| self.unrated.remove(0))?;
        let rating = Rating {
            key,
            ended,
            setup: hunt.view().setup(),
            figures: Figures::of(&assessment),
            lesson: assessment.lesson,
        };
        let is_latest = self.ratings.last().is_none_or(|last| last.ended <= ended);
        self.add_rating(rating.clone());
        let place = if is_latest { 0 } else { self.mistakes.len() };
        self.add_mistakes(place, &assessment.drills);
        Some(rating)
    }

    fn add_rating(&mut self, rating: Rating) {
        if self.rating(&rating.key).is_none() {
            let place = self.ratings.partition_point(|it| it.ended <= rating.ended);
            self.ratings.insert(place, rating);
            self.ratings
                .drain(..self.ratings.len().saturating_sub(MOST_RATINGS));
        }
    }

    fn add_mistakes(&mut self, place: usize, drills: &[Drill]) {
        for drill in drills.iter().rev() {
            if !self.mistakes.contains(drill) {
                self.mistakes.insert(place, drill.clone());
            }
        }
        self.mistakes.truncate(MOST_MISTAKES);
    }

    pub fn forget(&mut self, key: &str) {
        self.ratings.retain(|rating| rating.key != key);
        self.unrated.retain(|game| game.key != key);
    }

    /// Takes in a backup's. The bests are read off the history again.
    pub fn merge(&mut self, other: &Self) {
        self.bests = None;
        for rating in &other.ratings {
            self.unrated.retain(|game| game.key != rating.key);
            self.add_rating(rating.clone());
        }
        for game in other.unrated.iter().rev() {
            self.note_hunt(game.key.clone(), game.ended, game.hunt.clone());
        }
        self.add_mistakes(self.mistakes.len(), &other.mistakes);
    }

    fn recent(&self) -> &[Rating] {
        &self.ratings[self.ratings.len().saturating_sub(RECENT)..]
    }

    /// The recent luck-free figures as a share of par, so that games on any sea can be added up.
    pub fn form(&self) -> Option<f64> {
        let total =
            |of: fn(&Figures) -> f64| self.recent().iter().map(|it| of(&it.figures)).sum::<f64>();
        Some(total(|it| it.skill) / total(|it| it.par)).filter(|form| form.is_finite())
    }

    /// The lesson that has most often cost the most in recent games.
    pub fn weakness(&self) -> Option<Lesson> {
        let lessons = self.recent().iter().filter_map(|rating| rating.lesson);
        let games = |lesson: &Lesson| lessons.clone().filter(|it| it == lesson).count();
        lessons.clone().max_by_key(games)
    }

    pub const fn knows_bests(&self) -> bool {
        self.bests.is_some()
    }

    /// The rows are the whole history, newest first.
    pub fn read_bests<'a>(&mut self, rows: impl DoubleEndedIterator<Item = &'a HistoryRow>) {
        self.bests = Some(Vec::new());
        rows.rev().for_each(|row| self.note_result(row));
    }

    pub fn note_result(&mut self, row: &HistoryRow) {
        let won =
            row.outcome.winner == row.opponent.own_side() && row.outcome.ending == Ending::Sunk;
        let Some(bests) =
            (self.bests.as_mut()).filter(|_| won && row.opponent.is_rated(row.assisted))
        else {
            return;
        };
        let best = |improved| Best {
            setup: row.setup,
            shots: row.shots_shown(),
            key: row.key.clone(),
            improved,
        };
        match bests
            .iter_mut()
            .find(|best| are_alike(best.setup, row.setup))
        {
            Some(old) if row.shots_shown() < old.shots => *old = best(true),
            Some(_) => {}
            None => bests.push(best(false)),
        }
    }

    /// Whether this game won in fewer shots than any before it on its setup.
    pub fn is_fewest_shots(&self, key: &str) -> bool {
        (self.bests.iter().flatten()).any(|best| best.improved && best.key == key)
    }

    /// Whether this game's luck-free figure beats that of every other on its setup.
    pub fn is_best_figure(&self, key: &str) -> bool {
        self.rating(key).is_some_and(|own| {
            let alike = |it: &&Rating| it.key != key && are_alike(it.setup, own.setup);
            let mut others = self.ratings.iter().filter(alike).peekable();
            others.peek().is_some() && others.all(|it| it.figures.skill > own.figures.skill)
        })
    }
}

impl Format for Career {
    const LATEST: u64 = 1;

    fn version(&self) -> u64 {
        1
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        Ok(Self {
            ratings: fields.get("ratings")?,
            unrated: fields.get("unrated")?,
            mistakes: fields.get("mistakes")?,
            bests: fields.get("bests")?,
        })
    }
}
