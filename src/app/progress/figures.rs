use serde::{Deserialize, Serialize};

use crate::ai::coach::{Account, Fortune, Shooting};

/// What is kept of a hunt's account. In shots, to one decimal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    /// The luck-free figure.
    pub skill: f64,
    /// The Admiral's average on the same setup.
    pub par: f64,
    /// The shots that luck added. Earlier releases did not keep it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub luck: Option<f64>,
}

impl Figures {
    pub fn of(account: &Account) -> Self {
        Self {
            skill: account.figure().shots(),
            par: account.par.shots(),
            luck: Some(account.luck().shots()),
        }
    }

    pub fn shooting(self) -> Shooting {
        let cost = ((self.skill - self.par) * 10.0).round() / 10.0;
        Shooting::of(cost, self.par)
    }

    pub fn fortune(self) -> Option<Fortune> {
        self.luck.map(|luck| Fortune::of(luck, self.par))
    }
}
