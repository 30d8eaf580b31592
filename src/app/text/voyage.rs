//! The voyage: its tasks, its rivals' voices and its stars.

use super::{Sentence, Text};
use crate::{
    app::{
        missions::{Mission, Task},
        record::Rival,
        table::{Banter, mission::Venture},
    },
    rules::Rule,
};

impl Text {
    pub fn numbered_mission(&self, mission: &'static Mission) -> Sentence {
        self.mission_title(mission.number(), &self.mission_name(mission))
    }

    pub fn task(&self, mission: &Mission) -> Sentence {
        match mission.task {
            Task::Hunt {
                shells: Some(shells),
                ..
            } => self.hunt_with_shells(shells),
            Task::Hunt { .. } => self.a_hunt(),
            Task::Battle(_) => self.a_battle(),
            Task::Puzzle(..) => self.a_puzzle(),
        }
    }

    /// The rules that a newcomer to this mission could not guess.
    pub fn mission_rules(&self, mission: &Mission) -> Vec<Sentence> {
        let Some(setup) = mission.setup() else {
            return vec![self.rule_of_numbers(), self.rule_of_touching()];
        };
        let hint = |rule| match rule {
            Rule::Again => self.again_explained(),
            rule => self.rule_hint(rule),
        };
        setup.rules.iter().map(hint).collect()
    }

    /// What this star takes, from 1.
    pub fn star_goal(&self, mission: &Mission, star: u8) -> Sentence {
        let most = usize::from(star)
            .checked_sub(2)
            .and_then(|it| mission.stars.get(it));
        match (mission.task, most) {
            (Task::Hunt { .. }, None) => self.goal_sink(),
            (Task::Battle(_), None) => self.goal_win(),
            (Task::Puzzle(..), None) => self.goal_solve(),
            (Task::Puzzle(..), Some(&hints)) => self.goal_hints(hints as usize),
            (_, Some(&shots)) if shots.fract() == 0.0 => self.goal_waste_whole(shots as usize),
            (_, Some(&shots)) => self.goal_waste(&self.decimal(shots)),
        }
    }

    /// How a mission went, and what the next star needs.
    pub fn venture_result(&self, venture: &Venture) -> Vec<Sentence> {
        let (mission, is_puzzle) = (venture.mission, venture.solving().is_some());
        match (venture.outcome(), venture.marking()) {
            (Some(true), Some(marking)) => {
                let lost = match is_puzzle {
                    true => self.hints_taken(marking.lost as usize),
                    false if marking.lost == 0.0 => self.nothing_wasted(),
                    false => self.shots_wasted(&self.decimal(marking.lost)),
                };
                let next = (usize::from(venture.stars()) <= mission.stars.len())
                    .then(|| self.for_next_star(&self.star_goal(mission, venture.stars() + 1)));
                [lost].into_iter().chain(next).collect()
            }
            (Some(true), None) => vec![self.not_graded()],
            _ => vec![self.try_a_new_fleet()],
        }
    }

    pub fn venture_headline(&self, venture: &Venture) -> Sentence {
        match (venture.outcome(), venture.shells_left()) {
            (Some(true), _) if venture.mission.next().is_none() => self.voyage_done(),
            (Some(true), _) => self.mission_done(),
            (Some(false), Some(_)) => self.out_of_shells(),
            (Some(false), None) => self.defeat(),
            (None, Some(shells)) => self.shells_left(shells),
            (None, None) => self.mission_name(venture.mission),
        }
    }

    /// A rival has fewer remarks than a level.
    pub(super) fn rival_says(&self, rival: Rival, banter: Banter) -> Option<Sentence> {
        match banter {
            Banter::Greeting => Some(self.rival_greets(rival)),
            Banter::Stung => Some(self.rival_is_stung(rival)),
            Banter::Won => Some(self.rival_has_won(rival)),
            Banter::Lost => Some(self.rival_has_lost(rival)),
            Banter::Searching | Banter::Gloating | Banter::Cornered => None,
        }
    }
}
