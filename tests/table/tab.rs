//! A stand-in for a browser tab, on a storage that several tabs can share.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use battleship::{
    ai::Level,
    rules::{Cell, Dice, Game, Side},
    table::{
        Action, Event, Moment, Move, Phase, PlacingMove, Route, Salt, Settings, Sitting, State,
        history::Entry,
        store::{Keeper, Shelf},
    },
};

pub const GAME_KEY: &str = "battleship.game";

#[derive(Clone, Default)]
pub struct Storage {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub full: Rc<std::cell::Cell<bool>>,
}

impl Storage {
    pub fn holding(key: &str, text: &str) -> Self {
        let storage = Self::default();
        storage.set(key, Some(text));
        storage
    }
}

impl Shelf for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        match text {
            Some(_) if self.full.get() => return false,
            Some(text) => self.items.borrow_mut().insert(key.into(), text.into()),
            None => self.items.borrow_mut().remove(key),
        };
        true
    }
}

pub struct Tab {
    pub state: State,
    pub storage: Storage,
    pub events: Vec<Event>,
    pub dice: Dice,
    keeper: Keeper<Storage>,
}

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

impl Tab {
    pub fn open(storage: &Storage, seed: u64) -> Self {
        let mut state = State::default();
        let keeper = Keeper::open(storage.clone(), &mut state);
        let events = state.arrive(Route::Menu);
        Self {
            state,
            storage: storage.clone(),
            events,
            dice: Dice::new(seed),
            keeper,
        }
    }

    /// At the placing screen of a new game. No level means a friend.
    pub fn placing(rules: &str, level: Option<Level>, seed: u64) -> Self {
        let mut tab = Self::open(&Storage::default(), seed);
        tab.configure(|settings| {
            (settings.rules, settings.level) = (rules.parse().unwrap(), level)
        });
        tab.act(Action::Play);
        tab
    }

    /// At the player's first turn against the computer.
    pub fn in_battle(rules: &str, level: Level, seed: u64) -> Self {
        let mut tab = Self::placing(rules, Some(level), seed);
        tab.start();
        tab.wait();
        tab
    }

    pub fn reloaded(&self) -> Self {
        let mut tab = Self::open(&self.storage, self.dice.clone().roll());
        tab.act(Action::Go(self.state.route.clone()));
        tab
    }

    pub fn act(&mut self, action: Action) {
        let moment = Moment {
            now: 1_790_000_000_000,
            seed: self.dice.roll(),
            salt: Salt(self.dice.roll().into()),
        };
        self.events
            .extend(self.keeper.apply(&mut self.state, action, moment));
    }

    pub fn make(&mut self, step: Move) {
        self.act(Action::Move(step));
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.state.settings.clone();
        change(&mut settings);
        self.act(Action::Configure(settings));
    }

    pub fn start(&mut self) {
        self.make(Move::Place(PlacingMove::Shuffle));
        self.make(Move::Start);
    }

    /// Lets one pause pass or one job finish, and says whether there was any.
    pub fn tick(&mut self) -> bool {
        match (self.state.next_beat(), self.state.job()) {
            (Some(_), _) => self.act(Action::Beat),
            (None, Some(job)) => self.act(Action::Replied(job.clone(), job.run())),
            (None, None) => return false,
        }
        true
    }

    pub fn wait(&mut self) {
        while self.tick() {}
    }

    /// Fires a whole turn at random untried cells.
    pub fn fire(&mut self) {
        let mut open: Vec<Cell> = (!self.game().view(self.sitting().seat).tried())
            .iter()
            .collect();
        let call: Vec<String> = (0..self.game().shots_due())
            .map(|_| open.swap_remove(self.dice.below(open.len())).to_string())
            .collect();
        self.make(Move::Type(call.join(" ")));
    }

    pub fn play_out(&mut self) -> Entry {
        while self.state.phase() != Phase::Over {
            self.make(Move::Pass);
            self.make(Move::Uncover);
            self.fire();
            self.wait();
        }
        self.sitting().entry().unwrap()
    }

    pub fn sitting(&self) -> &Sitting {
        self.state.sitting.as_ref().unwrap()
    }

    pub fn game(&self) -> &Game {
        &self.sitting().battle().unwrap().game
    }

    pub fn shots_by(&self, side: Side) -> usize {
        self.game().view(side).shots().len()
    }
}
