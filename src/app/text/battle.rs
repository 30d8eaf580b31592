//! Whose turn it is, and what the shots did.

use super::{Sentence, Text};
use crate::{
    ai::Level,
    app::{
        progress::hit_rate,
        record::{Opponent, Player},
        table::{Banter, BattleView, Phase},
    },
    rules::{
        Ending, Rule, Side,
        general::{Answer, Exchange, Shot, View},
    },
};

impl Text {
    /// Whose turn it is, or who won.
    pub fn headline(&self, battle: &BattleView) -> Sentence {
        let exchange = battle.exchange();
        let shooter = battle.player(battle.shooter.unwrap_or(battle.side()));
        let fired_last = (exchange.turns().last()).is_some_and(|turn| turn.side == battle.side());
        match (battle.outcome(), battle.phase, &shooter) {
            (Some(outcome), ..) => self.won(&battle.player(outcome.winner)),
            (None, Phase::Aiming, _) if fired_last => self.fire_again(),
            (None, Phase::Aiming, _) if exchange.setup().rules.has(Rule::Salvo) => {
                self.whose_salvo(&shooter, exchange.shots_due())
            }
            _ if battle.coin_in_air => self.flipping(),
            (None, Phase::Aiming, _)
            | (None, _, Player::Computer(_) | Player::Rival(_) | Player::Remote(_)) => {
                self.whose_turn(&shooter)
            }
            (None, _, Player::You) if battle.next_beat.is_none() => self.awaiting_answer(),
            (None, _, Player::You) => self.firing(),
            (None, _, Player::Friend { .. } | Player::Stranger) => self.has_fired(&shooter),
        }
    }

    /// What to do on a first turn.
    pub fn aiming_hint(&self, battle: &BattleView) -> Sentence {
        let exchange = battle.exchange();
        let hint = match battle.aimed[..] {
            _ if exchange.setup().rules.has(Rule::Salvo) => self.pick_a_salvo(exchange.shots_due()),
            [cell] => self.tap_again(cell),
            _ => self.pick_a_cell(),
        };
        let players = Side::ALL.map(|side| battle.player(side));
        let handicap = self.handicap(exchange.setup().arming, &players);
        Sentence::join(handicap.into_iter().chain([hint]), " ")
    }

    /// The name over the waters where this player's fleet lies.
    pub fn waters(&self, owner: &Player) -> Sentence {
        match owner {
            Player::You => self.your_fleet(),
            Player::Computer(_) | Player::Rival(_) => self.enemy_waters(),
            Player::Friend { .. } | Player::Stranger | Player::Remote(_) => self.waters_of(owner),
        }
    }

    pub fn answer(&self, answer: Answer) -> Sentence {
        match answer {
            Answer::Miss => self.miss(),
            Answer::Hit(None) => self.hit(),
            Answer::Hit(Some(kind)) => self.hit_on(kind),
            Answer::Sunk(kind) => self.sank(kind),
        }
    }

    /// Shots with the same answer are told together: `A-1, B-2: miss · H-6: hit on the cruiser`.
    pub fn shots(&self, shots: &[Shot]) -> Sentence {
        let mut answers: Vec<Answer> = Vec::new();
        for shot in shots {
            if !answers.contains(&shot.answer) {
                answers.push(shot.answer);
            }
        }
        let told = answers.into_iter().map(|answer| {
            let alike = shots.iter().filter(|shot| shot.answer == answer);
            let cells = self.cell_list(alike.map(|shot| shot.cell));
            self.answered(&cells, &self.answer(answer))
        });
        Sentence::join(told, " · ")
    }

    pub fn report(&self, shooter: &Player, shots: &[Shot]) -> Option<Sentence> {
        (!shots.is_empty()).then(|| self.fired_at(shooter, &self.shots(shots)))
    }

    pub fn score(&self, player: &Player, view: &View) -> Sentence {
        self.score_line(player, view.stroke_count(), hit_rate(view))
    }

    /// How near the loser came.
    pub fn margin(&self, battle: &BattleView) -> Sentence {
        let exchange = battle.exchange();
        let Some(end) = battle.outcome().filter(|end| end.ending == Ending::Sunk) else {
            return self.ending(exchange, |side| battle.player(side));
        };
        let (loser, ships) = (end.winner.other(), exchange.setup().makeup.ships());
        let cells: usize = ships.map(|(_, kind)| usize::from(kind.length())).sum();
        self.hits_short(
            &battle.player(loser),
            cells.saturating_sub(exchange.view(loser).hits().len()),
        )
    }

    pub fn the_series(&self, opponent: &Opponent) -> Sentence {
        let [one, two] = opponent.players().map(|player| self.player(&player));
        Sentence::join([one, two], " – ")
    }

    /// The computer's remark, and who makes it.
    pub fn banter(&self, battle: &BattleView) -> Option<(Player, Sentence)> {
        let (speaker, banter) = (battle.player(Side::Two), battle.banter()?);
        let said = match speaker {
            Player::Computer(level) => self.level_says(level, banter),
            Player::Rival(rival) => self.rival_says(rival, banter)?,
            _ => return None,
        };
        Some((speaker, said))
    }

    fn level_says(&self, level: Level, banter: Banter) -> Sentence {
        match banter {
            Banter::Greeting => self.greeting(level),
            Banter::Searching => self.searching(level),
            Banter::Gloating => self.gloating(level),
            Banter::Stung => self.stung(level),
            Banter::Cornered => self.cornered(level),
            Banter::Won => self.after_winning(level),
            Banter::Lost => self.after_losing(level),
        }
    }

    /// How a finished game ended.
    pub fn ending(&self, exchange: &Exchange, player: impl Fn(Side) -> Player) -> Sentence {
        match (exchange.outcome(), exchange.turns().last()) {
            (Some(outcome), _) if outcome.ending == Ending::Resigned => {
                self.resigned(&player(outcome.winner.other()))
            }
            (_, turn) => turn
                .and_then(|turn| {
                    self.report_strokes(&player(turn.side), &Vec::from_iter(turn.strokes()))
                })
                .unwrap_or_default(),
        }
    }
}
