//! A player's device, and letters carried by hand between two of them.

use battleship::rules::general::{Call, Launch};
use battleship::{
    app::{
        format,
        table::{
            online::{
                Entropy, LinkKind, OnlineGame, OnlineGames, OnlineMove, OnlineStage, OpenedLink,
            },
            placing::PlacingMove,
        },
    },
    relay::{GameId, Hex, Post, PublicKey, Room, RoomNews},
    rules::{
        Cell, Dice,
        general::{Preset, Setup},
    },
};
use serde_json::Value;

pub const NOW: u64 = 1_800_000_000_000;

#[derive(Clone)]
pub struct Device {
    pub games: OnlineGames,
    pub visit: Option<OpenedLink>,
    /// The game on the screen.
    pub open: Option<GameId>,
    pub dice: Dice,
}

pub fn pond() -> Setup {
    Preset::Pond.setup(0)
}

/// Stands in for the courier's key.
pub fn key_of(room: &Room) -> Option<PublicKey> {
    Some(Hex::derive("test", &[&room.seat?.0]))
}

pub fn visit(fragment: &str) -> OpenedLink {
    match fragment.split_at(7) {
        ("#/join/", code) => OpenedLink::open(LinkKind::Invitation, code).unwrap(),
        ("#/seat/", code) => OpenedLink::open(LinkKind::Seat, code).unwrap(),
        _ => panic!("{fragment} is no link"),
    }
}

impl Device {
    pub fn new(seed: u64) -> Self {
        Self {
            games: OnlineGames::default(),
            visit: None,
            open: None,
            dice: Dice::new(seed),
        }
    }

    pub fn entropy(&mut self) -> Entropy {
        Entropy([(); 2].map(|()| u128::from(self.dice.roll()) << 64 | u128::from(self.dice.roll())))
    }

    pub fn host(&mut self, setup: Setup) {
        let entropy = self.entropy();
        self.open = Some(self.games.host(setup, "Ada", entropy, NOW).unwrap());
    }

    pub fn join(&mut self) {
        let (entropy, visit) = (self.entropy(), self.visit.take().unwrap());
        self.open = Some(self.games.join(&visit, "Bo", entropy, NOW).unwrap());
    }

    pub fn game(&self) -> &OnlineGame {
        self.games.get(self.open.unwrap()).unwrap()
    }

    pub fn rooms(&self) -> Vec<Room> {
        self.games.wanted(self.open, self.visit.as_ref(), NOW).rooms
    }

    pub fn room(&self) -> Room {
        let mut rooms = self.rooms().into_iter();
        rooms.find(|room| Some(room.id) == self.open).unwrap()
    }

    pub fn post(&self) -> Post {
        self.room().post.unwrap()
    }

    pub fn hear(&mut self, news: &RoomNews) {
        self.games.hear(news, self.visit.as_mut(), NOW);
    }

    pub fn learn_keys(&mut self) {
        for room in self.rooms() {
            if let Some(key) = key_of(&room) {
                self.hear(&RoomNews::Key(room.id, key));
            }
        }
    }

    pub fn play(&mut self, action: OnlineMove) {
        self.games.play(self.open.unwrap(), action, NOW).unwrap();
    }

    pub fn shuffle(&mut self) {
        let placing = self.games.placing_mut(self.open.unwrap()).unwrap();
        (placing.apply(PlacingMove::Shuffle, None, &mut self.dice)).unwrap();
    }

