//! How long a fleet is likely to last, and why.

use crate::{
    ai::{Memory, coach::Standing},
    rules::general::{Fleet, Setup},
    worker::{Job, Reply},
};

/// In the Admiral's shots, on average.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub lasts: usize,
    /// What a shuffled fleet lasts.
    pub usual: usize,
    pub standing: Standing,
}

impl Prospect {
    pub fn new(fleet: &Fleet, lifetime: f64, par: f64) -> Self {
        let [lasts, usual] = [lifetime, par].map(|shots| shots.round() as usize);
        let standing = match lasts == usual {
            true => Standing::NothingSpecial,
            false => Standing::of(fleet, lifetime, par),
        };
        Self {
            lasts,
            usual,
            standing,
        }
    }
}

/// What the worker has said of the latest fleet on the placing screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prospects {
    par: Option<(Setup, f64)>,
    lifetime: Option<(Fleet, f64)>,
}

impl Prospects {
    fn par(&self, fleet: &Fleet) -> Option<f64> {
        self.par
            .filter(|(setup, _)| *setup == fleet.setup())
            .map(|(_, par)| par)
    }

    fn lifetime(&self, fleet: &Fleet) -> Option<f64> {
        self.lifetime
            .filter(|(known, _)| known == fleet)
            .map(|(_, lifetime)| lifetime)
    }

    pub fn of(&self, fleet: &Fleet) -> Option<Prospect> {
        Some(Prospect::new(
            fleet,
            self.lifetime(fleet)?,
            self.par(fleet)?,
        ))
    }

    pub fn job(&self, fleet: &Fleet) -> Option<Job> {
        match (self.par(fleet), self.lifetime(fleet)) {
            (None, _) => Some(Job::Par(fleet.setup())),
            (_, None) => Some(Job::Placing(
                fleet.setup(),
                fleet.to_string(),
                Memory::default(),
            )),
            _ => None,
        }
    }

    /// Takes the reply to [`Prospects::job`].
    pub fn take_reply(&mut self, fleet: Fleet, reply: &Reply) {
        match *reply {
            Reply::Par(par) => self.par = Some((fleet.setup(), par)),
            Reply::Placing(lifetime, _) => self.lifetime = Some((fleet, lifetime)),
            _ => {}
        }
    }
}
