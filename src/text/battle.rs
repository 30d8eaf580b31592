//! The battle, the hand-over and the seal.

use super::Text;
use crate::{
    rules::{Answer, Cell, Ending, Game, Rule, Shot, Side, View, spelled::join},
    table::{Battle, Opponent, Phase, Sitting, history::hit_rate},
};

phrases! {
    afloat(count: usize) => "{count} afloat", "{count} tilbage";
    fire => "Fire", "Skyd";
    fire_at(cell: Cell) => "Fire at {cell:#}", "Skyd på {cell:#}";
    fire_salvo(aimed: usize, due: usize) => "Fire · {aimed} of {due}", "Skyd · {aimed} af {due}";
    type_a_call => "Type a call", "Skriv et felt";
    call_example => "Type H-6", "Skriv H-6";
    log => "Log", "Log";
    odds => "Odds", "Odds";
    resign => "Resign", "Giv op";
    rematch => "Rematch", "Revanche";
    victory => "Victory", "Sejr";
    defeat => "Defeat", "Nederlag";

    end_turn => "End turn", "Afslut tur";
    hand_to(name: &str) => "Hand over to {name}", "Giv enheden til {name}";
    i_am_ready(name: &str) => "I am {name}", "Jeg er {name}";
    place_in_private => "Place your fleet where no one else can see.", "Placer din flåde, hvor ingen andre kan se det.";
    fleets_hidden => "Both fleets are hidden until you are ready.", "Begge flåder er skjult, til du er klar.";

    fair_play => "Fair play", "Ærligt spil";
    seal_explained => "Before the first shot, the computer wrote down its fleet and a random number. The seal is the SHA-256 of that text.",
        "Før første skud skrev computeren sin flåde og et tilfældigt tal ned. Seglet er tekstens SHA-256.";
    the_seal => "The seal", "Seglet";
    seal_later => "Copy it now. When the game ends, the sealed text is shown here.",
        "Kopiér det nu. Når spillet er slut, vises den forseglede tekst her.";
    sealed_text => "The sealed text", "Den forseglede tekst";
    seal_check => "Give the sealed text, with no line break after it, to any SHA-256 tool. It should answer with the seal you copied.",
        "Giv den forseglede tekst, uden linjeskift til sidst, til et vilkårligt SHA-256-værktøj. Det skal svare med det segl, du kopierede.";
    in_a_terminal => "In a terminal", "I en terminal";
    seal_proves => "A match proves one thing: that the computer’s ships never moved. It does not prove how the computer chose its shots.",
        "Stemmer de overens, beviser det én ting: at computerens skibe aldrig flyttede sig. Det beviser ikke, hvordan computeren valgte sine skud.";
    copy => "Copy", "Kopiér";
    copied => "Copied", "Kopieret";
    copy_by_hand => "Selected: copy it by hand", "Markeret: kopiér det selv";
}

impl Text {
    /// Whose turn it is, or who won.
    pub fn headline(self, sitting: &Sitting) -> String {
        let (opponent, friends) = (&sitting.opponent, sitting.opponent.level().is_none());
        let name = self.player(opponent, sitting.shooter().unwrap_or(sitting.seat));
        let Some(Battle {
            game, coin_in_air, ..
        }) = sitting.battle()
        else {
            return if friends {
                say!(self, "{name}, place your fleet", "{name}, placer din flåde")
            } else {
                self.pick("Place your fleet", "Placer din flåde").into()
            };
        };
        match (sitting.phase(), game.outcome()) {
            (Phase::Over, Some(outcome)) => self.winner(opponent, outcome.winner),
            (Phase::Aiming, _)
                if game
                    .turns()
                    .last()
                    .is_some_and(|turn| turn.side == sitting.seat) =>
            {
                self.pick("A hit: fire again", "Ramt: skyd igen").into()
            }
            (Phase::Aiming, _) => {
                let whose = if friends {
                    self.whose(&name)
                } else {
                    self.pick("Your", "Din").into()
                };
                let shots = self.shot_count(game.shots_due());
                if game.rules().has(Rule::Salvo) {
                    say!(self, "{whose} turn: {shots}", "{whose} tur: {shots}")
                } else {
                    say!(self, "{whose} turn", "{whose} tur")
                }
            }
            _ if *coin_in_air => self.pick("Flipping the coin…", "Mønten kastes…").into(),
            _ if friends => say!(self, "{name} has fired", "{name} har skudt"),
            _ if sitting.shooter() == Some(Side::One) => self.pick("Firing…", "Du skyder…").into(),
            _ => {
                let whose = self.whose(&name);
                say!(self, "{whose} turn", "{whose} tur")
            }
        }
    }

