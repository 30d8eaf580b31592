//! What cells, players and setups are called.

use super::{Sentence, Text};
use crate::{
    app::{
        record::{Friends, Opponent, Player, SetupName},
        settings::SeaChoice,
        state::{Screen, State},
        table::{Scene, online::OnlineGame},
    },
    rules::{
        Cell, Rule, Rules,
        general::{Kind, Makeup, Placement, Preset, Setup},
    },
};

impl Text {
    /// It is marked as a name, so that it is neither translated nor broken at its hyphen.
    pub fn cell_name(&self, cell: Cell) -> Sentence {
        Sentence::name(&format!("{cell:#}"))
    }

    pub fn cell_list(&self, cells: impl IntoIterator<Item = Cell>) -> Sentence {
        Sentence::join(cells.into_iter().map(|cell| self.cell_name(cell)), ", ")
    }

    pub fn place(&self, at: Placement) -> Sentence {
        match at.start() == at.end() {
            true => self.cell_name(at.start()),
            false => self.from_to(at.start(), at.end()),
        }
    }

    /// A player, as the subject that starts a sentence.
    pub fn player(&self, player: &Player) -> Sentence {
        match player {
            Player::You => self.you(),
            Player::Stranger => self.stranger(),
            Player::Remote(name) => name
                .as_deref()
                .map_or_else(|| self.a_friend(), Sentence::name),
            Player::Computer(level) => self.computer(*level),
            Player::Rival(rival) => self.rival_name(*rival),
            Player::Friend {
                name: None, number, ..
            } => self.unnamed_player(*number),
            Player::Friend {
                name: Some(name),
                number,
                other_name,
            } => {
                let stand_in = || self.unnamed_player(3 - number).0;
                let other = other_name.clone().unwrap_or_else(stand_in);
                match Friends::look_alike(name, &other) {
                    true => self.numbered_player(&Sentence::name(name), *number),
                    false => Sentence::name(name),
                }
            }
        }
    }

    pub fn rule_set(&self, rules: Rules) -> Sentence {
        let mode = (!rules.has(Rule::Salvo)).then(|| self.classic());
        let listed = rules.iter().map(|rule| self.rule_in_list(rule));
        Sentence::join(mode.into_iter().chain(listed), ", ")
    }

    pub fn setup_name(&self, name: SetupName) -> Sentence {
        match name {
            SetupName::Preset(preset) => self.sea_name(SeaChoice::Preset(preset)),
            SetupName::Custom {
                rows,
                columns,
                makeup,
            } => self.custom_name(rows.into(), columns.into(), makeup.len()),
        }
    }

    /// The sea and fleet unless they are Classic's, and the rules unless they are the preset's own.
    pub fn setup(&self, setup: Setup) -> Sentence {
        let (name, rules) = (SetupName::of(setup), self.rule_set(setup.rules));
        let named = match name {
            SetupName::Preset(Preset::Classic) => rules,
            SetupName::Preset(preset) if preset.rules() == setup.rules => self.setup_name(name),
            _ => Sentence::join([self.setup_name(name), rules], " · "),
        };
        Sentence::join([named].into_iter().chain(self.arming(setup.arming)), ", ")
    }

    /// How many ships there are of each kind.
    pub fn fleet_makeup(&self, makeup: Makeup) -> Sentence {
        let kinds = Kind::ALL.into_iter().filter(|&kind| makeup.count(kind) > 0);
        let counted = kinds
            .map(|kind| self.ships_of_kind(kind, makeup.count(kind).into(), kind.length().into()));
        Sentence::join(counted, ", ")
    }

    pub fn opponents(&self, opponent: &Opponent) -> Sentence {
        match opponent {
            Opponent::Computer(level) => self.against(*level),
            Opponent::Online(remote) => match remote.friend() {
                Some(name) => self.against_remote(&Sentence::name(&name)),
                None => self.against_a_friend(),
            },
            Opponent::Friend(_) => {
                let [one, other] = opponent.players().map(|player| self.player(&player));
                self.versus(&one, &other)
            }
        }
    }

    pub fn matchup(&self, setup: Setup, opponent: &Opponent) -> Sentence {
        Sentence::join([self.setup(setup), self.opponents(opponent)], " · ")
    }

    pub fn page_title(&self, state: &State) -> String {
        let screen = match &state.screen {
            Screen::Menu => None,
            Screen::Voyage => Some(self.voyage()),
            _ if let Some(venture) = state.venture() => {
                Some(self.numbered_mission(venture.mission))
            }
            Screen::Table(_) => state.table().map(|table| match table.scene {
                Scene::Daily(_) => self.daily(),
                Scene::Challenge(_) => self.challenge(),
                _ => Sentence::join(
                    [self.setup(table.setup)]
                        .into_iter()
                        .chain(table.opponent.map(|it| self.opponents(&it))),
                    " · ",
                ),
            }),
            Screen::Joining(_) => Some(self.invitation()),
            Screen::History(_) => Some(self.history()),
            Screen::Rank => Some(self.rank_title()),
            Screen::Opening(..) | Screen::Review(..) => Some(self.review()),
            Screen::Adviser(_) => Some(self.adviser()),

            Screen::Practice(_) => Some(self.practice()),
            Screen::Puzzles(_) => Some(self.puzzles()),
        };
        let turn = (state.games.online.all().any(OnlineGame::awaits_my_call))
            .then(|| self.your_turn_title());
        let parts = turn.into_iter().chain(screen).chain([self.game_name()]);
        Sentence::join(parts, " · ").plain()
    }
}
