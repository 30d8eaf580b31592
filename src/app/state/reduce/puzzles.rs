//! The reducer's part for puzzles.

use super::Reducer;
use crate::{
    app::{
        calendar::Day,
        progress::SolvedDay,
        screens::puzzles::{
            Kept, Objection, Origin, PuzzleAction, PuzzleKey, PuzzleRoute, PuzzleScreen, Stopwatch,
            lesson,
        },
        solving::{Solving, SolvingMove},
        state::{News, Route, Screen},
    },
    puzzle::{Grade, Graded, Mark, SpellingError},
    worker::{PuzzleOrder, Reply},
};

impl Reducer<'_> {
    fn show_puzzles(&mut self, screen: PuzzleScreen) {
        self.state.screen = Screen::Puzzles(screen);
    }

    pub(super) fn go_to_puzzles(&mut self, route: PuzzleRoute) {
        let today = self.moment.clock.today();
        let opened = match &route {
            PuzzleRoute::List => Ok(PuzzleScreen::List),
            PuzzleRoute::Lesson => {
                let under_way = self.state.shelf.get(&PuzzleKey::Lesson);
                let under_way = under_way.filter(|it| it.is_under_way()).cloned();
                let new = || Kept::new(Origin::Lesson, lesson::puzzle(), Some(Grade::Easy), today);
                Ok(self.take_up_puzzle(under_way.unwrap_or_else(new)))
            }
            PuzzleRoute::Today => self.open_daily_puzzle(today),
            PuzzleRoute::Daily(day) => self.open_daily_puzzle(*day),
            PuzzleRoute::Link(spelling) => self.open_linked_puzzle(spelling),
        };
        self.show_puzzles(opened.unwrap_or_else(|why| PuzzleScreen::Refused(route, why)));
    }

    fn open_daily_puzzle(&mut self, day: Day) -> Result<PuzzleScreen, Objection> {
        // One that a backup has since shown to be solved is opened anew, as solved.
        let is_solved = self.state.puzzle_record.day(day).is_some();
        let kept = self.state.shelf.get(&PuzzleKey::Daily(day));
        match kept.filter(|it| !is_solved || it.solving.is_solved()) {
            Some(kept) => Ok(self.take_up_puzzle(kept.clone())),
            None if day > self.moment.clock.today() => Err(Objection::NotYet),
            None => Ok(PuzzleScreen::Opening(
                Origin::Daily(day),
                PuzzleOrder::Daily(day.number()),
            )),
        }
    }

    fn open_linked_puzzle(&mut self, spelling: &str) -> Result<PuzzleScreen, Objection> {
        let is_a_date =
            spelling.starts_with(|c: char| c.is_ascii_digit()) && spelling.contains('-');
        let puzzle = Box::new(spelling.parse().map_err(|error| match is_a_date {
            true => Objection::NoSuchDay,
            false => Objection::Spelling(error),
        })?);
        Ok(
            match self
                .state
                .shelf
                .get(&PuzzleKey::Spelled(Box::clone(&puzzle)))
            {
                Some(kept) => self.take_up_puzzle(kept.clone()),
                None => PuzzleScreen::Opening(Origin::Linked, PuzzleOrder::Check(puzzle)),
            },
        )
    }

    fn take_up_puzzle(&mut self, mut kept: Kept) -> PuzzleScreen {
        let key = kept.key();
        kept.solving.make(SolvingMove::DropHint);
        self.state.shelf.put(kept);
        PuzzleScreen::Playing(key, Stopwatch::started(self.moment.clock.now))
    }

    pub(super) fn reduce_puzzles(&mut self, action: PuzzleAction) {
        let (state, now) = (&mut *self.state, self.moment.clock.now);
        match (action, &mut state.screen) {
            (PuzzleAction::Choose(choices), _) => state.shelf.choices = choices,
            (PuzzleAction::Make(size, grade), _) => {
                self.stop_puzzle_clock();
                let order = PuzzleOrder::Make(size, grade, self.moment.seed);
                self.show_puzzles(PuzzleScreen::Opening(Origin::Made, order));
            }
            (PuzzleAction::Paste(text), _) => match Route::of_pasted_puzzle(&text) {
                Some(route) => self.go(route),
                None => {
                    let objection = Objection::Spelling(SpellingError::NotAPuzzle);
                    self.show_puzzles(PuzzleScreen::Refused(PuzzleRoute::List, objection));
                }
            },
            (PuzzleAction::Move(chosen), _) => self.work_on_puzzle(|it| it.make(chosen)),
            (PuzzleAction::Tick, Screen::Puzzles(PuzzleScreen::Playing(_, stopwatch))) => {
                stopwatch.tick(now);
            }
            (PuzzleAction::Tick, _) => {}
        }
    }

    pub(super) fn take_puzzle_reply(&mut self, reply: Reply) {
        let Screen::Puzzles(screen) = &self.state.screen else {
            return;
        };
        let screen = match (screen, reply) {
            (&PuzzleScreen::Opening(origin, _), Reply::Puzzle(Ok(graded))) => {
                let kept = self.keep_puzzle(origin, *graded);
                self.take_up_puzzle(kept)
            }
            (_, Reply::Puzzle(Err(flaw))) => {
                PuzzleScreen::Refused(screen.route(), Objection::Flaw(flaw))
            }
            (_, reply) => return self.work_on_puzzle(|it| it.take_reply(reply)),
        };
        self.show_puzzles(screen);
    }

    fn keep_puzzle(&self, origin: Origin, graded: Graded) -> Kept {
        let mut kept = Kept::new(
            origin,
            graded.puzzle,
            graded.grade,
            self.moment.clock.today(),
        );
        if matches!(origin, Origin::Daily(day) if self.state.puzzle_record.day(day).is_some()) {
            (kept.solving).make(SolvingMove::Paint(graded.solution, Some(Mark::Ship)));
            return kept;
        }
        // Another tab may have opened it meanwhile.
        self.state.shelf.get(&kept.key()).cloned().unwrap_or(kept)
    }

    /// Adds the time so far to the puzzle on screen, and gives that puzzle unless it is solved.
    pub(super) fn stop_puzzle_clock(&mut self) -> Option<&mut Kept> {
        let Screen::Puzzles(PuzzleScreen::Playing(key, stopwatch)) = &mut self.state.screen else {
            return None;
        };
        let kept = (self.state.shelf.get_mut(key)).filter(|it| !it.solving.is_solved())?;
        kept.ms = kept
            .ms
            .saturating_add(stopwatch.stop(self.moment.clock.now));
        Some(kept)
    }

    fn work_on_puzzle(&mut self, work: impl FnOnce(&mut Solving)) {
        let Some(kept) = self.stop_puzzle_clock() else {
            return;
        };
        work(&mut kept.solving);
        if kept.solving.is_solved() {
            let key = kept.key();
            self.record_solved_puzzle(&key);
        }
        self.reduce_puzzles(PuzzleAction::Tick);
    }

    fn record_solved_puzzle(&mut self, key: &PuzzleKey) {
        let (state, clock) = (&mut *self.state, self.moment.clock);
        let Some(kept) = state.shelf.get_mut(key) else {
            return;
        };
        let (ms, hints) = (kept.ms, kept.solving.hints_used());
        if let Origin::Daily(day) = kept.origin {
            let on_time = kept.opened == day && clock.is_recent(day);
            state.puzzle_record.note_day(SolvedDay {
                day,
                ms,
                hints,
                on_time,
            });
        }
        // A link may be to a puzzle that the player has solved before.
        let is_timed = hints == 0 && matches!(kept.origin, Origin::Made | Origin::Daily(_));
        if let Some((size, grade)) = kept.kind().filter(|_| is_timed) {
            kept.is_best = state.puzzle_record.note_time(size, grade, ms);
        }
        state.shelf.knows_the_rules = true;
        self.tell(News::GameOver);
    }

    /// Another tab may have dropped the puzzle on screen from the shelf.
    pub(super) fn leave_lost_puzzle(&mut self) {
        if matches!(
            self.state.screen,
            Screen::Puzzles(PuzzleScreen::Playing(..))
        ) && self.state.puzzle_in_play().is_none()
        {
            self.show_puzzles(PuzzleScreen::List);
        }
    }
}