    /// What to do on a first turn.
    pub fn aiming_hint(self, battle: &Battle) -> String {
        let cells = self.cell_count(battle.game.shots_due());
        match battle.aimed[..] {
            _ if battle.game.rules().has(Rule::Salvo) => say!(
                self,
                "Pick {cells} on the green grid, then Fire.",
                "Vælg {cells} på den grønne plade, og skyd."
            ),
            [cell] => say!(
                self,
                "Tap {cell:#} again to fire.",
                "Tryk på {cell:#} igen for at skyde."
            ),
            _ => self
                .pick(
                    "Pick a cell on the green grid.",
                    "Vælg et felt på den grønne plade.",
                )
                .into(),
        }
    }

    pub fn winner(self, opponent: &Opponent, side: Side) -> String {
        let name = self.player(opponent, side);
        say!(self, "{name} won", "{name} vandt")
    }

    pub fn coin_result(self, opponent: &Opponent, starter: Side) -> String {
        let name = self.player(opponent, starter);
        say!(
            self,
            "{name} won the coin flip.",
            "{name} vandt møntkastet."
        )
    }

    /// The name over the waters where this side's fleet lies.
    pub fn waters(self, sitting: &Sitting, owner: Side) -> String {
        let whose = self.whose(&self.player(&sitting.opponent, owner));
        match sitting.opponent.level() {
            None => say!(self, "{whose} waters", "{whose} farvand"),
            Some(_) if owner == sitting.seat => self.your_fleet().into(),
            Some(_) => self.pick("Enemy waters", "Fjendens farvand").into(),
        }
    }

    pub(super) fn answer(self, answer: Answer) -> String {
        let ship = answer.ship().map_or("", |ship| self.the_ship(ship));
        match answer {
            Answer::Miss => self.pick("miss", "forbi").into(),
            Answer::Hit(None) => self.pick("hit", "ramt").into(),
            Answer::Hit(Some(_)) => say!(self, "hit on {ship}", "ramte {ship}"),
            Answer::Sunk(_) => say!(self, "sank {ship}", "sænkede {ship}"),
        }
    }

    /// Shots with the same answer are told together: `A-1, B-2: miss · H-6: hit on the cruiser`.
    pub fn shots(self, shots: &[Shot]) -> String {
        let mut answers: Vec<Answer> = Vec::new();
        for shot in shots {
            if !answers.contains(&shot.answer) {
                answers.push(shot.answer);
            }
        }
        let told = answers.into_iter().map(|answer| {
            let cells = shots
                .iter()
                .filter(|shot| shot.answer == answer)
                .map(|shot| format!("{:#}", shot.cell));
            format!("{}: {}", join(cells, ", "), self.answer(answer))
        });
        join(told, " · ")
    }

    pub fn report(self, opponent: &Opponent, side: Side, shots: &[Shot]) -> Option<String> {
        let (name, told) = (self.player(opponent, side), self.shots(shots));
        (!shots.is_empty()).then(|| say!(self, "{name} fired at {told}.", "{name} skød på {told}."))
    }

    pub fn score(self, opponent: &Opponent, side: Side, view: &View) -> String {
        let (name, shots, rate) = (
            self.player(opponent, side),
            self.shot_count(view.shots().len()),
            self.percent(hit_rate(view)),
        );
        say!(
            self,
            "{name}: {shots}, {rate} accuracy",
            "{name}: {shots}, {rate} træffere"
        )
    }

    /// How a finished game ended.
    pub fn ending(self, opponent: &Opponent, game: &Game) -> String {
        match (game.outcome(), game.turns().last()) {
            (Some(outcome), _) if outcome.ending == Ending::Resigned => {
                let name = self.player(opponent, outcome.winner.other());
                say!(self, "{name} resigned.", "{name} gav op.")
            }
            (_, turn) => turn
                .and_then(|turn| self.report(opponent, turn.side, turn.shots))
                .unwrap_or_default(),
        }
    }
}
