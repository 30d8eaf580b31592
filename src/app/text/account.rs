//! What the coach says of a whole hunt, and of a fleet.

use super::{Sentence, Text};
use crate::{
    ai::coach::{Cause, Fortune, Standing, Summary, Unused},
    app::{progress::Figures, record::Player, screens::prospect::Prospect},
};

/// A saving below this rounds to nothing.
const LEAST_SAVING: f64 = 0.05;

impl Text {
    /// A hunt in one sentence, such as "Fine shooting, unlucky sea."
    pub fn hunt_in_short(&self, who: &Player, figures: Figures) -> Sentence {
        let shooting = self.shooting(figures.shooting());
        let words = match figures.fortune() {
            Some(fortune) => self.shooting_and_luck(&shooting, &self.fortune(fortune)),
            None => shooting,
        };
        self.summed_up(who, &words)
    }

    pub fn cost_line(&self, cause: Cause) -> Sentence {
        match cause {
            Cause::Lesson(lesson) => self.cost_of(lesson),
            Cause::Aim => self.aiming_costs(),
            Cause::Unused => self.unused_costs(),
            Cause::Pings => self.sonar_costs(),
            Cause::Small => self.small_costs(),
            Cause::Rest => self.costs_to_come(),
        }
    }

    /// The advice for whatever cost most.
    pub fn chief_advice(&self, summary: &Summary) -> Sentence {
        let dearest = summary
            .account
            .lines
            .iter()
            .find_map(|line| match line.cause {
                Cause::Lesson(_) => summary.lesson.map(|lesson| self.advice_on(lesson)),
                Cause::Aim => Some(self.aiming_advice()),
                Cause::Unused => Some(self.unused_advice()),
                Cause::Pings => Some(self.sonar_advice()),
                Cause::Small | Cause::Rest => None,
            });
        // A lesson may cost too little for a line of its own.
        let advice = dearest.or_else(|| summary.lesson.map(|lesson| self.advice_on(lesson)));
        advice.map_or_else(|| self.nothing_to_learn(), |it| self.lesson_is(&it))
    }

    pub fn unused(&self, unused: Unused) -> Sentence {
        let fate = match unused.sank {
            Some(_) => self.sank_unused(unused.weapon),
            None => self.never_used(unused.weapon),
        };
        let saving = (unused.cost >= LEAST_SAVING)
            .then(|| self.would_have_saved(&self.decimal(unused.cost)));
        Sentence::join([fate].into_iter().chain(saving), " ")
    }

    pub fn luck_line(&self, fortune: Fortune) -> Sentence {
        match fortune {
            Fortune::Lucky => self.good_luck(),
            Fortune::Even => self.luck(),
            Fortune::Unlucky => self.bad_luck(),
        }
    }

    /// How long a fleet is likely to last, and why.
    pub fn prospect(&self, prospect: Prospect) -> [Sentence; 2] {
        let why = match prospect.standing {
            Standing::OnTheEdge => self.lasts_on_the_edge(),
            Standing::ShortestOnTheEdge => self.lasts_by_its_shortest(),
            Standing::InTheMiddle => self.sinks_in_the_middle(),
            Standing::ShortestInTheOpen => self.sinks_by_its_shortest(),
            Standing::NothingSpecial => self.nothing_special(),
        };
        [self.fleet_lasts(prospect.lasts, prospect.usual), why]
    }
}
