//! What is there to be read aloud, so that a game can be played without seeing it.

use super::{Sentence, Text};
use crate::{
    app::{
        grid::{Hull, Mark, Marks, Tally, Waters},
        table::{
            BattleView,
            placing::{Landing, Placing},
        },
    },
    rules::{
        Cell,
        general::{Answer, Kind, Placement},
    },
};

impl Text {
    pub fn cell(&self, cell: Cell, mark: &Mark) -> Sentence {
        let facts = self.facts(mark).unwrap_or_else(|| self.empty());
        Sentence::join([self.cell_name(cell), facts], ", ")
    }

    fn facts(&self, mark: &Mark) -> Option<Sentence> {
        let named = mark.answer.and_then(Answer::kind);
        let facts = [
            mark.land.then(|| self.land()),
            (mark.ship.filter(|_| named.is_none())).map(|kind| self.ship_here(kind)),
            mark.answer.map(|answer| self.answer(answer)),
            mark.known_water.then(|| self.known_water()),
            mark.ping.map(|ping| self.sonar_here(&self.heard(ping))),
            mark.suspect.then(|| self.suspect_here()),
            mark.reached.then(|| self.reached_here()),
            mark.aimed.then(|| self.aimed_here()),
            (mark.chance).map(|chance| self.chance(chance.share, chance.exact)),
            mark.chosen.then(|| self.chosen_here()),
            mark.best.then(|| self.best_here()),
            mark.evidence.then(|| self.evidence_here()),
            mark.suggested.then(|| self.suggested_here()),
            mark.advised.then(|| self.advised_here()),
        ];
        let any = facts.iter().any(Option::is_some);
        any.then(|| Sentence::join(facts.into_iter().flatten(), ", "))
    }

    /// All that is marked in the cursor's row.
    pub fn row(&self, cursor: Cell, marks: &Marks) -> Sentence {
        let marked = marks.row(cursor.row()).filter_map(|(cell, mark)| {
            let number = Sentence::verbatim(cell.column() + 1);
            Some(Sentence::join([number, self.facts(&mark)?], " "))
        });
        let marked: Vec<Sentence> = marked.collect();
        let (letter, count) = (&Sentence::verbatim(cursor.letter()), marked.len());
        let marked = &Sentence::join(marked, "; ");
        match count {
            0 => self.empty_row(letter),
            _ if count == usize::from(marks.sea.columns()) => self.marked_row(letter, marked),
            _ => self.partly_marked_row(letter, marked),
        }
    }

    /// The ships of one kind: each whose place is known, or else how many are left.
    pub fn tally(&self, tally: &Tally, hulls: &[Hull]) -> Sentence {
        let state = |sunk: bool, hits: usize| match hits {
            _ if sunk => self.is_sunk(),
            0 => self.is_afloat(),
            hits => self.hit_count(hits),
        };
        let mut facts = vec![self.ship(tally.kind)];
        let drawn = hulls.iter().filter(|hull| hull.at.kind() == tally.kind);
        if drawn.clone().count() == tally.ships {
            facts.extend(drawn.flat_map(|it| [self.place(it.at), state(it.is_sunk(), it.hits)]));
        } else {
            facts.push(self.cell_count(tally.kind.length().into()));
            facts.extend((tally.ships > 1).then(|| self.some_afloat(tally.afloat, tally.ships)));
            let worth_saying = tally.ships == 1 || tally.hits > 0;
            facts.extend(worth_saying.then(|| state(tally.afloat == 0, tally.hits)));
        }
        facts.extend(self.aboard(tally.weapons, tally.afloat == 0));
        Sentence::join(facts, ", ")
    }

    pub fn fleet(&self, name: &Sentence, waters: &Waters) -> Sentence {
        let ships = (waters.fleet.iter()).map(|tally| self.tally(tally, &waters.hulls));
        self.fleet_report(name, &Sentence::join(ships, "; "))
    }

    pub fn both_fleets(&self, battle: &BattleView) -> Sentence {
        let fleet = |owner| self.fleet(&self.waters(&battle.player(owner)), &battle.waters(owner));
        Sentence::join([battle.side().other(), battle.side()].map(fleet), " ")
    }

    pub fn last_turns(&self, battle: &BattleView) -> Sentence {
        let turn =
            |side| self.report_strokes(&battle.player(side), &battle.playback().reported(side));
        let turns = [battle.side(), battle.side().other()]
            .into_iter()
            .filter_map(turn);
        Sentence::join(turns.chain([self.headline(battle)]), " ")
    }

    pub fn ship_button(&self, kind: Kind, at: Option<Placement>) -> Sentence {
        let place = at.map_or_else(|| self.in_the_dock(), |at| self.place(at));
        let length = self.cell_count(kind.length().into());
        Sentence::join([self.ship(kind), length, place], ", ")
    }

    /// Where a ship held by the keys would land.
    pub fn hovering(&self, landing: Landing, placing: &Placing) -> Sentence {
        let place = landing.placement().map(|at| self.place(at));
        let place = self.fleet_report(&self.ship(landing.kind), &place.unwrap_or_default());
        let refusal = placing.check(landing).err();
        let refusal = refusal.map(|error| self.fleet_error(error));
        Sentence::join([place].into_iter().chain(refusal), " ")
    }
}
