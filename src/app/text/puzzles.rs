//! The puzzles' own screens.

use super::{Sentence, Text};
use crate::{
    app::screens::puzzles::{Kept, Objection, Origin, lesson::Teaching},
    puzzle::{Flaw, Grade, SpellingError},
    rules::general::Sea,
};

impl Text {
    /// As `4:07`, or `1:04:07`.
    pub fn duration(&self, ms: u64) -> Sentence {
        let seconds = ms / 1_000;
        Sentence::verbatim(match (seconds / 3_600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        })
    }

    pub fn grid_size(&self, sea: Sea) -> Sentence {
        Sentence::verbatim(format!("{}×{}", sea.columns(), sea.rows()))
    }

    pub fn puzzle_kind(&self, sea: Sea, grade: Option<Grade>) -> Sentence {
        let grade = grade.map_or_else(|| self.beyond_expert(), |it| self.puzzle_grade(it));
        Sentence::join([grade, self.grid_size(sea)], " · ")
    }

    pub fn puzzle_name(&self, kept: &Kept) -> Sentence {
        let kind = self.puzzle_kind(kept.solving.puzzle().sea(), kept.grade);
        match kept.origin {
            Origin::Lesson => self.first_puzzle(),
            Origin::Daily(day) => Sentence::join([self.day(day), kind], " · "),
            Origin::Made | Origin::Linked => kind,
        }
    }

    pub fn puzzle_outcome(&self, ms: u64, hints: usize) -> Sentence {
        self.solved_in(&self.duration(ms), hints)
    }

    /// The lines to share, less the link.
    pub fn puzzle_result(&self, kept: &Kept, (ms, hints): (u64, usize), streak: usize) -> String {
        let date = match kept.origin {
            Origin::Daily(day) => Some(Sentence::verbatim(day)),
            _ => None,
        };
        let streak = (date.is_some() && streak > 1).then(|| self.days_in_a_row(streak));
        let kind = self.puzzle_kind(kept.solving.puzzle().sea(), kept.grade);
        let name = [self.battleship_puzzle()]
            .into_iter()
            .chain(date)
            .chain([kind]);
        let lines = [Sentence::join(name, " · "), self.puzzle_outcome(ms, hints)];
        let streak = streak.map(|it| format!("🔥 {}", it.plain()));
        let lines: Vec<_> = lines.iter().map(Sentence::plain).chain(streak).collect();
        lines.join("\n")
    }

    pub fn teaching(&self, teaching: Teaching) -> Sentence {
        match teaching {
            Teaching::Numbers => self.teach_numbers(),
            Teaching::Dragging => self.teach_dragging(),
            Teaching::NoTouching => self.teach_no_touching(),
            Teaching::Ends => self.teach_ends(),
            Teaching::Fleet => self.teach_fleet(),
            Teaching::FullLine => self.teach_full_line(),
            Teaching::JustEnoughRoom => self.teach_just_enough(),
            Teaching::OnYourOwn => self.teach_on_your_own(),
            Teaching::Slip => self.teach_slip(),
        }
    }

    pub(super) fn flaw(&self, flaw: Flaw) -> Sentence {
        match flaw {
            Flaw::NoSolution => self.has_no_solution(),
            Flaw::SeveralSolutions => self.has_several_solutions(),
            Flaw::TooSlow => self.too_slow_to_check(),
        }
    }

    pub fn puzzle_objection(&self, objection: Objection) -> Sentence {
        match objection {
            Objection::Flaw(flaw) => self.flaw(flaw),
            Objection::NoSuchDay => self.no_such_puzzle_day(),
            Objection::NotYet => self.puzzle_not_yet(),
            Objection::Spelling(error) => match error {
                SpellingError::NotAPuzzle => self.not_a_puzzle(),
                SpellingError::CutShort => self.puzzle_cut_short(),
                SpellingError::BadCharacter(_)
                | SpellingError::TooMuchData
                | SpellingError::BadFleet => self.puzzle_damaged(),
                SpellingError::TooLarge => self.puzzle_too_large(),
                SpellingError::TooSmall => self.puzzle_too_small(),
                SpellingError::TooManyShips => self.puzzle_fleet_too_large(),
                SpellingError::NoShips => self.puzzle_without_ships(),
                SpellingError::ShipTooLong => self.puzzle_ship_too_long(),
                SpellingError::BentShip => self.puzzle_ship_bent(),
            },
        }
    }
}
