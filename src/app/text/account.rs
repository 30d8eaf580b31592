//! What the coach says of a whole hunt, and of a fleet.

use super::{Sentence, Text};
use crate::{
    ai::coach::{Cause, Standing, Tenths},
    app::{progress::Figures, record::Player, screens::prospect::Prospect},
};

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
            Cause::Small => self.small_costs(),
            Cause::Rest => self.costs_to_come(),
        }
    }

    pub fn luck_line(&self, luck: Tenths) -> Sentence {
        match luck.0 {
            ..0 => self.good_luck(),
            0 => self.luck(),
            1.. => self.bad_luck(),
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
