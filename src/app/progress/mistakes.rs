//! The player's own mistakes that are still to be practised.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::ai::coach::Drill;

const MOST_WAITING: usize = 20;
const MOST_SOLVED: usize = 1_000;

/// Stands for a drill's position, where the position itself would take too much room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(u32);

impl Fingerprint {
    pub fn of(drill: &Drill) -> Self {
        let hash = Sha256::digest(serde_json::to_string(&drill.view).unwrap_or_default());
        Self(u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Mistakes {
    /// The next to be practised first.
    #[serde(rename = "mistakes")]
    pub(super) waiting: Vec<Drill>,
    /// Kept so that a backup cannot bring them back. Oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) solved: Vec<Fingerprint>,
}

impl Mistakes {
    pub fn waiting(&self) -> &[Drill] {
        &self.waiting
    }

    /// Adds those that are neither waiting nor solved, first in line or last, and says how many stayed.
    pub(super) fn add(&mut self, drills: &[Drill], first: bool) -> usize {
        let mut new: Vec<Drill> = Vec::new();
        for drill in drills {
            let is_waiting = self
                .waiting
                .iter()
                .chain(&new)
                .any(|it| it.view == drill.view);
            if !is_waiting && !self.solved.contains(&Fingerprint::of(drill)) {
                new.push(drill.clone());
            }
        }
        let place = if first { 0 } else { self.waiting.len() };
        let kept = new.len().min(MOST_WAITING.saturating_sub(place));
        self.waiting.splice(place..place, new);
        self.waiting.truncate(MOST_WAITING);
        kept
    }

    pub fn solve(&mut self, drill: &Drill) {
        self.note_solved(&[Fingerprint::of(drill)]);
    }

    fn note_solved(&mut self, positions: &[Fingerprint]) {
        self.remove(positions);
        for position in positions {
            if !self.solved.contains(position) {
                self.solved.push(*position);
            }
        }
        self.solved
            .drain(..self.solved.len().saturating_sub(MOST_SOLVED));
    }

    pub(super) fn remove(&mut self, positions: &[Fingerprint]) {
        self.waiting
            .retain(|drill| !positions.contains(&Fingerprint::of(drill)));
    }

    /// Takes in a backup's, and says how many more are waiting for it.
    pub(super) fn merge(&mut self, other: &Self) -> usize {
        self.note_solved(&other.solved);
        self.add(&other.waiting, false)
    }
}