    /// Places or calls at random, if it is this player's move.
    pub fn take_turn(&mut self) {
        if self.open.is_none() || !self.game().is_my_move() {
            return;
        }
        if self.game().stage() == OnlineStage::Placing {
            self.shuffle();
            return self.play(OnlineMove::Ready);
        }
        let exchange = self.game().seat().unwrap().exchange().clone();
        let mut untried: Vec<Cell> = exchange.view(self.game().side()).untried().iter().collect();
        let due = exchange.due(self.game().side()).unwrap();
        let launches = due
            .arsenal
            .weapons()
            .flat_map(|it| Launch::all(it, exchange.setup().sea));
        let launches: Vec<Call> = launches
            .map(Call::from)
            .filter(|it| due.check(it).is_ok())
            .collect();
        let call = match !launches.is_empty() && self.dice.below(3) == 0 {
            true => launches[self.dice.below(launches.len())].clone(),
            false => Vec::from_iter(
                (0..due.shots).map(|_| untried.swap_remove(self.dice.below(untried.len()))),
            )
            .into(),
        };
        self.play(OnlineMove::Call(call));
    }

    /// A relay is seen to hold what this device has said.
    pub fn confirm_sent(&mut self) {
        self.hear(&RoomNews::Sent(self.game().id(), self.post().digest()));
    }

    pub fn own_post(&self) -> RoomNews {
        RoomNews::Own(self.game().id(), self.post())
    }

    pub fn call(&mut self, cell: &str) {
        self.play(OnlineMove::Call(cell.parse().unwrap()));
    }

    pub fn restart(&mut self) {
        let text = format::write(&self.games);
        self.games = format::read(&text).unwrap();
        assert_eq!(format::write(&self.games), text);
    }

    pub fn letter(&self) -> RoomNews {
        let room = self.room();
        RoomNews::Letter(room.id, key_of(&room).unwrap(), room.post.unwrap().letter)
    }

    /// This device's letter, as a cheat or a fault might change it.
    pub fn altered(&self, alter: impl FnOnce(&mut Value)) -> RoomNews {
        let mut letter = serde_json::from_str(&self.post().letter).unwrap();
        alter(&mut letter);
        self.signed(letter.to_string())
    }

    pub fn signed(&self, text: String) -> RoomNews {
        RoomNews::Letter(self.open.unwrap(), key_of(&self.room()).unwrap(), text)
    }

    pub fn hosting(setup: Setup, seed: u64) -> Self {
        let mut host = Self::new(seed);
        host.host(setup);
        host.learn_keys();
        host
    }

    /// A guest who has joined, and whom the host has not heard.
    pub fn guest(&self, seed: u64) -> Self {
        let mut guest = Self::new(seed);
        guest.visit = Some(visit(&self.game().invitation().unwrap()));
        guest.hear(&self.letter());
        guest.join();
        guest.learn_keys();
        guest
    }

    /// This seat on a new device, which has read only the seat's own post.
    pub fn twin(&self, seed: u64) -> Self {
        let mut twin = Self::new(seed);
        twin.visit = Some(visit(&self.game().seat_link()));
        twin.learn_keys();
        twin.hear(&RoomNews::Own(self.game().id(), self.post()));
        (twin.open, twin.visit) = (self.open, None);
        twin
    }
}

pub fn swap_letters(one: &mut Device, other: &mut Device) {
    for _ in 0..2 {
        other.hear(&one.letter());
        one.hear(&other.letter());
    }
}

/// Two devices before the first call. The first is to make it.
pub fn battle(setup: Setup, seed: u64) -> (Device, Device) {
    let mut host = Device::hosting(setup, seed);
    let mut guest = host.guest(!seed);
    host.take_turn();
    guest.take_turn();
    swap_letters(&mut host, &mut guest);
    match host.game().is_my_move() {
        true => (host, guest),
        false => (guest, host),
    }
}

pub fn play_round(one: &mut Device, other: &mut Device) {
    one.take_turn();
    swap_letters(one, other);
    other.take_turn();
    swap_letters(one, other);
}

pub fn play_out(one: &mut Device, other: &mut Device) {
    for _ in 0..200 {
        if one.game().is_in_progress() {
            play_round(one, other);
        }
    }
    assert_eq!(
        [one.game().stage(), other.game().stage()],
        [OnlineStage::Over; 2]
    );
}
