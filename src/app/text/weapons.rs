//! Weapons: how they are aimed, and what they did.

use super::{Sentence, Text};
use crate::{
    app::{record::Player, table::Armoury},
    rules::{
        Side,
        general::{Answer, Arming, Arsenal, Launch, Shot, Statement, Stroke},
    },
};

impl Text {
    pub fn arming(&self, arming: Arming) -> Option<Sentence> {
        let words = || {
            if arming.is_handicap() {
                self.with_handicap()
            } else {
                self.with_weapons()
            }
        };
        arming.is_armed().then(words)
    }

    /// Who has how many sets, if they differ.
    pub fn handicap(&self, arming: Arming, players: &[Player; 2]) -> Option<Sentence> {
        let [one, two] = Side::ALL.map(|side| {
            self.sets_held(
                &self.player(&players[side.index()]),
                arming.sets(side).into(),
            )
        });
        arming.is_handicap().then(|| self.sets_are(&one, &two))
    }

    /// `H-6: miss`, or `Torpedo from H-1: hit on the cruiser at H-6`.
    pub fn stroke(&self, stroke: Stroke<'_>) -> Sentence {
        let Some(launch) = stroke.launch else {
            return self.shots(stroke.shots);
        };
        let hits: Vec<&Shot> = (stroke.shots.iter().enumerate())
            .filter(|&(order, shot)| {
                shot.answer.is_hit()
                    && !stroke.shots[order..]
                        .iter()
                        .any(|later| finishes(later, shot))
            })
            .map(|(_, shot)| shot)
            .collect();
        let told = hits
            .chunk_by(|one, other| one.answer == other.answer)
            .map(|alike| {
                self.hit_at(
                    &self.answer(alike[0].answer),
                    &self.cell_list(alike.iter().map(|it| it.cell)),
                )
            });
        let result = match stroke.ping {
            Some(ping) => self.heard(ping),
            None if hits.is_empty() => self.no_hit(),
            None => Sentence::join(told, "; "),
        };
        self.answered(&self.launch_at(launch.weapon(), launch.origin()), &result)
    }

    /// Plain shots that follow one another are told together.
    pub fn report_strokes(&self, who: &Player, strokes: &[Stroke<'_>]) -> Option<Sentence> {
        let runs = strokes.chunk_by(|one, other| one.launch.or(other.launch).is_none());
        let told = runs.filter_map(|run| match run[0].launch {
            Some(_) => Some(self.launched(who, &self.stroke(run[0]))),
            None => self.report(
                who,
                &run.iter()
                    .flat_map(|it| it.shots)
                    .copied()
                    .collect::<Vec<_>>(),
            ),
        });
        (!strokes.is_empty()).then(|| Sentence::join(told, " "))
    }

    pub(super) fn ready_to_launch(&self, launch: Launch) -> Sentence {
        self.sighted(&self.launch_name(launch))
    }

    /// What to do next with the weapon in hand.
    pub fn weapon_hint(&self, armoury: Armoury) -> Option<Sentence> {
        let weapon = armoury.held?;
        Some(
            (armoury.launch).map_or_else(|| self.how_to_aim(weapon), |it| self.ready_to_launch(it)),
        )
    }

    /// The news of a player's weapons that have just gone down, and of those that may be next.
    pub fn warnings(&self, lost: Arsenal, endangered: Arsenal) -> Vec<Sentence> {
        (lost.weapons().map(|it| self.went_down(it)))
            .chain(endangered.weapons().map(|it| self.in_danger(it)))
            .collect()
    }

    /// The weapons on a ship, to be read aloud.
    pub(super) fn aboard(&self, weapons: Arsenal, is_sunk: bool) -> impl Iterator<Item = Sentence> {
        weapons.weapons().map(move |weapon| {
            let state = if is_sunk {
                self.is_lost()
            } else {
                self.uses_left(weapons.uses(weapon).into())
            };
            self.answered(&self.weapon(weapon), &state)
        })
    }

    /// What was said, without its cell.
    pub(super) fn said(&self, statement: Statement) -> Sentence {
        match statement {
            Statement::Shot(shot) => self.answer(shot.answer),
            Statement::Ping(_, ping) => self.sonar_here(&self.heard(ping)),
        }
    }
}

/// Whether a sinking may be of the ship that this hit named, and so says all that the hit would.
fn finishes(later: &Shot, hit: &Shot) -> bool {
    let in_line = later.cell.row() == hit.cell.row() || later.cell.column() == hit.cell.column();
    in_line
        && matches!((hit.answer, later.answer), (Answer::Hit(Some(one)), Answer::Sunk(other)) if one == other)
}
