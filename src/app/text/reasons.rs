//! What the coach says of one shot, in the review and in practice.

use super::{Sentence, Text};
use crate::{
    ai::coach::{Aim, Grade, Lesson, Verdict, Why},
    rules::general::Launch,
};

/// An error that costs less than this rounds to nothing.
const LEAST_COST: f64 = 0.05;

impl Text {
    /// A grade in plain words: for an error, why another cell was better, and what it cost.
    pub fn grade(&self, grade: &Grade, exact: bool) -> Sentence {
        if let Some(aim) = grade.aim {
            return self.graded_aim(aim, grade);
        }
        let chance = &self.chance(grade.chance, exact);
        let Some(reason) = grade.reason else {
            return match grade.verdict {
                _ if grade.hunts_on_freely => self.hunts_on_freely(grade.cell, chance),
                Verdict::Best => self.graded_best(grade.cell, chance),
                _ => self.graded_sound(grade.cell, chance, grade.best),
            };
        };
        // In a search the better cell need not be the likelier, so chances would only puzzle.
        let best_chance = &self.chance(grade.best_chance, exact);
        let is_about_chance = matches!(reason.lesson, Lesson::WoundedShip | Lesson::WrongWay);
        let chances =
            (is_about_chance && best_chance != chance).then(|| self.likelier(best_chance, chance));
        let cost = self.shot_cost(&self.decimal(grade.cost.max(LEAST_COST)));
        Sentence::join(
            [self.why(reason.why, grade)]
                .into_iter()
                .chain(chances)
                .chain([cost]),
            " ",
        )
    }

    /// A stroke by its number and its call.
    pub fn numbered_stroke(&self, number: usize, grade: &Grade) -> Sentence {
        match grade.aim {
            Some(aim) => self.numbered_weapon(number, &self.launch_name(aim.launch)),
            None => self.numbered_shot(number, grade.cell),
        }
    }

    /// A weapon and where it is sent.
    pub(super) fn launch_name(&self, launch: Launch) -> Sentence {
        match launch {
            Launch::Torpedo(from, to) => self.torpedo_between(from, to),
            Launch::Sonar(cell) | Launch::Strike(cell) => self.launch_at(launch.weapon(), cell),
        }
    }

    fn graded_aim(&self, aim: Aim, grade: &Grade) -> Sentence {
        let [worth, best_worth] = [aim.worth, aim.best_worth].map(|shots| self.decimal(shots));
        let fault = match grade.verdict {
            Verdict::Best => return self.well_aimed(&worth),
            Verdict::Sound => return self.fairly_aimed(&worth),
            Verdict::Impossible => self.aimed_at_nothing(),
            Verdict::Loose | Verdict::Mistake => self.badly_aimed(&worth),
        };
        let better = match aim.best {
            Some(best) => self.better_aim(&self.launch_name(best), &best_worth),
            None => self.plain_shot_better(),
        };
        Sentence::join(
            [fault, better, self.shot_cost(&self.decimal(grade.cost))],
            " ",
        )
    }

    fn why(&self, why: Why, &Grade { cell, best, .. }: &Grade) -> Sentence {
        match why {
            Why::LeftAlone => self.left_alone(best),
            Why::OutOfReach => self.out_of_reach(cell, best),
            Why::TooFar { distance } => self.too_far(cell, distance.into(), best),
            Why::WrongWay { across: true } => self.lies_across(best),
            Why::WrongWay { across: false } => self.lies_upright(best),
            Why::NoFit { length } => self.no_fit(length.into(), best),
            Why::WouldTouch => self.would_touch(cell, best),
            Why::RuledOut => self.ruled_out(cell, best),
            Why::Cleared => self.was_cleared(cell, best),
            Why::Contact => self.contact_ignored(best, cell),
            Why::Cramped {
                length,
                ways,
                best_ways,
                by,
            } => {
                let fits =
                    self.ways_to_fit(length.into(), best_ways.into(), best, ways.into(), cell);
                Sentence::join([self.hemmed_in(by), fits], " ")
            }
            Why::OffPattern { spacing } => self.off_pattern(spacing.into(), best, cell),
        }
    }
}
