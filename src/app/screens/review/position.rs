//! The stroke that a review has in view, and the position in which it was called.

use super::{Review, Trial};
use crate::{
    app::{grid::Waters, table::from_nearest_edge},
    rules::{
        Cell,
        general::{Arsenal, Call, Launch, Turn, View},
    },
};

impl Review {
    /// The waters that the side under review fired into, before the stroke in view.
    pub fn waters(&self) -> Waters {
        let (view, call) = (self.known(), self.call_in_view());
        let choosing = self.trial == Some(Trial::Choosing);
        let revealed = (self.ships_shown || call.is_none()) && !choosing;
        let mut waters = Waters::new(&view, self.fleet_of(self.side.other()).filter(|_| revealed));
        for cell in self.rest_of_salvo() {
            waters.marks[cell].aimed = true;
        }
        let Some(call) = call.filter(|_| !choosing) else {
            return waters;
        };
        for &cell in call.cells() {
            waters.marks[cell].chosen = true;
        }
        if let Some(launch) = call.launch() {
            waters.marks[launch.origin()].chosen = true;
            waters.show_reach(&view, launch);
        }
        if let Some(odds) = self.odds() {
            waters.show_odds(&view, odds);
        }
        if let Some(grade) = self.grade().filter(|grade| grade.verdict.is_error()) {
            let better = match grade.aim {
                Some(aim) => aim.best.map_or_else(Vec::new, |best| view.reach(best)),
                None => vec![grade.best],
            };
            for cell in better {
                waters.marks[cell].best = true;
            }
            waters.show_reason(&grade);
        }
        waters
    }

    /// The turn that the stroke in view belongs to.
    pub(super) fn turn(&self) -> Option<Turn<'_>> {
        (self.hunt().turns()).find(|turn| self.step < turn.earlier + turn.strokes().count())
    }

    /// What the side knew when it called the stroke in view.
    pub fn known(&self) -> View {
        let earlier = self.turn().map_or(self.step, |turn| turn.earlier);
        self.hunt().view().rewound(earlier)
    }

    /// The other cells called together with the shot in view.
    pub fn rest_of_salvo(&self) -> Vec<Cell> {
        let others = self.turn().into_iter().flat_map(|turn| {
            let steps = (turn.earlier..).zip(turn.call.cells());
            steps.filter(|&(step, _)| step != self.step)
        });
        others.map(|(_, &cell)| cell).collect()
    }

    /// The weapons that went down unused just before the stroke in view.
    pub fn just_lost(&self) -> Arsenal {
        self.hunt().lost(self.step)
    }

    /// The stroke in view, or the one tried in its place.
    pub fn call_in_view(&self) -> Option<Call> {
        match self.trial {
            Some(Trial::Chose(cell)) => self.retried(cell),
            _ => Some(self.hunt().view().strokes().nth(self.step)?.call()),
        }
    }

    /// Its weapon, if it has one.
    pub fn launch_in_view(&self) -> Option<Launch> {
        self.call_in_view()?.launch()
    }

    /// A view whose last stroke is that one, if its answer is known.
    pub fn answered(&self) -> Option<View> {
        let Some(Trial::Chose(cell)) = self.trial else {
            return Some(self.hunt().view().rewound(self.step + 1));
        };
        let mut view = self.hunt().view().rewound(self.step);
        view.answer_from(&self.retried(cell)?, self.fleet_of(self.side.other())?);
        Some(view)
    }

    /// The stroke in view, if it had been aimed at this cell.
    fn retried(&self, cell: Cell) -> Option<Call> {
        let sea = self.setup().sea;
        Some(match self.turn()?.call.launch() {
            Some(real) => Launch::at(real.weapon(), cell, from_nearest_edge(cell, sea), sea).into(),
            None => cell.into(),
        })
    }

    pub(super) fn can_try(&self, cell: Cell) -> bool {
        let view = self.known();
        match self.retried(cell) {
            Some(Call::Launch(launch)) => {
                view.setup().sea.cells().contains(cell) && !view.reach(launch).is_empty()
            }
            Some(_) => view.untried().contains(cell) && !self.rest_of_salvo().contains(&cell),
            None => false,
        }
    }
}
