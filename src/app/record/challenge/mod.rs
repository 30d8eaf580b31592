//! A challenge: one fleet, and the hunts that people have made for it. A link holds it whole.

mod calls;
pub mod link;
mod turns;

use std::cmp::Ordering;

pub use turns::{strokes_in_turns, turns_ended, turns_taken};

use super::{Player, daily_sea};
use crate::{
    app::{calendar::Day, format::shown_name},
    relay::Hex,
    rules::{
        Rule,
        general::{Call, Fleet, SoloHunt, Stroke, View},
    },
};

pub const MOST_ROWS: usize = 12;
const KEY_PREFIX: &str = "challenge-";
const KEY_DIGITS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    /// Drawn once by each browser, so that two of one name are told apart, and a new name is no new row.
    pub id: u32,
    /// Empty if none was given.
    pub name: String,
}

impl Person {
    pub fn player(&self) -> Player {
        Player::Remote(shown_name(&self.name))
    }
}

/// One person's hunt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub who: Person,
    pub calls: Vec<Call>,
}

/// A fleet, and a number that tells its challenge from any other with the same ships. In its setup
/// the hunter is side one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quarry {
    pub serial: u32,
    pub fleet: Fleet,
}

impl Quarry {
    pub fn key(&self) -> String {
        let spelled = format!("{} {} {}", self.serial, self.fleet.setup(), self.fleet);
        let digest = Hex::sha256(&spelled).to_string();
        format!("{KEY_PREFIX}{}", &digest[..KEY_DIGITS])
    }

    pub fn hunted(&self, calls: &[Call]) -> View {
        SoloHunt::new(self.fleet).replayed(calls).view().clone()
    }
}

/// A whole hunt from another game, as a score to beat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dare {
    pub fleet: Fleet,
    pub calls: Vec<Call>,
}

impl Dare {
    /// None for a hunt that was cut short, or fired in salvos.
    pub fn of(view: &View, fleet: Fleet) -> Option<Self> {
        let (calls, fleet) = (
            view.strokes().map(Stroke::call).collect(),
            fleet.under(view.setup()).ok()?,
        );
        (view.is_all_sunk() && !view.setup().rules.has(Rule::Salvo))
            .then_some(Self { fleet, calls })
    }
}

pub fn is_key(text: &str) -> bool {
    text.starts_with(KEY_PREFIX)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Daily(Day),
    /// The fleet is from a game that the first row's hunter played.
    Dare,
    Hidden(Hider),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hider {
    pub who: Person,
    /// The duels of this series that the hider and the hunter had won before it.
    pub wins: [u16; 2],
    /// Present if the fleet was hidden in reply.
    pub duel: Option<Box<Duel>>,
}

/// What makes a reply a duel: the hider has hunted the opener's fleet already.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    pub opener: Person,
    pub first_fleet: Quarry,
    pub first_hunt: Vec<Call>,
    /// The opener's calls at the reply's fleet, once they have decided the duel. A loser's may stop short.
    pub second_hunt: Option<Vec<Call>>,
}

impl Duel {
    pub fn first_view(&self) -> View {
        self.first_fleet.hunted(&self.first_hunt)
    }

    /// How the opener's turns compare with the other's, as soon as that is certain.
    pub fn verdict(&self, second: &View) -> Option<Ordering> {
        let to_beat = turns_taken(&self.first_view());
        match second.is_all_sunk() {
            true => Some(turns_taken(second).cmp(&to_beat)),
            false => (turns_ended(second) >= to_beat).then_some(Ordering::Greater),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub quarry: Quarry,
    pub origin: Origin,
    /// Finished hunts, the best first.
    pub rows: Vec<Row>,
}

impl Challenge {
    pub const fn new(quarry: Quarry, origin: Origin) -> Self {
        Self {
            quarry,
            origin,
            rows: Vec::new(),
        }
    }

    pub fn daily(day: Day) -> Self {
        let quarry = Quarry {
            serial: day.number(),
            fleet: daily_sea::fleet(day),
        };
        Self::new(quarry, Origin::Daily(day))
    }

    pub const fn hider(&self) -> Option<&Hider> {
        match &self.origin {
            Origin::Hidden(hider) => Some(hider),
            Origin::Daily(_) | Origin::Dare => None,
        }
    }

    pub const fn hider_mut(&mut self) -> Option<&mut Hider> {
        match &mut self.origin {
            Origin::Hidden(hider) => Some(hider),
            Origin::Daily(_) | Origin::Dare => None,
        }
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.hider()?.duel.as_deref()
    }

    pub fn duel_mut(&mut self) -> Option<&mut Duel> {
        self.hider_mut()?.duel.as_deref_mut()
    }

    /// Adds a row, or names one that is there. A person's first hunt stands, and a full table loses its worst.
    pub fn add(&mut self, row: Row) {
        match self.rows.iter_mut().find(|it| it.who.id == row.who.id) {
            Some(known) => known.who.learn_name(&row.who),
            None => self.rows.push(row),
        }
        let quarry = self.quarry;
        (self.rows).sort_by_cached_key(|row| (turns_taken(&quarry.hunted(&row.calls)), row.who.id));
        self.rows.truncate(MOST_ROWS);
    }

    /// Takes in what another copy of this challenge knows.
    pub fn merge(&mut self, other: &Self) {
        other.rows.iter().for_each(|row| self.add(row.clone()));
        if let Some((own, other)) = self.hider_mut().zip(other.hider()) {
            own.who.learn_name(&other.who);
        }
        if let Some((own, other)) = self.duel_mut().zip(other.duel())
            && let Some(calls) = &other.second_hunt
            && own
                .second_hunt
                .as_ref()
                .is_none_or(|known| calls.starts_with(known))
        {
            own.second_hunt = Some(calls.clone());
            own.opener.learn_name(&other.opener);
        }
    }

    fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        let (hider, opener) = match &mut self.origin {
            Origin::Hidden(Hider { who, duel, .. }) => {
                (Some(who), duel.as_mut().map(|it| &mut it.opener))
            }
            Origin::Daily(_) | Origin::Dare => (None, None),
        };
        (self.rows.iter_mut().map(|row| &mut row.who))
            .chain(hider)
            .chain(opener)
    }
}

impl Person {
    /// Links arrive in any order, and an earlier one may lack the name or have had to shorten it.
    fn learn_name(&mut self, other: &Self) {
        if !self.name.starts_with(&other.name) {
            self.name.clone_from(&other.name);
        }
    }
}
