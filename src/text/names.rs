//! What ships, players and rules are called.

use super::{Text, capitalised};
use crate::{
    ai::Level,
    rules::{Rule, Rules, Ship, Side, spelled::join},
    table::Opponent,
};

impl Text {
    pub const fn ship(self, ship: Ship) -> &'static str {
        match ship {
            Ship::Carrier => self.pick("Carrier", "Hangarskib"),
            Ship::Battleship => self.pick("Battleship", "Slagskib"),
            Ship::Cruiser => self.pick("Cruiser", "Krydser"),
            Ship::Submarine => self.pick("Submarine", "Ubåd"),
            Ship::Destroyer => self.pick("Destroyer", "Destroyer"),
        }
    }

    pub(super) const fn the_ship(self, ship: Ship) -> &'static str {
        match ship {
            Ship::Carrier => self.pick("the carrier", "hangarskibet"),
            Ship::Battleship => self.pick("the battleship", "slagskibet"),
            Ship::Cruiser => self.pick("the cruiser", "krydseren"),
            Ship::Submarine => self.pick("the submarine", "ubåden"),
            Ship::Destroyer => self.pick("the destroyer", "destroyeren"),
        }
    }

    /// What a red peg shows of the ship that it struck.
    pub fn initials(self, ship: Ship) -> String {
        self.ship(ship).chars().take(2).collect()
    }

    /// None is a friend.
    pub const fn rank(self, level: Option<Level>) -> &'static str {
        match level {
            Some(Level::Cadet) => self.pick("Cadet", "Kadet"),
            Some(Level::Captain) => self.pick("Captain", "Kaptajn"),
            Some(Level::Admiral) => self.pick("Admiral", "Admiral"),
            None => self.pick("A friend", "En ven"),
        }
    }

    const fn the_rank(self, level: Level) -> &'static str {
        match level {
            Level::Cadet => self.pick("the Cadet", "kadetten"),
            Level::Captain => self.pick("the Captain", "kaptajnen"),
            Level::Admiral => self.pick("the Admiral", "admiralen"),
        }
    }

    /// A player, as the subject that starts a sentence.
    pub fn player(self, opponent: &Opponent, side: Side) -> String {
        let number = side.index() + 1;
        match (opponent, side) {
            (Opponent::Computer(_), Side::One) => self.pick("You", "Du").into(),
            (Opponent::Computer(level), Side::Two) => capitalised(self.the_rank(*level)),
            (Opponent::Friend(friends), _) => {
                friends
                    .name(side)
                    .unwrap_or(say!(self, "Player {number}", "Spiller {number}"))
            }
        }
    }

    /// The genitive of a name.
    pub(super) fn whose(self, name: &str) -> String {
        let sibilant = name.ends_with(['s', 'x', 'z', 'S', 'X', 'Z']);
        let numbered = name.ends_with(|c: char| c.is_ascii_digit());
        let danish = if sibilant {
            "’"
        } else if numbered {
            "’s"
        } else {
            "s"
        };
        format!("{name}{}", self.pick("’s", danish))
    }

    pub const fn mode(self, rules: Rules) -> &'static str {
        if rules.has(Rule::Salvo) {
            self.rule(Rule::Salvo)
        } else {
            self.pick("Classic", "Klassisk")
        }
    }

    pub const fn rule(self, rule: Rule) -> &'static str {
        match rule {
            Rule::Salvo => self.pick("Salvo", "Salve"),
            Rule::Apart => self.pick("Ships apart", "Afstand mellem skibe"),
            Rule::Unnamed => self.pick("Unnamed hits", "Træffere uden navn"),
            Rule::Again => self.pick("Shoot again", "Skyd igen"),
        }
    }

    pub fn rule_set(self, rules: Rules) -> String {
        let house = rules
            .without(Rule::Salvo)
            .iter()
            .map(|rule| self.rule(rule).to_ascii_lowercase());
        join([self.mode(rules).into()].into_iter().chain(house), ", ")
    }

    pub fn matchup(self, rules: Rules, opponent: &Opponent) -> String {
        let rules = self.rule_set(rules);
        let [first, second] = match opponent.level() {
            Some(level) => [String::new(), self.the_rank(level).into()],
            None => [
                self.player(opponent, Side::One) + " ",
                self.player(opponent, Side::Two),
            ],
        };
        say!(
            self,
            "{rules} · {first}against {second}",
            "{rules} · {first}mod {second}"
        )
    }
}
