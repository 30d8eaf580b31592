//! A puzzle in play: its cells and numbers, its broken rules and its hints.

use super::{Sentence, Text};
use crate::{
    app::solving::{Hinting, LineState, SolvingView, Square},
    puzzle::{Fault, Hint, Line, Mark, Reason, Supposition},
    rules::{Cell, CellSet, Orientation},
};

impl Text {
    fn line_name(&self, line: Line) -> Sentence {
        let name = match line {
            Line::Row(row) => Sentence::verbatim(Cell::new(row, 0).unwrap_or_default().letter()),
            Line::Column(column) => self.number(usize::from(column) + 1),
        };
        self.named_line(line, &name)
    }

    /// A line's count, for a screen reader.
    pub fn line_report(&self, view: &SolvingView, line: Line) -> Sentence {
        let (name, shown) = (self.line_name(line), view.line(line));
        let count = match shown.number {
            Some(number) => self.line_count(&name, shown.marked, number),
            None => self.line_without_number(&name, shown.marked),
        };
        let state = match shown.state {
            LineState::Finished => Some(self.line_finished()),
            LineState::Broken => Some(self.breaks_a_rule()),
            LineState::Open | LineState::Counted => None,
        };
        Sentence::join([count].into_iter().chain(state), ", ")
    }

    pub fn square(&self, cell: Cell, square: &Square) -> Sentence {
        let contents = match (square.given, square.mark) {
            (Some(piece), _) => self.given_piece(piece),
            (None, Some(mark)) => self.marked_as(mark),
            (None, None) => self.not_marked(),
        };
        let remarks = [
            square.is_on_trial.then(|| self.on_trial()),
            square.is_broken.then(|| self.breaks_a_rule()),
            square.is_lit.then(|| self.highlighted()),
            square.ghost.map(|(mark, _)| self.would_be(mark)),
        ];
        let parts = [self.cell_name(cell), contents].into_iter();
        Sentence::join(parts.chain(remarks.into_iter().flatten()), ", ")
    }

    fn cell_names(&self, cells: CellSet) -> Sentence {
        Sentence::join(cells.iter().map(|cell| self.cell_name(cell)), ", ")
    }

    /// What the grid has just shown, for a screen reader: where a hint points, or what a move changed.
    pub fn grid_news(&self, view: &SolvingView) -> Sentence {
        let (drawing, changed) = (&view.drawing, view.changed);
        let place = (drawing.line.map(|line| self.line_report(view, line))).or_else(|| {
            let cells = drawing.supposed.map_or(drawing.lit, CellSet::from);
            (!cells.is_empty()).then(|| self.cell_names(cells))
        });
        let place = place.map(|place| self.highlighted_place(&place));
        let is_hinting = matches!(
            view.hinting,
            Hinting::Pointing(_) | Hinting::Explaining { .. }
        );
        let cells = changed
            .iter()
            .map(|cell| self.square(cell, &view.square(cell)));
        let lines = (Orientation::ALL.into_iter())
            .filter_map(|way| Some(Line::through(changed.iter().next()?, way)))
            .filter(|line| line.cells().covers(changed))
            .map(|line| self.line_report(view, line));
        Sentence::join(
            cells.chain(lines).filter(|_| !is_hinting).chain(place),
            ". ",
        )
    }

