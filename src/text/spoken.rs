//! What is there to be read aloud, so that a game can be played without seeing it.

use super::Text;
use crate::{
    rules::{Answer, Cell, spelled::join},
    table::{
        Sitting,
        marks::{Condition, Mark, Marks, Waters},
    },
};

impl Text {
    pub fn cell(self, cell: Cell, mark: &Mark) -> String {
        let mut facts = self.facts(mark);
        if facts.is_empty() {
            facts.push(self.pick("empty", "tomt").into());
        }
        format!("{cell:#}, {}", join(facts, ", "))
    }

    fn facts(self, mark: &Mark) -> Vec<String> {
        let named = mark.answer.and_then(Answer::ship);
        let flag = |on: bool, english, danish| on.then(|| self.pick(english, danish).into());
        let facts = [
            mark.ship
                .filter(|_| named.is_none())
                .map(|ship| self.ship(ship).to_ascii_lowercase()),
            mark.answer.map(|answer| self.answer(answer)),
            flag(mark.known_water, "known water", "med sikkerhed vand"),
            flag(mark.aimed, "aimed at", "der sigtes her"),
            mark.chance.map(|chance| self.chance(chance.share)),
            flag(mark.chosen, "the shot", "skuddet"),
            flag(mark.best, "best on offer", "bedste mulighed"),
        ];
        facts.into_iter().flatten().collect()
    }

    /// All that is marked in the cursor's row.
    pub fn row(self, cursor: Cell, marks: &Marks) -> String {
        let cells = Cell::all().filter(|cell| cell.row() == cursor.row());
        let marked: Vec<String> = cells
            .map(|cell| (cell.column() + 1, self.facts(&marks[cell])))
            .filter(|(_, facts)| !facts.is_empty())
            .map(|(number, facts)| format!("{number} {}", join(facts, ", ")))
            .collect();
        let letter = cursor.letter();
        let rest = match marked.len() {
            0 => self.pick("all empty", "alle felter er tomme"),
            10.. => "",
            _ => self.pick("; the rest are empty", "; resten er tomme"),
        };
        let marked = join(marked, "; ");
        say!(
            self,
            "Row {letter}: {marked}{rest}.",
            "Række {letter}: {marked}{rest}."
        )
    }

    pub fn condition(self, condition: &Condition) -> String {
        let state = match condition.hits {
            _ if condition.sunk => self.pick("sunk", "sænket").into(),
            0 => self.pick("afloat", "flyder").into(),
            hits => self.hit_count(hits),
        };
        let place = condition
            .at
            .map_or(self.cell_count(condition.ship.length().into()), |at| {
                self.span(at)
            });
        format!("{}, {place}, {state}", self.ship(condition.ship))
    }

    pub fn both_fleets(self, sitting: &Sitting) -> String {
        let fleets = [sitting.seat.other(), sitting.seat]
            .into_iter()
            .filter_map(|owner| {
                let ships = Waters::in_battle(sitting, owner)?
                    .fleet
                    .map(|condition| self.condition(&condition));
                Some(format!(
                    "{}: {}.",
                    self.waters(sitting, owner),
                    join(ships, "; ")
                ))
            });
        join(fleets, " ")
    }

    pub fn last_turns(self, sitting: &Sitting) -> String {
        let sides = [sitting.seat, sitting.seat.other()].into_iter();
        let turns = sides.filter_map(|side| {
            self.report(
                &sitting.opponent,
                side,
                &sitting.battle()?.reported_shots(side),
            )
        });
        join(turns.chain([self.headline(sitting)]), " ")
    }
}
