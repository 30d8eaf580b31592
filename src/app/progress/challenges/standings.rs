//! Who did best: on one fleet, over a week of dailies, and against the player.

use std::cmp::{Ordering, Reverse};

use super::{Challenges, Kept, Role};
use crate::{
    app::{
        calendar::Day,
        progress::Attempts,
        record::{
            Player,
            challenge::{Quarry, turns_taken},
        },
    },
    rules::general::{Call, Fleet, View},
};

/// A row of a challenge's table.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub id: u32,
    pub player: Player,
    pub turns: usize,
    pub view: View,
    fleet: Fleet,
}

impl Standing {
    fn new(id: u32, player: Player, quarry: &Quarry, calls: &[Call]) -> Self {
        let view = quarry.hunted(calls);
        Self {
            id,
            player,
            turns: turns_taken(&view),
            view,
            fleet: quarry.fleet,
        }
    }

    /// The fleet that was hunted, unless the player may still go on hunting it.
    pub fn fleet(&self) -> Option<Fleet> {
        (self.view.is_all_sunk() || self.player != Player::You).then_some(self.fleet)
    }

    /// Sorts the best first. A hunt that stopped short is behind any of as many turns.
    pub fn score(&self) -> (usize, bool) {
        (self.turns, !self.view.is_all_sunk())
    }
}

impl Kept {
    /// The table, best first, with the player's own calls. It is empty until those have a result, so
    /// that nobody's cells show before.
    pub fn standings(&self, calls: &[Call]) -> Vec<Standing> {
        let (challenge, quarry) = (&self.challenge, &self.challenge.quarry);
        let own = |quarry, calls| Standing::new(self.own_id, Player::You, quarry, calls);
        // Both seats of a duel may be played in one browser, so the rival's id cannot be relied on.
        let rivals = |quarry, calls| {
            let player = self.rival().map_or(Player::Remote(None), |it| it.player());
            Standing::new(!self.own_id, player, quarry, calls)
        };
        let others = (challenge.rows.iter())
            .map(|row| Standing::new(row.who.id, row.who.player(), quarry, &row.calls));
        let mut table = match (challenge.duel(), &self.role) {
            (Some(_), _) if self.verdict().is_none() => Vec::new(),
            (Some(duel), Role::Hider) => vec![
                own(&duel.first_fleet, &duel.first_hunt),
                rivals(quarry, duel.second_hunt.as_deref().unwrap_or_default()),
            ],
            (Some(duel), _) => vec![
                own(quarry, calls),
                rivals(&duel.first_fleet, &duel.first_hunt),
            ],
            (None, Role::Hider) => others.collect(),
            (None, _) if quarry.hunted(calls).is_all_sunk() => {
                std::iter::once(own(quarry, calls)).chain(others).collect()
            }
            (None, _) => Vec::new(),
        };
        table.sort_by_key(Standing::score);
        table
    }

    /// The best of the others and their turns, which give nothing away.
    pub fn leader(&self) -> Option<(Player, usize)> {
        let row = self
            .challenge
            .rows
            .first()
            .filter(|_| self.challenge.duel().is_none())?;
        Some((
            row.who.player(),
            turns_taken(&self.challenge.quarry.hunted(&row.calls)),
        ))
    }
}

/// One person's week of dailies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeekRow {
    id: Option<u32>,
    pub player: Player,
    pub days: usize,
    /// The days on which somebody else played too, and nobody did better.
    pub wins: usize,
}

/// The player's results against one name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivalry {
    pub rival: Player,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Challenges {
    /// From the Monday of this day's week to its Sunday, the most wins first.
    pub fn week_table(&self, day: Day, attempts: &Attempts) -> Vec<WeekRow> {
        let mut week: Vec<WeekRow> = Vec::new();
        for day in (0..7).filter_map(|weekday| day.offset(weekday - day.weekday() as i32)) {
            let others = self
                .of_day(day)
                .into_iter()
                .flat_map(|kept| &kept.challenge.rows);
            let others = others.map(|row| (Some(row.who.id), row.who.player(), row.calls.len()));
            let own = attempts
                .get(day)
                .filter(|it| it.finished)
                .map(|it| (None, Player::You, it.calls.len()));
            let scores: Vec<_> = own.into_iter().chain(others).collect();
            let best = scores
                .iter()
                .map(|(.., shots)| *shots)
                .min()
                .filter(|_| scores.len() > 1);
            for (id, player, shots) in scores {
                let earlier = week.extract_if(.., |row| row.id == id).last();
                let (days, wins) = earlier.map_or((0, 0), |row| (row.days, row.wins));
                week.push(WeekRow {
                    id,
                    player,
                    days: days + 1,
                    wins: wins + usize::from(best == Some(shots)),
                });
            }
        }
        week.sort_by_key(|row| Reverse((row.wins, row.days)));
        week
    }

    /// Over duels, and over fleets that both have hunted. The most played comes first.
    pub fn rivalries(&self) -> Vec<Rivalry> {
        let mut rivalries: Vec<Rivalry> = Vec::new();
        for table in self.listed().map(|kept| kept.standings(kept.calls())) {
            let (own, others): (Vec<_>, Vec<_>) =
                table.into_iter().partition(|it| it.player == Player::You);
            for (own, other) in own.iter().cycle().zip(others) {
                let known = rivalries
                    .extract_if(.., |it| it.rival == other.player)
                    .last();
                let mut rivalry = known.unwrap_or(Rivalry {
                    rival: other.player.clone(),
                    won: 0,
                    drawn: 0,
                    lost: 0,
                });
                match own.score().cmp(&other.score()) {
                    Ordering::Less => rivalry.won += 1,
                    Ordering::Equal => rivalry.drawn += 1,
                    Ordering::Greater => rivalry.lost += 1,
                }
                rivalries.push(rivalry);
            }
        }
        rivalries.sort_by_key(|it| Reverse(it.won + it.drawn + it.lost));
        rivalries
    }
}
