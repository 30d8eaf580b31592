//! Challenges by link.

use std::cmp::Ordering;

use super::{Sentence, Text};
use crate::{
    app::{
        progress::challenges::{Kept, Role, Standing},
        record::{Player, challenge::turns_taken},
        table::{Phase, challenge::ChallengeView},
    },
    rules::{
        Rule,
        general::{Setup, View},
    },
};

impl Text {
    /// Turns are shots, unless a hit earns another.
    pub fn turns(&self, setup: Setup, turns: usize) -> Sentence {
        match setup.rules.has(Rule::Again) {
            true => self.turn_count(turns),
            false => self.shot_count(turns),
        }
    }

    pub fn hunt_score(&self, view: &View) -> Sentence {
        let turns = self.turns(view.setup(), turns_taken(view));
        if view.is_all_sunk() {
            turns
        } else {
            self.not_done_after(&turns)
        }
    }

    /// In a group, a person with no name is nobody's friend in particular.
    pub fn hunter(&self, player: &Player) -> Sentence {
        match player {
            Player::Remote(None) => self.somebody(),
            _ => self.player(player),
        }
    }

    pub fn challenge_headline(&self, shown: &ChallengeView) -> Sentence {
        let (shots, rival) = (shown.hunt.stroke_count(), shown.rival.as_ref());
        match (shown.phase, shown.verdict.zip(rival)) {
            (_, Some((Ordering::Less, _))) => self.won(&Player::You),
            (_, Some((Ordering::Greater, rival))) => self.won(rival),
            (_, Some((Ordering::Equal, _))) => self.a_draw(),
            _ if shown.is_hider => self.fleet_is_hidden(),
            (Phase::Over, _) => self.all_sunk(shots),
            (Phase::Aiming, _) => self.shot_number(shots + 1),
            _ => self.shot_number(shots),
        }
    }

    /// What there is to know before the first shot.
    pub fn briefing(&self, shown: &ChallengeView) -> Sentence {
        let task = match (&shown.rival, &shown.incoming) {
            (Some(rival), Some(_)) => self.fires_back(rival),
            (Some(rival), None) => self.hid_this_fleet(rival),
            (None, _) => self.daily_rules(),
        };
        let leader = shown
            .leader
            .as_ref()
            .map(|it| self.leader(shown.hunt.setup(), it));
        let handicap = (shown.rival.clone())
            .and_then(|rival| self.handicap(shown.hunt.setup().arming, &[Player::You, rival]));
        Sentence::join(leader.into_iter().chain([task]).chain(handicap), " ")
    }

    pub fn leader(&self, setup: Setup, (who, turns): &(Player, usize)) -> Sentence {
        self.took(who, &self.turns(setup, *turns))
    }

    pub fn last_duel(&self, (verdict, table): &(Ordering, Vec<Standing>)) -> Sentence {
        let result = match verdict {
            Ordering::Less => self.last_duel_won(),
            Ordering::Equal => self.last_duel_drawn(),
            Ordering::Greater => self.last_duel_lost(),
        };
        let finished = table.iter().filter(|row| row.view.is_all_sunk());
        let scores = finished.map(|row| self.took(&row.player, &self.hunt_score(&row.view)));
        Sentence::join([result].into_iter().chain(scores), " ")
    }

    /// The sentence that goes with its link. It gives away no duel's result.
    pub fn challenge_message(&self, kept: &Kept) -> Sentence {
        match (&kept.role, kept.challenge.duel()) {
            _ if kept.verdict().is_some() => self.duel_is_over(),
            (Role::Hider, Some(duel)) => self.sank_yours(&self.hunt_score(&duel.first_view())),
            (Role::Hider, None) if kept.follows.is_some() => self.duel_goes_on(),
            (Role::Hider, None) => self.sink_my_fleet(),
            _ => self.can_you_beat(&self.hunt_score(&kept.hunt())),
        }
    }

    /// What the hider of a fleet is to do with its link.
    pub fn sending_hint(&self, shown: &ChallengeView) -> Sentence {
        match (&shown.rival, &shown.last_duel) {
            (Some(rival), _) => self.send_the_reply(rival),
            (None, Some(_)) => self.send_the_result(),
            (None, None) => self.send_the_link(),
        }
    }

    pub fn verdict_title(&self, verdict: Ordering) -> Sentence {
        match verdict {
            Ordering::Less => self.victory(),
            Ordering::Equal => self.a_draw(),
            Ordering::Greater => self.defeat(),
        }
    }

    /// How a challenge stands, for a list.
    pub fn challenge_in_brief(&self, kept: &Kept) -> Sentence {
        match (kept.verdict(), &kept.role, kept.challenge.rows.len()) {
            _ if kept.awaits_shots() => self.waits_for_you(),
            (Some(Ordering::Less), ..) => self.won(&Player::You),
            (Some(Ordering::Greater), ..) if let Some(rival) = kept.rival() => {
                self.won(&rival.player())
            }
            (Some(verdict), ..) => self.verdict_title(verdict),
            (None, Role::Hider, 0) => self.you_hid_a_fleet(),
            (None, Role::Hider, rows) => {
                Sentence::join([self.you_hid_a_fleet(), self.hunters(rows)], " · ")
            }
            (None, ..) => self.all_sunk(kept.calls().len()),
        }
    }
}
