//! The engine's state over a run of games, and what each command of the protocol does to it.

use std::mem;

use crate::{
    ai::{
        Level, Memory,
        general::{self as ai, Misfit, Odds},
    },
    rules::{
        Cell, CellError, CellSet, Dice, Rule, ShotError,
        general::{
            Arming, Arsenal, Danger, Due, Fleet, FleetError, Ping, Setup, SetupError,
            SetupTextError, Shot, Statement, TellError, View, Weapon,
        },
        spelled::join,
    },
};

/// Why a line was refused. A refusal changes nothing.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("the line is over 4 KiB")]
    TooLong,
    #[error("the line is not UTF-8")]
    NotUtf8,
    #[error("there is no command called \"{0}\"")]
    UnknownCommand(String),
    #[error("usage: {0}")]
    Usage(&'static str),
    #[error("no game is in progress: send new first")]
    NoGame,
    #[error(transparent)]
    SetupText(#[from] SetupTextError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("\"{0}\": {1}")]
    Cell(String, CellError),
    #[error(transparent)]
    Shot(#[from] ShotError),
    #[error(transparent)]
    Tell(#[from] TellError),
    #[error("no legal fleet fits that answer: {0}")]
    Impossible(#[from] Misfit),
    #[error("every ship is sunk")]
    AllSunk,
    #[error("a turn is one shot, unless the game is salvo")]
    NotSalvo,
    #[error("a salvo is 1 to {0} shots")]
    SalvoSize(usize),
    #[error("there is no weapon called \"{0}\"")]
    UnknownWeapon(String),
    #[error("a side has at most {most} uses of the {0}", most = Arming::MOST_SETS)]
    TooManyUses(Weapon),
    #[error("this game has no weapons: send new armed first")]
    NotArmed,
    #[error("a salvo is called with fire N")]
    ChoiceInSalvo,
    #[error("too few cells are left: {0}")]
    TooFewCells(usize),
    #[error("the opponent has already called {0}")]
    IncomingRepeated(Cell),
    #[error(transparent)]
    Fleet(#[from] FleetError),
    #[error("the fleet contradicts the answer \"{0}\"")]
    Contradicts(Shot),
    #[error("the fleet contradicts the ping \"{0} {heard}\"", heard = .1.word())]
    ContradictsPing(Cell, Ping),
}

/// A line of input that is well formed.
pub enum Command {
    New(Setup),
    Place,
    Fire(usize),
    /// The uses that the engine has left, which the referee keeps count of.
    Choose(Arsenal),
    Tell(Shot),
    Ping(Cell, Ping),
    Odds,
    Incoming(Vec<Cell>),
    /// The fleet's text, which only the game's setup can make sense of.
    Reveal(String),
}

pub struct Session {
    level: Level,
    memory: Memory,
    next_seed: u64,
    game: Option<OpenGame>,
}

struct OpenGame {
    seed: u64,
    view: View,
    own: Option<Fleet>,
    incoming: Vec<Cell>,
}

impl Session {
    /// `seed` is that of the first game, and the others follow from it.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            memory: Memory::default(),
            next_seed: seed,
            game: None,
        }
    }

    /// Carries out a command, and gives the reply.
    pub fn obey(&mut self, command: Command) -> Result<String, LineError> {
        let (level, memory) = (self.level, &self.memory);
        match (command, &mut self.game) {
            (Command::New(setup), _) => self.start(setup)?,
            (_, None) => return Err(LineError::NoGame),
            (Command::Place, Some(game)) => {
                game.own =
                    (game.own).or_else(|| ai::place(level, game.view.setup(), memory, game.seed));
                return Ok(game.own.ok_or(SetupError::TooCrowded)?.to_string());
            }
            (Command::Fire(count), Some(game)) => {
                game.check_call(count)?;
                return Ok(join(
                    ai::aim(level, &game.view, count, memory, game.seed),
                    " ",
                ));
            }
            (Command::Odds, Some(game)) => return Ok(spell_odds(&Odds::thorough(&game.view))),
            (Command::Choose(arsenal), Some(game)) => {
                let due = game.due(arsenal)?;
                return Ok(ai::call(level, due, game.danger(), memory, game.seed).to_string());
            }
            (Command::Tell(shot), Some(game)) => game.learn(|view| view.tell(shot))?,
            (Command::Ping(centre, ping), Some(game)) => {
                game.check_armed()?;
                game.learn(|view| view.tell_ping(centre, ping))?;
            }
            (Command::Incoming(cells), Some(game)) => game.take_incoming(&cells)?,
            (Command::Reveal(text), Some(game)) => {
                let fleet = Fleet::parse(game.view.setup(), &text)?;
                match game.view.contradiction(&fleet) {
                    Some([Statement::Shot(shot), _]) => return Err(LineError::Contradicts(shot)),
                    Some([Statement::Ping(centre, ping), _]) => {
                        return Err(LineError::ContradictsPing(centre, ping));
                    }
                    None => {}
                }
                self.end(Some(fleet));
            }
        }
        Ok("ok".into())
    }

    fn start(&mut self, setup: Setup) -> Result<(), SetupError> {
        setup.check()?;
        self.end(None);
        let following = Dice::new(self.next_seed).roll();
        self.game = Some(OpenGame {
            seed: mem::replace(&mut self.next_seed, following),
            view: View::new(setup),
            own: None,
            incoming: Vec::new(),
        });
        Ok(())
    }

    fn end(&mut self, revealed: Option<Fleet>) {
        if let Some(game) = self.game.take() {
            self.memory
                .learn_game(game.view.setup(), revealed, game.own, &game.incoming);
        }
    }
}

impl OpenGame {
    fn check_call(&self, count: usize) -> Result<(), LineError> {
        let Setup { rules, makeup, .. } = self.view.setup();
        let left = self.view.untried().len();
        if self.view.afloat().next().is_none() {
            Err(LineError::AllSunk)
        } else if count != 1 && !rules.has(Rule::Salvo) {
            Err(LineError::NotSalvo)
        } else if !(1..=makeup.len()).contains(&count) {
            Err(LineError::SalvoSize(makeup.len()))
        } else if count > left {
            Err(LineError::TooFewCells(left))
        } else {
            Ok(())
        }
    }

    fn check_armed(&self) -> Result<(), LineError> {
        let is_armed = self.view.setup().arming.is_armed();
        is_armed.then_some(()).ok_or(LineError::NotArmed)
    }

    fn due(&self, arsenal: Arsenal) -> Result<Due<'_>, LineError> {
        if !arsenal.is_empty() {
            self.check_armed()?;
        }
        if self.view.setup().rules.has(Rule::Salvo) {
            return Err(LineError::ChoiceInSalvo);
        }
        self.check_call(1)?;
        Ok(Due {
            view: &self.view,
            shots: 1,
            arsenal,
        })
    }

    /// It is known only if the referee has asked for the engine's fleet, and reports the shots at it.
    fn danger(&self) -> Danger {
        self.own.map_or_else(Danger::default, |fleet| {
            let mut opponents = View::new(fleet.setup());
            opponents.answer_from(&self.incoming.clone().into(), &fleet);
            Danger::to(&fleet, &opponents)
        })
    }

    /// Adds an answer or a ping, if some fleet fits it.
    fn learn(
        &mut self,
        tell: impl FnOnce(&mut View) -> Result<(), TellError>,
    ) -> Result<(), LineError> {
        let mut view = self.view.clone();
        tell(&mut view)?;
        ai::fit_thoroughly(&view)?;
        self.view = view;
        Ok(())
    }

    fn take_incoming(&mut self, cells: &[Cell]) -> Result<(), LineError> {
        let mut called: CellSet = self.incoming.iter().copied().collect();
        for &cell in cells {
            self.view.check_water(cell)?;
            if called.contains(cell) {
                return Err(LineError::IncomingRepeated(cell));
            }
            called.insert(cell);
        }
        self.incoming.extend(cells);
        Ok(())
    }
}

/// `exact` with the total and a count for each cell, or `estimate` with a chance for each.
fn spell_odds(odds: &Odds) -> String {
    match odds.total() {
        Some(total) => {
            let through = Cell::all().filter_map(|cell| odds.through(cell));
            format!("exact {total} {}", join(through, " "))
        }
        None => format!(
            "estimate {}",
            join(Cell::all().map(|cell| odds.chance(cell)), " ")
        ),
    }
}