    /// The hint that is up, if any.
    pub fn hinting(&self, hinting: &Hinting) -> Option<Sentence> {
        Some(match hinting {
            Hinting::Idle => return None,
            Hinting::Awaited { .. } => self.looking_for_a_hint(),
            Hinting::Refused(flaw) => self.flaw(*flaw),
            Hinting::Pointing(Hint::Wrong(cells)) => self.marks_are_wrong(cells.len()),
            Hinting::Pointing(Hint::Step(step)) => match step.reason {
                Reason::OnlyPlace { length, .. } | Reason::EveryPlace { length, .. } => {
                    self.look_for_ship(length)
                }
                Reason::MiddleCounted(_) => self.look_here(),
                reason => {
                    (reason.line()).map_or_else(|| self.look_here(), |it| self.look_along(it))
                }
            },
            Hinting::Pointing(Hint::Supposition(_)) => self.look_and_suppose(),
            Hinting::Pointing(Hint::Searched { ship, .. }) => self.look_for_ship(ship.len()),
            Hinting::Explaining { hint, step } => match hint {
                Hint::Wrong(_) => self.wrong_marks_explained(),
                Hint::Step(step) => self.puzzle_reason(step.reason),
                Hint::Supposition(supposition) => self.supposition(supposition, *step),
                Hint::Searched { ship, .. } => self.found_by_search(ship.len()),
            },
            Hinting::Followed(Hint::Wrong(_)) => self.wrong_marks_removed(),
            Hinting::Followed(_) => self.hint_followed(),
        })
    }

    fn supposition(&self, supposition: &Supposition, number: usize) -> Sentence {
        let Supposition {
            mark,
            steps,
            breach,
            ..
        } = supposition;
        if let Some(step) = number.checked_sub(1).and_then(|index| steps.get(index)) {
            return self.numbered_step(number, steps.len(), &self.puzzle_reason(step.reason));
        }
        let sentences = [
            Some(self.suppose(*mark)),
            (!steps.is_empty()).then(|| self.steps_would_follow()),
            Some(self.would_break(breach.fault)),
            Some(self.so_it_is(Mark::other(*mark))),
        ];
        Sentence::join(sentences.into_iter().flatten(), " ")
    }

    fn puzzle_reason(&self, reason: Reason) -> Sentence {
        match reason {
            Reason::EmptyLine(line) => self.because_empty(line),
            Reason::FullLine(line) => self.because_full(line),
            Reason::End => self.because_end(),
            Reason::Boat => self.because_boat(),
            Reason::Corners => self.because_corners(),
            Reason::WholeShip => self.because_whole(),
            Reason::JustEnoughRoom(line) => self.because_just_enough(line),
            Reason::FleetFound => self.because_all_found(),
            Reason::MiddleJoined => self.because_middle_joined(),
            Reason::MiddleBlocked => self.because_middle_blocked(),
            Reason::MiddleCounted(line) => self.because_middle_counted(line),
            Reason::MustGrow => self.because_must_grow(),
            Reason::CannotGrow => self.because_cannot_grow(),
            Reason::OnlyPlace { length, count: 1 } => self.because_only_place(length),
            Reason::OnlyPlace { length, .. } => self.because_only_places(length),
            Reason::NoRoom => self.because_no_room(),
            Reason::EveryPlace { length, count: 1 } => self.because_every_place(length),
            Reason::EveryPlace { length, .. } => self.because_all_places(length),
            Reason::EveryWayOn => self.because_every_way_on(),
            Reason::EveryFilling(line) => self.because_every_filling(line),
        }
    }

    /// A rule that the player's own marks break.
    pub fn broken_rule(&self, fault: Fault) -> Sentence {
        match fault {
            Fault::Touching => self.ships_touch(),
            Fault::TooMany(line) => self.too_many_in(line),
            Fault::TooFew(line) => self.too_few_in(line),
            Fault::Misshapen => self.piece_misshapen(),
            Fault::TooLong => self.run_too_long(),
            Fault::Surplus(length) => self.ship_too_many(length),
            Fault::Stranded | Fault::NoPlace(_) => self.would_break(fault),
        }
    }

    fn would_break(&self, fault: Fault) -> Sentence {
        match fault {
            Fault::Touching => self.then_touching(),
            Fault::TooMany(line) => self.then_too_many(line),
            Fault::TooFew(line) => self.then_too_few(line),
            Fault::Misshapen => self.then_misshapen(),
            Fault::TooLong => self.then_too_long(),
            Fault::Surplus(length) => self.then_surplus(length),
            Fault::Stranded => self.then_stranded(),
            Fault::NoPlace(length) => self.then_no_place(length),
        }
    }
}
