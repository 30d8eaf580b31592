//! One challenge, and the player's own part in it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{
    app::{
        progress::Attempts,
        record::challenge::{Challenge, Duel, MOST_ROWS, Origin, Person, Row, link::ChallengeLink},
    },
    rules::general::{Call, View},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Hider,
    Hunter {
        calls: Vec<Call>,
        /// The duel is lost, and the player has chosen to finish the hunt.
        hunts_on: bool,
    },
    /// The player's calls are with the daily attempts.
    Daily,
}

/// A challenge with its key, which is slow to work out. It is stored as its link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Keyed {
    key: String,
    challenge: Challenge,
}

impl From<Challenge> for Keyed {
    fn from(challenge: Challenge) -> Self {
        Self {
            key: challenge.quarry.key(),
            challenge,
        }
    }
}

impl From<Keyed> for String {
    fn from(Keyed { challenge, .. }: Keyed) -> Self {
        ChallengeLink {
            challenge,
            previous: None,
        }
        .whole_code()
    }
}

impl TryFrom<String> for Keyed {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        let link = ChallengeLink::read(&code).map_err(|_| "no challenge")?;
        Ok(link.challenge.into())
    }
}

impl std::ops::Deref for Keyed {
    type Target = Challenge;

    fn deref(&self) -> &Challenge {
        &self.challenge
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    /// With other people's rows alone.
    pub challenge: Keyed,
    pub role: Role,
    /// The player's id in this table. It stays when a backup takes it to another browser.
    pub(super) own_id: u32,
    /// When it was made, opened or last fired at, in milliseconds since 1970.
    pub touched: u64,
    /// The key of the duel before it in a series.
    pub follows: Option<String>,
    /// The key of the fleet that the player has hidden in answer.
    pub answer: Option<String>,
}

impl Kept {
    pub(super) fn new(challenge: Challenge, role: Role, own_id: u32, touched: u64) -> Self {
        Self {
            challenge: challenge.into(),
            role,
            own_id,
            touched,
            follows: None,
            answer: None,
        }
    }

    pub fn key(&self) -> &str {
        &self.challenge.key
    }

    pub fn calls(&self) -> &[Call] {
        match &self.role {
            Role::Hunter { calls, .. } => calls,
            Role::Hider | Role::Daily => &[],
        }
    }

    /// Those, or a daily's, which are kept elsewhere.
    pub fn own_calls(&self, attempts: &Attempts) -> Vec<Call> {
        match self.challenge.origin {
            Origin::Daily(day) => attempts.calls(day),
            Origin::Dare | Origin::Hidden(_) => self.calls().to_vec(),
        }
    }

    pub(super) fn add(&mut self, row: Row) {
        if row.who.id != self.own_id {
            self.challenge.challenge.add(row);
        }
    }

    pub(super) fn take_in(&mut self, other: &Challenge) {
        let mut other = other.clone();
        other.rows.retain(|row| row.who.id != self.own_id);
        self.challenge.challenge.merge(&other);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.take_in(&other.challenge);
        if other.calls().len() > self.calls().len() && other.calls().starts_with(self.calls()) {
            (self.role, self.own_id) = (other.role.clone(), other.own_id);
        }
    }

    /// The hunt for this fleet that the player's screen shows: their own, or their rival's in a duel.
    pub fn hunt(&self) -> View {
        let rivals = self
            .challenge
            .duel()
            .and_then(|duel| duel.second_hunt.as_deref());
        let calls = rivals
            .filter(|_| self.role == Role::Hider)
            .unwrap_or(self.calls());
        self.challenge.quarry.hunted(calls)
    }

    /// How the player's turns compare with their rival's, once a duel is decided.
    pub fn verdict(&self) -> Option<Ordering> {
        let verdict = self.challenge.duel()?.verdict(&self.hunt())?;
        Some(if self.role == Role::Hider {
            verdict.reverse()
        } else {
            verdict
        })
    }

    /// Whether the player has yet to reach the end of their hunt, or of their duel.
    pub fn awaits_shots(&self) -> bool {
        matches!(self.role, Role::Hunter { .. })
            && !self.hunt().is_all_sunk()
            && self.verdict().is_none()
    }

    /// Whoever hid the fleet for the player, or whom the player's reply is to.
    pub fn rival(&self) -> Option<&Person> {
        match self.role {
            Role::Hider => Some(&self.challenge.duel()?.opener),
            Role::Hunter { .. } | Role::Daily => Some(&self.challenge.hider()?.who),
        }
    }

    /// The duels of the series that the player and the rival have won, this one included.
    pub fn wins(&self) -> [u16; 2] {
        let [hider, hunter] = self.challenge.hider().map_or([0; 2], |it| it.wins);
        let [own, rivals] = if self.role == Role::Hider {
            [hider, hunter]
        } else {
            [hunter, hider]
        };
        let won = |verdict| u16::from(self.verdict() == Some(verdict));
        [
            own.saturating_add(won(Ordering::Less)),
            rivals.saturating_add(won(Ordering::Greater)),
        ]
    }

    /// Whether there is a result to answer with a fleet of one's own.
    pub fn may_be_answered(&self) -> bool {
        self.verdict().is_some() || (self.role != Role::Hider && self.hunt().is_all_sunk())
    }

    /// The score for the fleet that answers this one, and the duel that it makes, if this was no duel.
    pub(super) fn series_after(&self) -> ([u16; 2], Option<Box<Duel>>) {
        let opens = self.challenge.hider().filter(|it| it.duel.is_none());
        let duel = opens.map(|hider| Duel {
            opener: hider.who.clone(),
            first_fleet: self.challenge.quarry,
            first_hunt: self.calls().to_vec(),
            second_hunt: None,
        });
        (self.wins(), duel.map(Box::new))
    }

    /// The challenge with the player in it: as its hider, or with these calls if they have a result.
    pub fn signed(&self, name: &str, calls: &[Call]) -> Challenge {
        let mut challenge = Challenge::clone(&self.challenge);
        let who = Person {
            id: self.own_id,
            name: name.into(),
        };
        let (is_decided, is_whole) = (
            self.verdict().is_some(),
            challenge.quarry.hunted(calls).is_all_sunk(),
        );
        match (&self.role, challenge.hider_mut()) {
            (Role::Hider, Some(hider)) => hider.who = who,
            (_, Some(hider)) if hider.duel.is_some() => {
                if let Some(duel) = hider.duel.as_mut().filter(|_| is_decided) {
                    (duel.opener, duel.second_hunt) = (who, Some(calls.to_vec()));
                }
            }
            _ if is_whole => {
                challenge.rows.truncate(MOST_ROWS - 1);
                challenge.add(Row {
                    who,
                    calls: calls.to_vec(),
                });
            }
            _ => {}
        }
        if challenge.duel().is_some() {
            challenge.rows.clear();
        }
        challenge
    }
}
