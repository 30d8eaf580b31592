//! The challenges that this browser has made or opened.

mod kept;
mod standings;

use serde::Serialize;

pub use kept::{Kept, Role};
pub use standings::{Rivalry, Standing, WeekRow};

use crate::{
    app::{
        calendar::Day,
        format::{Fields, Format, LoadError},
        record::challenge::{
            Challenge, Dare, Hider, Origin, Person, Quarry, Row, link::ChallengeLink,
        },
    },
    rules::general::Fleet,
};

/// Beyond these, the ones that were touched longest ago go.
const MOST_CHALLENGES: usize = 200;
const MOST_DAILY_TABLES: usize = 14;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Challenges {
    /// The player's id in tables, once one has been needed.
    me: Option<u32>,
    /// The latest first.
    kept: Vec<Kept>,
}

/// What a new entry needs from outside.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub now: u64,
    pub random: u64,
}

impl Occasion {
    pub const fn serial(self) -> u32 {
        self.random as u32
    }
}

impl Challenges {
    pub fn get(&self, key: &str) -> Option<&Kept> {
        self.kept.iter().find(|kept| kept.key() == key)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Kept> {
        self.kept.iter_mut().find(|kept| kept.key() == key)
    }

    pub fn of_day(&self, day: Day) -> Option<&Kept> {
        self.kept
            .iter()
            .find(|kept| kept.challenge.origin == Origin::Daily(day))
    }

    /// All but the dailies.
    pub fn listed(&self) -> impl Iterator<Item = &Kept> {
        self.kept.iter().filter(|kept| kept.role != Role::Daily)
    }

    /// Keeps a challenge in this role, or adds what it knows to the one that is kept.
    fn keep(&mut self, challenge: Challenge, role: Role, occasion: Occasion) -> &mut Kept {
        let me = *self.me.get_or_insert((occasion.random >> 32) as u32);
        let key = challenge.quarry.key();
        let known = self.kept.extract_if(.., |kept| kept.key() == key).last();
        let blank = || Challenge {
            rows: Vec::new(),
            ..challenge.clone()
        };
        let mut kept = known.unwrap_or_else(|| Kept::new(blank(), role, me, occasion.now));
        kept.take_in(&challenge);
        self.kept.insert(0, kept);
        self.drop_oldest();
        &mut self.kept[0]
    }

    fn drop_oldest(&mut self) {
        let (mut dailies, mut others) = (0..MOST_DAILY_TABLES, 0..MOST_CHALLENGES);
        self.kept.retain(|kept| match kept.role {
            Role::Daily => dailies.next().is_some(),
            Role::Hider | Role::Hunter { .. } => others.next().is_some(),
        });
    }

    pub fn open_link(&mut self, link: ChallengeLink, occasion: Occasion) -> &Kept {
        let ChallengeLink {
            mut challenge,
            previous,
        } = link;
        let follows = previous.map(|it| self.keep(it, Role::Hider, occasion).key().to_owned());
        self.take_first_hunt(&mut challenge);
        let role = match (&challenge.origin, challenge.duel()) {
            (Origin::Daily(_), _) => Role::Daily,
            // A result is sent to whoever hid the fleet, who may open it in another browser.
            (_, Some(duel)) if duel.second_hunt.is_some() => Role::Hider,
            _ => Role::Hunter {
                calls: Vec::new(),
                hunts_on: false,
            },
        };
        let kept = self.keep(challenge, role, occasion);
        kept.follows = kept.follows.take().or(follows);
        kept
    }

    /// A reply's hunt joins the table of the fleet that it answers. To another hunter of that fleet the
    /// reply is no duel, and must not show it.
    fn take_first_hunt(&mut self, reply: &mut Challenge) {
        let is_own = (self.get(&reply.quarry.key())).is_some_and(|kept| kept.role == Role::Hider);
        if let Some(Hider {
            who,
            wins,
            duel: slot,
        }) = reply.hider_mut()
            && let Some(duel) = slot
            && let Some(first) = self.get_mut(&duel.first_fleet.key())
        {
            first.add(Row {
                who: who.clone(),
                calls: duel.first_hunt.clone(),
            });
            if first.role != Role::Hider && !is_own {
                (*slot, *wins) = (None, [0; 2]);
            }
        }
    }

    pub fn open_day(&mut self, day: Day, occasion: Occasion) {
        if self.of_day(day).is_none() {
            self.keep(Challenge::daily(day), Role::Daily, occasion);
        }
    }

    /// Makes a challenge of a hunt from another game. The same hunt always makes the same one.
    pub fn dare(&mut self, Dare { fleet, calls }: Dare, occasion: Occasion) -> &Kept {
        let challenge = Challenge::new(Quarry { serial: 0, fleet }, Origin::Dare);
        self.keep(
            challenge,
            Role::Hunter {
                calls,
                hunts_on: false,
            },
            occasion,
        )
    }

    /// Hides a fleet, by itself or in answer to the challenge with this key.
    pub fn hide(&mut self, fleet: Fleet, answers: Option<&str>, occasion: Occasion) -> &Kept {
        let quarry = Quarry {
            serial: occasion.serial(),
            fleet,
        };
        let answered = answers.and_then(|key| self.get_mut(key));
        let (wins, duel) = answered
            .as_deref()
            .map(Kept::series_after)
            .unwrap_or_default();
        let follows = answered.and_then(|answered| {
            answered.answer = Some(quarry.key());
            answered.challenge.duel().map(|_| answered.key().to_owned())
        });
        // The link gets the player's id and name when it is sent.
        let who = Person {
            id: 0,
            name: String::new(),
        };
        let origin = Origin::Hidden(Hider { who, wins, duel });
        let kept = self.keep(Challenge::new(quarry, origin), Role::Hider, occasion);
        kept.follows = follows;
        kept
    }

    /// The link that the player sends on, under this name.
    pub fn link(&self, kept: &Kept, name: &str) -> ChallengeLink {
        let previous = kept
            .follows
            .as_deref()
            .filter(|_| kept.role == Role::Hider && kept.challenge.rows.is_empty());
        ChallengeLink {
            challenge: kept.signed(name, kept.calls()),
            previous: previous
                .and_then(|key| self.get(key))
                .map(|it| it.signed(name, it.calls())),
        }
    }

    pub fn forget(&mut self, key: &str) {
        self.kept.retain(|kept| kept.key() != key);
    }

    /// Takes in a backup's, and says how many were new.
    pub fn merge(&mut self, other: &Self) -> usize {
        let before = self.listed().count();
        self.me = self.me.or(other.me);
        for theirs in &other.kept {
            match self.get_mut(theirs.key()) {
                Some(own) => own.merge(theirs),
                None => self.kept.push(theirs.clone()),
            }
        }
        self.kept
            .sort_by_key(|kept| std::cmp::Reverse(kept.touched));
        self.drop_oldest();
        self.listed().count() - before
    }
}

impl Format for Challenges {
    const LATEST: u64 = 1;

    fn version(&self) -> u64 {
        1
    }

    fn from_fields(fields: &Fields<'_>) -> Result<Self, LoadError> {
        Ok(Self {
            me: fields.get("me")?,
            kept: fields.get("kept")?,
        })
    }
}
