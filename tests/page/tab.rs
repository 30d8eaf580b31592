//! A stand-in for a browser tab, on a storage that several tabs can share.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use battleship::{
    ai::Level,
    app::{
        calendar::Clock,
        progress::{History, HistoryRow},
        record::{Entry, Friends, Opponent, Played, Salt, Stored},
        screens::review::Review,
        settings::{OpponentChoice, SeaChoice, Settings},
        state::{
            Action, Dialog, Effect, KeyValueStore, News, Persistence, Question, RecordsTask, Route,
            Screen, State,
        },
        table::{
            BattleView, Moment, Move, Phase, Refusal, Remark, Target, call, local::LocalGame,
            online::Entropy, placing::PlacingMove,
        },
    },
    rules::{
        Cell, Dice, Rules, Side,
        general::{Exchange, Preset, Record, Setup},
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

impl KeyValueStore for Storage {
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

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

pub struct Tab {
    pub state: State,
    pub storage: Storage,
    pub effects: Vec<Effect>,
    pub dice: Dice,
    pub clock: Clock,
    persistence: Persistence<Storage>,
}

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

/// Classic's fleet under every set of rules, each other preset, and a crowded sea with land.
pub fn setups() -> Vec<String> {
    let presets = Preset::ALL[1..].iter().map(|preset| preset.setup(1));
    let custom = "salvo sea=5x7 land=B2,C5 fleet=cruiser,submarine,destroyer*2,boat*3";
    let all = Rules::all().map(Setup::classic).chain(presets);
    all.map(|setup| setup.to_string())
        .chain([custom.into()])
        .collect()
}

/// Finished games in every setup, with every kind of opponent and ending.
pub fn entries() -> Vec<Entry> {
    let entries = (0..38)
        .zip(setups().into_iter().cycle())
        .map(|(seed, setup)| {
            let mut entry = Tab::in_battle(&setup, Level::Cadet, seed).play_out();
            let names = ["Åse 🚢".into(), ["", "<b>Bo</b>"][seed as usize % 2].into()];
            entry.opponent = match Level::ALL.get(seed as usize % 5) {
                Some(&level) => Opponent::Computer(level),
                None => Opponent::Friend(Friends {
                    names,
                    face_up: seed % 5 == 4,
                }),
            };
            if seed % 7 == 0 {
                record(&mut entry).calls.truncate(seed as usize / 7);
                record(&mut entry).resigned = Some(Side::ALL[seed as usize % 2]);
            }
            (entry.assisted, entry.ended) = (seed % 3 == 0, entry.ended - seed);
            entry
        });
    entries.collect()
}

pub fn record(entry: &mut Entry) -> &mut Record {
    match &mut entry.record {
        Played::Whole(record) => record,
        Played::OneSided(_) => panic!("a fleet is missing"),
    }
}

pub fn history(games: impl IntoIterator<Item = Stored>) -> History {
    let read = |game| HistoryRow::read(&game).ok().map(Rc::new);
    History::new(games.into_iter().map(read).collect())
}

impl Tab {
    pub fn open(storage: &Storage, seed: u64) -> Self {
        let mut state = State::default();
        let mut tab = Self {
            persistence: Persistence::open(storage.clone(), &mut state),
            state,
            storage: storage.clone(),
            effects: Vec::new(),
            dice: Dice::new(seed),
            clock: Clock {
                now: 1_790_000_000_000,
                zone: 0,
            },
        };
        tab.act(Action::Arrive(Route::Menu));
        tab
    }

    /// At the menu, with this setup chosen.
    pub fn choosing(setup: &str, seed: u64) -> Self {
        let mut tab = Self::open(&Storage::default(), seed);
        let setup: Setup = setup.parse().unwrap();
        tab.configure(|settings| {
            settings.choices.rules = setup.rules;
            settings.choices.sets = Side::ALL.map(|side| setup.arming.sets(side));
            if !setup.is_classic() {
                (settings.choices.sea, settings.choices.custom) = (SeaChoice::Custom, setup);
            }
        });
        tab
    }

    /// At the placing screen of a new game.
    pub fn placing(setup: &str, opponent: OpponentChoice, seed: u64) -> Self {
        let mut tab = Self::choosing(setup, seed);
        tab.configure(|settings| settings.choices.opponent = opponent);
        tab.act(Action::Play);
        tab
    }

    /// At the player's first turn against the computer.
    pub fn in_battle(setup: &str, level: Level, seed: u64) -> Self {
        let mut tab = Self::placing(setup, OpponentChoice::Computer(level), seed);
        tab.start();
        tab.wait();
        tab
    }

    pub fn reloaded(&self) -> Self {
        let mut tab = Self::open(&self.storage, self.dice.clone().roll());
        tab.clock = self.clock;
        tab.act(Action::Go(self.state.screen.route()));
        tab
    }

    pub fn act(&mut self, action: Action) {
        let moment = Moment {
            clock: self.clock,
            seed: self.dice.roll(),
            salt: Salt(self.dice.roll().into()),
            entropy: Entropy([(); 2].map(|()| self.dice.clone().roll().into())),
        };
        (self.effects).extend(self.persistence.apply(&mut self.state, action, moment));
    }

    pub fn make(&mut self, chosen: Move) {
        self.act(Action::Move(chosen));
    }

    pub fn type_in(&mut self, text: &str) {
        self.make(Move::Target(call::target(text, "and", |it| {
            it.word().into()
        })));
    }

    pub fn say_yes_to(&mut self, question: Question) {
        self.act(Action::Open(Dialog::Ask(question)));
        self.act(Action::Confirm);
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.state.settings.clone();
        change(&mut settings);
        self.act(Action::Configure(Box::new(settings)));
    }

    pub fn start(&mut self) {
        self.make(Move::Place(PlacingMove::Shuffle));
        self.make(Move::Start);
    }

    /// Lets one pause pass or one job finish, and says whether there was any.
    pub fn tick(&mut self) -> bool {
        match (self.state.next_beat(), self.state.job()) {
            (Some(_), _) => self.act(Action::Beat),
            (None, Some(job)) => self.act(Action::Replied(Box::new(job.clone()), job.run())),
            (None, None) => return false,
        }
        true
    }

    /// Waits for all but the rating of a finished game, which is slow and seldom matters.
    pub fn wait(&mut self) {
        let only_rating =
            |state: &State| state.next_beat().is_none() && state.screen_job().is_none();
        while !only_rating(&self.state) && self.tick() {}
    }

    pub fn wait_for_ratings(&mut self) {
        while self.tick() {}
    }

    /// Fires a whole turn at random untried cells.
    pub fn fire(&mut self) {
        let view = self.exchange().view(self.game().seat());
        let mut open: Vec<Cell> = view.untried().iter().collect();
        let call = (0..self.exchange().shots_due())
            .map(|_| open.swap_remove(self.dice.below(open.len())))
            .collect();
        self.make(Move::Target(Target::Type(Ok(call))));
    }

    pub fn play_out(&mut self) -> Entry {
        while !self.is_in(Phase::Over) {
            self.make(Move::Pass);
            self.make(Move::Uncover);
            self.fire();
            self.wait();
        }
        self.game().entry().unwrap()
    }

    pub fn is_in(&self, phase: Phase) -> bool {
        self.state.phase() == Some(phase)
    }

    pub fn game(&self) -> &LocalGame {
        self.state.games.local.as_ref().unwrap()
    }

    pub fn battle(&self) -> BattleView {
        self.state.table().unwrap().battle().unwrap().clone()
    }

    pub fn exchange(&self) -> &Exchange {
        self.game().exchange().unwrap()
    }

    pub fn review(&self) -> &Review {
        match &self.state.screen {
            Screen::Review(review, _) => review,
            other => panic!("{:?} is no review: {:?}", other.route(), self.state.notices),
        }
    }

    pub fn reviewed_game(&self) -> &Entry {
        &self.review().battle.as_ref().unwrap().entry
    }

    pub fn shots_by(&self, side: Side) -> usize {
        self.exchange().view(side).shots().len()
    }

    pub fn refusal(&self) -> Option<Refusal> {
        match self.state.remark.clone()? {
            Remark::Refused(refusal) => Some(refusal),
            Remark::Done(_) => None,
        }
    }

    pub fn news(&self) -> impl Iterator<Item = &News> {
        self.effects.iter().filter_map(|effect| match effect {
            Effect::Tell(news) => Some(news),
            _ => None,
        })
    }

    /// The games that this tab has asked the database to file.
    pub fn filed(&self) -> Vec<Stored> {
        let games = self.effects.iter().flat_map(|effect| match effect {
            Effect::Records(RecordsTask::File(games)) => games.clone(),
            _ => Vec::new(),
        });
        games.collect()
    }
}
