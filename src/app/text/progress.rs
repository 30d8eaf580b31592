//! The rank, and what an import added.

use super::{Sentence, Text};
use crate::app::progress::{Climb, Rank, Ranking, backup::Additions};

impl Text {
    pub fn rank_held(&self, ranking: &Ranking) -> Sentence {
        match ranking.rank {
            Some(rank) if ranking.promoted_by.is_some() => self.promotion(rank),
            Some(rank) => self.your_rank(&self.rank(rank)),
            None => self.no_rank_yet(),
        }
    }

    pub fn promotion(&self, rank: Rank) -> Sentence {
        match rank {
            Rank::Deckhand => self.first_rank(&self.rank(rank)),
            _ => self.promoted(&self.rank(rank)),
        }
    }

    pub fn climb(&self, climb: Climb) -> Sentence {
        match climb {
            Climb::Games(games) => self.games_to_a_rank(games),
            Climb::Shots(next, shots) => {
                self.shots_to_next_rank(&self.decimal(shots), &self.rank(next))
            }
            Climb::Due(next) => self.next_rank(&self.rank(next)),
            Climb::Top => self.top_rank(),
        }
    }

    pub(super) fn import_summary(&self, added: Additions, known: usize) -> Sentence {
        let sentences = [
            (added == Additions::default()).then(|| self.nothing_new()),
            (added.games > 0).then(|| self.imported(added.games)),
            (added.dailies > 0).then(|| self.added_dailies(added.dailies)),
            (added.challenges > 0).then(|| self.added_challenges(added.challenges)),
            (added.puzzles > 0).then(|| self.added_puzzle_results(added.puzzles)),
            (added.stars > 0).then(|| self.added_stars(added.stars)),
            (added.ratings > 0).then(|| self.added_ratings(added.ratings)),
            (added.mistakes > 0).then(|| self.added_mistakes(added.mistakes)),
            added.habits.then(|| self.added_habits()),
            (known > 0).then(|| self.already_here(known)),
        ];
        Sentence::join(sentences.into_iter().flatten(), " ")
    }
}
