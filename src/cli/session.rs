//! The engine's state over a run of games, and what each command of the protocol does to it.

use std::mem;

use crate::{
    ai::{self, Level, Memory, Odds},
    rules::{
        Answer, Cell, CellError, CellSet, Dice, Fleet, FleetError, Rule, Rules, RulesError, Ship,
        Shot, ShotError, TellError, View, spelled::join,
    },
};

/// Why a line was refused. A refusal changes nothing.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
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
    Rules(#[from] RulesError),
    #[error("\"{0}\": {1}")]
    Cell(String, CellError),
    #[error(transparent)]
    Shot(#[from] ShotError),
    #[error(transparent)]
    Tell(#[from] TellError),
    #[error("no legal fleet fits that answer")]
    Impossible,
    #[error("all five ships are sunk")]
    AllSunk,
    #[error("a turn is one shot, unless the game is salvo")]
    NotSalvo,
    #[error("a salvo is 1 to {} shots", Ship::COUNT)]
    SalvoSize,
    #[error("too few cells are left: {0}")]
    TooFewCells(usize),
    #[error("the opponent has already called {0}")]
    IncomingRepeated(Cell),
    #[error(transparent)]
    Fleet(#[from] FleetError),
    #[error("the fleet contradicts the answer \"{0}\"")]
    Contradicts(Shot),
}

/// A line of input that is well formed.
pub enum Command {
    New(Rules),
    Place,
    Fire(usize),
    Tell(Shot),
    Odds,
    Incoming(Vec<Cell>),
    Reveal(Fleet),
}

pub struct Session {
    level: Level,
    memory: Memory,
    next_seed: u64,
    game: Option<Battle>,
}

struct Battle {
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
    pub fn obey(&mut self, command: Command) -> Result<String, Refusal> {
        let (level, memory) = (self.level, &self.memory);
        match (command, &mut self.game) {
            (Command::New(rules), _) => self.start(rules),
            (_, None) => return Err(Refusal::NoGame),
            (Command::Place, Some(game)) => {
                let place = || ai::place(level, game.view.rules(), memory, game.seed);
                return Ok(game.own.get_or_insert_with(place).to_string());
            }
            (Command::Fire(count), Some(game)) => {
                game.check_call(count)?;
                return Ok(join(
                    ai::aim(level, &game.view, count, memory, game.seed),
                    " ",
                ));
            }
            (Command::Odds, Some(game)) => {
                let odds = Odds::of(&game.view);
                let through = join(Cell::all().map(|cell| odds.through(cell)), " ");
                return Ok(format!("exact {} {through}", odds.total()));
            }
            (Command::Tell(shot), Some(game)) => game.tell(shot)?,
            (Command::Incoming(cells), Some(game)) => game.take_incoming(&cells)?,
            (Command::Reveal(fleet), Some(game)) => {
                game.check_revealed(&fleet)?;
                self.end(Some(fleet));
            }
        }
        Ok("ok".into())
    }

    fn start(&mut self, rules: Rules) {
        self.end(None);
        let following = Dice::new(self.next_seed).roll();
        self.game = Some(Battle {
            seed: mem::replace(&mut self.next_seed, following),
            view: View::new(rules),
            own: None,
            incoming: Vec::new(),
        });
    }

    fn end(&mut self, revealed: Option<Fleet>) {
        if let Some(game) = self.game.take() {
            self.memory
                .learn(game.view.rules(), revealed, game.own, &game.incoming);
        }
    }
}

impl Battle {
    fn check_call(&self, count: usize) -> Result<(), Refusal> {
        let left = (!self.view.tried()).len();
        if self.view.afloat().next().is_none() {
            Err(Refusal::AllSunk)
        } else if count != 1 && !self.view.rules().has(Rule::Salvo) {
            Err(Refusal::NotSalvo)
        } else if !(1..=Ship::COUNT).contains(&count) {
            Err(Refusal::SalvoSize)
        } else if count > left {
            Err(Refusal::TooFewCells(left))
        } else {
            Ok(())
        }
    }

    fn tell(&mut self, shot: Shot) -> Result<(), Refusal> {
        let mut view = self.view.clone();
        view.tell(shot)?;
        if !ai::any_fleet_fits(&view) {
            return Err(Refusal::Impossible);
        }
        self.view = view;
        Ok(())
    }

    fn take_incoming(&mut self, cells: &[Cell]) -> Result<(), Refusal> {
        let mut called: CellSet = self.incoming.iter().copied().collect();
        for &cell in cells {
            if called.contains(cell) {
                return Err(Refusal::IncomingRepeated(cell));
            }
            called.insert(cell);
        }
        self.incoming.extend(cells);
        Ok(())
    }

    fn check_revealed(&self, fleet: &Fleet) -> Result<(), Refusal> {
        let rules = self.view.rules();
        fleet.obeys(rules)?;
        let mut tried = CellSet::EMPTY;
        for &shot in self.view.shots() {
            if Answer::of(fleet, rules, tried, shot.cell) != shot.answer {
                return Err(Refusal::Contradicts(shot));
            }
            tried.insert(shot.cell);
        }
        Ok(())
    }
}
