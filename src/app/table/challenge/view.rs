//! All that a challenge's screen is given. The hunted fleet is not in it until the hunt is over.

use std::cmp::Ordering;

use super::ChallengeTable;
use crate::{
    app::{
        grid::Waters,
        progress::challenges::{Challenges, Kept, Role, Standing},
        record::{Opponent, Player, Remote, challenge::turns_ended},
        table::{Armoury, Beat, Phase, Scene, TableView},
    },
    rules::{Cell, Side, general::View},
};

#[derive(Clone, Debug, PartialEq)]
pub struct ChallengeView {
    pub key: String,
    pub phase: Phase,
    pub next_beat: Option<Beat>,
    /// The player hid this fleet, and so sees it, with any rival's shots.
    pub is_hider: bool,
    pub hunt: View,
    pub waters: Waters,
    pub aimed: Option<Cell>,
    pub armoury: Option<Armoury>,
    /// The player's own fleet, in a duel that they are fighting.
    pub incoming: Option<Incoming>,
    pub rival: Option<Player>,
    pub leader: Option<(Player, usize)>,
    /// How the duel before it went for the player, and its table.
    pub last_duel: Option<(Ordering, Vec<Standing>)>,
    /// The player's and the rival's wins, once a series has any.
    pub wins: Option<[u16; 2]>,
    /// These two wait for the result to show.
    pub verdict: Option<Ordering>,
    pub standings: Vec<Standing>,
    pub may_be_answered: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Incoming {
    pub waters: Waters,
    /// The rival's hunt, as far as it has been drawn.
    pub hunt: View,
    /// The rival fired after the player did.
    pub is_latest: bool,
}

impl ChallengeTable {
    pub(in crate::app::table) fn view(
        &self,
        challenges: &Challenges,
    ) -> Option<TableView<'static>> {
        let kept = challenges.get(&self.key)?;
        let (hunt, is_hider) = (kept.hunt(), kept.role == Role::Hider);
        let hunts_on =
            matches!(kept.role, Role::Hunter { hunts_on: true, .. }) && !hunt.is_all_sunk();
        let phase = match self.next_beat() {
            Some(_) => Phase::Waiting,
            None if hunts_on || kept.awaits_shots() => Phase::Aiming,
            None => Phase::Over,
        };
        let over = phase == Phase::Over;
        let last_duel = kept.follows.as_deref().and_then(|key| challenges.get(key));
        let shown = ChallengeView {
            key: self.key.clone(),
            phase,
            next_beat: self.next_beat(),
            is_hider,
            waters: match is_hider {
                true => Waters::new(&hunt, Some(&kept.challenge.quarry.fleet)),
                false => self.solo.waters(),
            },
            hunt,
            aimed: self.solo.aimed(),
            armoury: self.solo.armoury(),
            incoming: self.incoming(kept),
            rival: kept.rival().map(|rival| rival.player()),
            leader: kept.leader(),
            last_duel: last_duel.and_then(|it| Some((it.verdict()?, it.standings(it.calls())))),
            wins: Some(kept.wins()).filter(|&wins| wins != [0; 2] && phase != Phase::Waiting),
            verdict: kept.verdict().filter(|_| over),
            standings: if over {
                kept.standings(kept.calls())
            } else {
                Vec::new()
            },
            may_be_answered: kept.may_be_answered(),
        };
        let remote = |name: &String| Remote {
            names: [String::new(), name.clone()],
            own: Side::One,
        };
        Some(TableView {
            setup: shown.hunt.setup(),
            opponent: kept
                .rival()
                .map(|rival| Opponent::Online(remote(&rival.name))),
            shots: shown.hunt.shots().len()
                + shown
                    .incoming
                    .as_ref()
                    .map_or(0, |it| it.hunt.shots().len()),
            scene: Scene::Challenge(Box::new(shown)),
            aftermath: None,
        })
    }

    fn incoming(&self, kept: &Kept) -> Option<Incoming> {
        let view = self.incoming.as_ref()?.rewound(self.landed);
        let mut waters = Waters::new(&view, Some(&kept.challenge.duel()?.first_fleet.fleet));
        if let Some(stroke) = view.strokes().last() {
            stroke
                .shots
                .iter()
                .for_each(|shot| waters.marks[shot.cell].latest = true);
            if self.landed > self.opened_at {
                waters.show_stroke(stroke, 0);
            }
        }
        let own = self.solo.view();
        let is_latest =
            turns_ended(&view) == turns_ended(own) && self.landed == self.incoming_due();
        Some(Incoming {
            waters,
            hunt: view,
            is_latest,
        })
    }
}
