//! What the page says back to a move, in a game or in the adviser.

use super::{Sentence, Text};
use crate::{
    ai::general::Misfit,
    app::{
        screens::adviser::{Adviser, Objection, Prompt},
        table::{Confirmation, Refusal, Remark, call::TypingError},
    },
    rules::{
        Orientation,
        general::{CallError, FleetError},
    },
};

impl Text {
    pub fn remark(&self, remark: &Remark) -> Sentence {
        match remark {
            Remark::Done(report) => self.what_was_done(*report),
            Remark::Refused(refusal) => self.refusal(refusal),
        }
    }

    fn what_was_done(&self, report: Confirmation) -> Sentence {
        match report {
            Confirmation::Selected(kind) => self.selected(kind),
            Confirmation::Deselected(kind) => self.deselected(kind),
            Confirmation::Placed(at) => self.placed(at.kind(), &self.place(at)),
            Confirmation::Turned { to, nudged: false } => self.turned(to.kind(), &self.place(to)),
            Confirmation::Turned { to, nudged: true } => {
                self.turned_and_moved(to.kind(), &self.place(to))
            }
            Confirmation::TurnedInDock(kind, Orientation::Horizontal) => self.will_lie_level(kind),
            Confirmation::TurnedInDock(kind, Orientation::Vertical) => self.will_lie_upright(kind),
            Confirmation::Docked(kind) => self.docked(kind),
            Confirmation::Shuffled => self.shuffled(),
            Confirmation::Completed => self.completed(),
            Confirmation::Cleared => self.cleared(),
            Confirmation::LastFleetPlaced => self.last_fleet_placed(),
            Confirmation::Undone => self.undone(),
            Confirmation::Aimed { cell, left } => self.aimed(cell, left),
            Confirmation::Unaimed(cell) => self.unaimed(cell),
            Confirmation::TakenUp(weapon) => self.how_to_aim(weapon),
            Confirmation::PutDown => self.put_down(),
            Confirmation::Sighted(launch) => self.ready_to_launch(launch),
        }
    }

    pub fn refusal(&self, refusal: &Refusal) -> Sentence {
        match refusal {
            Refusal::NothingSelected => self.nothing_selected(),
            Refusal::NoRoomToTurn(kind) => {
                Sentence::join([self.no_room_to_turn(*kind), self.drag_it_clear()], " ")
            }
            Refusal::BoatCannotTurn => self.boat_cannot_turn(),
            Refusal::MoveCancelled(kind) => self.move_cancelled(*kind),
            Refusal::AlreadyClear => self.already_clear(),
            Refusal::NothingToUndo => self.nothing_to_undo(),
            Refusal::NoRoomForTheRest => self.no_room_for_the_rest(),
            Refusal::NoLastFleet => self.no_last_fleet(),
            Refusal::BadFleet(error) => self.fleet_error(*error),
            Refusal::BadCall(error) => self.call_error(*error),
            Refusal::BadTyping(TypingError::Empty) => self.nothing_typed(),
            Refusal::BadTyping(TypingError::NotACell(call)) => {
                self.not_a_cell(&Sentence::verbatim(call))
            }
            Refusal::BadTyping(TypingError::OffGrid(call)) => {
                self.off_the_grid(&Sentence::verbatim(call))
            }
            Refusal::SalvoFull(due) => self.salvo_full(*due),
            Refusal::OwnGrid => self.own_grid(),
            Refusal::NotSighted => self.not_sighted(),
            Refusal::OneCentre => self.one_centre(),
        }
    }

    pub fn fleet_error(&self, error: FleetError) -> Sentence {
        match error {
            FleetError::Missing(kind) | FleetError::BadEnds(kind) => self.not_placed(kind),
            FleetError::TooMany => self.too_many_ships(),
            FleetError::OffSea(kind) => self.off_the_sea(kind),
            FleetError::OnLand(kind) => self.on_land(kind),
            FleetError::Overlap(kind, other) if kind == other => self.overlaps_twin(),
            FleetError::Overlap(kind, other) => self.overlaps(kind, other),
            FleetError::Touch(kind, other) if kind == other => self.touches_twin(),
            FleetError::Touch(kind, other) => self.touches(kind, other),
        }
    }

    pub(super) fn call_error(&self, error: CallError) -> Sentence {
        match error {
            CallError::GameOver => self.game_over(),
            CallError::OutOfTurn => self.out_of_turn(),
            CallError::WrongCount { due, given } => self.wrong_count(due, given),
            CallError::Repeated(cell) => self.repeated(cell),
            CallError::Doubled(cell) => self.doubled(cell),
            CallError::OffSea(cell) => self.off_the_grid(&self.cell_name(cell)),
            CallError::Land(cell) => self.is_land(cell),
            CallError::NoWeapon(weapon) => self.no_weapon(weapon),
            CallError::NoLine => self.no_line(),
            CallError::OutOfReach(_) => self.reaches_nothing(),
        }
    }

    /// What to call next.
    pub fn advice(&self, adviser: &Adviser) -> Sentence {
        match adviser.advised() {
            _ if adviser.is_done() => self.all_sunk(adviser.board.view.shots().len()),
            [] => self.thinking(),
            cells => self.call_next(&self.cell_list(cells.iter().copied())),
        }
    }

    pub fn prompt(&self, adviser: &Adviser) -> Sentence {
        match (adviser.objection, &adviser.prompt) {
            (Some(objection), _) if adviser.is_correcting() => {
                Sentence::join([self.objection(objection), self.erase_later_answers()], " ")
            }
            (Some(objection), _) => self.objection(objection),
            (None, Prompt::PickACell) if adviser.starts_on_random_islands() => {
                self.islands_are_random()
            }
            (None, Prompt::PickACell) => self.adviser_hint(),
            (None, &Prompt::WhatAnswer(cell)) => match adviser.board.answer(cell) {
                None => self.what_answer(cell),
                Some(answer) => self.correct_answer(cell, &self.answer(answer)),
            },
            (None, Prompt::WhichShip(cell, _)) => self.which_ship(*cell),
            (None, Prompt::Entered(shot)) => self.entered(&self.shots(&[*shot])),
        }
    }

    fn objection(&self, objection: Objection) -> Sentence {
        match objection {
            Objection::NothingPicked => self.pick_first(),
            Objection::Land(cell) => self.is_land(cell),
            Objection::NothingToUndo => self.nothing_to_undo(),
            Objection::Misfit(Misfit::NoRoom(kind)) => self.no_room_left(kind),
            Objection::Misfit(Misfit::Stray(cell)) => self.stray_hit(cell),
            Objection::Misfit(Misfit::NoWreck(kind)) => self.no_such_wreck(kind),
            Objection::Misfit(Misfit::Crowded | Misfit::NoContact) => self.no_fleet_left(),
            Objection::NoShipThere(cell) => self.no_ship_there(cell),
            Objection::NoneSinksThere(cell) => self.none_sinks_there(cell),
            Objection::MustSink(cell) => self.must_sink(cell),
        }
    }
}
