//! The player's rank. It is worked out afresh from the ratings, so a deletion or an import needs no care.

use super::{Rank, career::Rating};
use crate::{ai::coach::tells_skill_at_par, rules::general::Setup};

/// How many rated games earn the first rank.
pub const GAMES_FOR_A_RANK: usize = 5;
/// How many of the latest games move the rank, and choose the lesson.
pub const RECENT: usize = 10;
const CLASSIC_PAR: f64 = 43.4;
/// The share of par where the way up from Deckhand is taken to start.
const BOTTOM: f64 = 2.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ranking {
    /// How many games count.
    pub games: usize,
    pub rank: Option<Rank>,
    /// The recent luck-free figures as a share of par, so that games on any sea can be added up.
    pub form: Option<f64>,
    /// The key of the latest game, if it raised the rank or earned the first.
    pub promoted_by: Option<String>,
}

/// What stands between the player and the next rank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Climb {
    /// So many more games earn the first.
    Games(usize),
    /// The average must fall by so many of Classic's shots.
    Shots(Rank, f64),
    /// The average is good enough, and the rank has yet to catch up.
    Due(Rank),
    Top,
}

/// A share of par as shots on the Classic sea, to one decimal.
pub fn classic_shots(share: f64) -> f64 {
    (share * CLASSIC_PAR * 10.0).round() / 10.0
}

impl Ranking {
    /// The ratings are oldest first.
    pub(super) fn of(ratings: &[Rating]) -> Self {
        let counted = telling(ratings);
        let mut ranking = Self {
            games: counted.len(),
            ..Self::default()
        };
        for (earlier, game) in counted.iter().enumerate() {
            let games = earlier + 1;
            ranking.form = form(&counted[games.saturating_sub(RECENT)..games]);
            let rank = match ranking.rank {
                Some(rank) => Some(rank.step_towards(ranking.form.map_or(rank, Rank::of))),
                None => (games >= GAMES_FOR_A_RANK).then_some(Rank::Deckhand),
            };
            ranking.promoted_by = (rank > ranking.rank).then(|| game.key.clone());
            ranking.rank = rank;
        }
        ranking
    }

    /// The rank that the game with this key has just earned.
    pub fn promotion(&self, key: &str) -> Option<Rank> {
        self.rank
            .filter(|_| self.promoted_by.as_deref() == Some(key))
    }

    pub fn climb(&self) -> Climb {
        let Some(rank) = self.rank else {
            return Climb::Games(GAMES_FOR_A_RANK - self.games);
        };
        let Some((next, limit)) = rank.above().and_then(|next| Some((next, next.limit()?))) else {
            return Climb::Top;
        };
        match self.form.unwrap_or(BOTTOM) {
            form if form <= limit => Climb::Due(next),
            form => Climb::Shots(next, (classic_shots(form) - classic_shots(limit)).max(0.1)),
        }
    }

    /// How much of the climb is done, from 0 to 1.
    pub fn way(&self) -> f64 {
        match self.climb() {
            Climb::Games(_) => self.games as f64 / GAMES_FOR_A_RANK as f64,
            Climb::Shots(next, _) => {
                let [from, to, form] = [self.rank.and_then(Rank::limit), next.limit(), self.form]
                    .map(|share| share.unwrap_or(BOTTOM));
                ((from - form) / (from - to)).max(0.0)
            }
            Climb::Due(_) | Climb::Top => 1.0,
        }
    }
}

/// Those on a setup where skill shows. An odd one is slow to try, so each is tried once.
fn telling(ratings: &[Rating]) -> Vec<&Rating> {
    let mut tried: Vec<(Setup, bool)> = Vec::new();
    let tells = |rating: &&Rating| {
        if let Some(&(_, tells)) = tried.iter().rfind(|(setup, _)| *setup == rating.setup) {
            return tells;
        }
        let tells = tells_skill_at_par(rating.setup, rating.figures.par);
        tried.push((rating.setup, tells));
        tells
    };
    ratings.iter().filter(tells).collect()
}

fn form(games: &[&Rating]) -> Option<f64> {
    let skill: f64 = games.iter().map(|game| game.figures.skill).sum();
    let par: f64 = games.iter().map(|game| game.figures.par).sum();
    Some(skill / par).filter(|form| form.is_finite())
}
