//! What the coach keeps of the player's games: their luck-free figures, their bests, and the mistakes
//! that are still to be practised.

use serde::{Deserialize, Serialize};

use super::{
    Assessment, Figures, HistoryRow, Ranking,
    mistakes::{Fingerprint, Mistakes},
    ranking::RECENT,
};
use crate::{
    ai::coach::Lesson,
    app::{
        format::{Fields, Format, LoadError},
        record::{Entry, SetupName},
    },
    rules::{
        Ending,
        general::{Hunt, Setup, View},
    },
};

/// A shorter hunt says too little about its player.
const FEWEST_SHOTS: usize = 8;
const MOST_RATINGS: usize = 500;
/// How many games may wait for their figures, and how far back a history is rated.
pub const MOST_UNRATED: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    /// The game's key in the history, or a daily's date.
    pub key: String,
    pub ended: u64,
    pub setup: Setup,
    pub figures: Figures,
    pub lesson: Option<Lesson>,
    /// The positions that it gave to practise, which go if it is deleted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    drills: Vec<Fingerprint>,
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
    #[serde(flatten)]
    pub mistakes: Mistakes,
    /// None until they have been read off the history.
    bests: Option<Vec<Best>>,
}

/// Whether games on these setups can be held against each other.
fn are_alike(one: Setup, other: Setup) -> bool {
    (one.rules, one.arming) == (other.rules, other.arming)
        && SetupName::of(one) == SetupName::of(other)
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
        if entry
            .opponent
            .is_rated(entry.record.setup(), entry.assisted)
            && let Ok(exchange) = entry.record.replay()
        {
            let hunt = Hunt::of(&exchange, entry.opponent.own_side());
            self.note_hunt(entry.stored().key, entry.ended, hunt);
        }
    }

    pub fn note_hunt(&mut self, key: String, ended: u64, hunt: Hunt) {
        self.claim_mistakes(&key, hunt.view());
        let is_new = self.rating(&key).is_none() && !self.awaits(&key);
        if is_new && is_telling(hunt.view()) && !hunt.view().setup().arming.is_handicap() {
            let place = self.unrated.partition_point(|game| game.ended > ended);
            self.unrated.insert(place, Unrated { key, ended, hunt });
            self.unrated.truncate(MOST_UNRATED);
        }
    }

    /// Earlier releases did not note which game a mistake came from, so it is known by its shots.
    fn claim_mistakes(&mut self, key: &str, end: &View) {
        let Some(rating) = self.ratings.iter_mut().rfind(|rating| rating.key == key) else {
            return;
        };
        let own = self.mistakes.waiting().iter().filter(|drill| {
            drill.view.setup() == end.setup() && end.shots().starts_with(drill.view.shots())
        });
        for position in own.map(Fingerprint::of) {
            if !rating.drills.contains(&position) {
                rating.drills.push(position);
            }
        }
    }

    pub fn awaits_hunt(&self, hunt: &Hunt) -> bool {
        self.unrated.iter().any(|game| game.hunt == *hunt)
    }

    /// The hunt to assess next. The latest comes first, since its result may be on screen.
    pub fn hunt_due(&self) -> Option<&Hunt> {
        Some(&self.unrated.first()?.hunt)
    }

    /// Rates the game that waits with this hunt.
    pub fn take_assessment(
        &mut self,
        hunt: &Hunt,
        assessment: &Assessment,
        now: u64,
    ) -> Option<Rating> {
        let place = self.unrated.iter().position(|game| game.hunt == *hunt)?;
        let Unrated { key, ended, .. } = self.unrated.remove(place);
        let rating = Rating {
            key,
            ended,
            setup: hunt.view().setup(),
            figures: assessment.figures,
            lesson: assessment.lesson,
            drills: assessment.drills.iter().map(Fingerprint::of).collect(),
        };
        let is_latest = self.past(now).last().is_none_or(|last| last.ended <= ended);
        self.add_rating(rating.clone());
        self.mistakes.add(&assessment.drills, is_latest);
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

    pub fn forget(&mut self, key: &str) {
        for rating in self.ratings.extract_if(.., |rating| rating.key == key) {
            self.mistakes.remove(&rating.drills);
        }
        self.unrated.retain(|game| game.key != key);
    }

    /// Takes in a backup's, and says how many ratings and how many mistakes were new. The bests are read
    /// off the history again.
    pub fn merge(&mut self, other: &Self) -> (usize, usize) {
        let lacking: Vec<&Rating> = other
            .ratings
            .iter()
            .filter(|it| self.rating(&it.key).is_none())
            .collect();
        self.bests = None;
        for &rating in &lacking {
            self.unrated.retain(|game| game.key != rating.key);
            self.add_rating(rating.clone());
        }
        for game in other.unrated.iter().rev() {
            self.note_hunt(game.key.clone(), game.ended, game.hunt.clone());
        }
        let kept = lacking.iter().filter(|it| self.rating(&it.key).is_some());
        (kept.count(), self.mistakes.merge(&other.mistakes))
    }

    /// A rating from a clock that ran ahead would stay the latest, whatever was played after it.
    fn past(&self, now: u64) -> &[Rating] {
        &self.ratings[..self.ratings.partition_point(|it| it.ended <= now)]
    }

    pub fn ranking(&self, now: u64) -> Ranking {
        Ranking::of(self.past(now))
    }

    /// The lesson that has most often cost the most in recent games.
    pub fn weakness(&self, now: u64) -> Option<Lesson> {
        let past = self.past(now);
        let recent = &past[past.len().saturating_sub(RECENT)..];
        let lessons = recent.iter().filter_map(|rating| rating.lesson);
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
            (self.bests.as_mut()).filter(|_| won && row.opponent.is_rated(row.setup, row.assisted))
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
    const LATEST: u64 = 2;

    fn version(&self) -> u64 {
        let mut setups = (self.ratings.iter().map(|it| it.setup))
            .chain(self.unrated.iter().map(|it| it.hunt.view().setup()))
            .chain(self.bests.iter().flatten().map(|it| it.setup))
            .chain(self.mistakes.waiting().iter().map(|it| it.view.setup()));
        1 + u64::from(setups.any(|setup| setup.arming.is_armed()))
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        Ok(Self {
            ratings: fields.get("ratings")?,
            unrated: fields.get("unrated")?,
            mistakes: Mistakes {
                waiting: fields.get("mistakes")?,
                solved: fields.get_or("solved", Vec::new()),
            },
            bests: fields.get("bests")?,
        })
    }
}
