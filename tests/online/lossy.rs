//! Whole games through a transport that drops, repeats, delays and reorders, with restarts, moves to
//! a new device, an old device that plays on from a stale screen, and a relay that loses everything or
//! takes an old post for a new one.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use rayon::prelude::*;

use crate::device::{Device, NOW, key_of};
use battleship::rules::general::Arming;
use battleship::{
    app::table::online::{Fairness, Finished, OnlineMove, OnlineStage, Rematch},
    relay::{Emote, GameId, Post, PublicKey, RoomNews},
    rules::{
        Dice, Ending, Rules, Side,
        general::{Preset, Setup},
    },
};

const MOST_STEPS: usize = 100_000;

#[derive(Clone)]
struct Packet {
    /// A device, or the relay.
    to: Option<usize>,
    room: GameId,
    author: PublicKey,
    post: Post,
}

struct World {
    devices: [Device; 2],
    /// Whose seat is on a second device too, and that device. It is used only now and then.
    spare: Option<(usize, Device)>,
    relay: BTreeMap<(GameId, PublicKey), Post>,
    in_flight: Vec<Packet>,
    /// Each player's history, by key.
    filed: [BTreeMap<String, Finished>; 2],
    /// The games that each player has seen the end of, on any device.
    ended: BTreeSet<(usize, GameId)>,
    dice: Dice,
}

/// Most are small, since a short game has as many beginnings and endings as a long one.
fn any_setup(dice: &mut Dice) -> Setup {
    let small = [
        "sea=5x5 fleet=destroyer,boat",
        "sea=5x5 land=A1,A2,B1,B2,C3,D4,D5,E4,E5 fleet=cruiser,boat*2",
        "sea=5x6 land=C3 fleet=battleship,destroyer*2",
    ];
    let rules: Vec<Rules> = Rules::all().collect();
    loop {
        let setup = match dice.below(10) {
            0 => dice.pick(&Preset::ALL).unwrap().setup(dice.roll()),
            _ => dice.pick(&small).unwrap().parse().unwrap(),
        };
        let rules = dice.pick(&rules).unwrap();
        let sets = [(); 2].map(|()| dice.below(7).saturating_sub(3) as u8);
        let setup = Setup { rules, ..setup }.armed(Arming::new(sets).unwrap());
        if setup.check().is_ok() {
            return setup;
        }
    }
}

impl World {
    fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let host = Device::hosting(any_setup(&mut dice), dice.roll());
        let guest = host.guest(dice.roll());
        Self {
            devices: [host, guest],
            spare: None,
            relay: BTreeMap::new(),
            in_flight: Vec::new(),
            filed: Default::default(),
            ended: BTreeSet::new(),
            dice,
        }
    }

    fn step(&mut self, wants_rematch: bool) {
        let player = self.dice.below(2);
        match self.dice.below(100) {
            0..25 => self.act(player, wants_rematch),
            25..38 => self.post(player),
            38..42 => self.ask(player),
            42..44 => self.devices[player].restart(),
            44 => self.relay.clear(),
            45 => self.change_device(player),
            46 => self.tap_on_the_spare(),
            47..50 => self.connect_the_spare(),
            _ => self.deliver(),
        }
        for (player, device) in self.devices.iter_mut().enumerate() {
            for finished in device.games.take_finished() {
                self.filed[player].insert(finished.key(), finished);
            }
            let over = device
                .games
                .all()
                .filter(|it| it.stage() == OnlineStage::Over);
            self.ended.extend(over.map(|game| (player, game.id())));
        }
    }

    fn act(&mut self, player: usize, wants_rematch: bool) {
        let device = &mut self.devices[player];
        let (id, rematch) = (device.game().id(), device.game().rematch());
        let wants_rematch = wants_rematch && device.games.all().count() == 1;
        // A resignation that is posted while another device plays on shows the fleet, and cannot give way.
        let plays_alone = self.spare.as_ref().is_none_or(|(of, _)| *of != player);
        let whim = match (self.dice.below(400), rematch) {
            (_, Rematch::Begun(next)) => return device.open = Some(next),
            (_, Rematch::Available | Rematch::FriendOffers) if wants_rematch => OnlineMove::Rematch,
            (0, _) if plays_alone => OnlineMove::Resign,
            (1..5, _) => OnlineMove::Emote(self.dice.pick(&Emote::ALL).unwrap()),
            _ => return device.take_turn(),
        };
        // Not every whim is allowed at every stage.
        let _ = device.games.play(id, whim, NOW);
    }

    fn post(&mut self, player: usize) {
        let device = &self.devices[player];
        for room in device.rooms() {
            let (author, post) = (key_of(&room).unwrap(), room.post.unwrap());
            let has_fleet = !post.fleet.is_empty() && post.letter.contains(&post.fleet);
            let has_ended = self.ended.contains(&(player, room.id));
            assert!(has_ended || !has_fleet, "{}", post.letter);
            if self.relay.get(&(room.id, author)) != Some(&post) {
                self.in_flight.push(Packet {
                    to: None,
                    room: room.id,
                    author,
                    post,
                });
            }
        }
    }

    fn ask(&mut self, player: usize) {
        let held = self.relay.iter().map(|(&(room, author), post)| Packet {
            to: Some(player),
            room,
            author,
            post: post.clone(),
        });
        self.in_flight.extend(held);
    }

    fn change_device(&mut self, player: usize) {
        // A private link carries one game.
        if self.devices[player].games.all().count() == 1 {
            let twin = self.devices[player].twin(self.dice.roll());
            let old = std::mem::replace(&mut self.devices[player], twin);
            if self.spare.is_none() && old.game().fleet().is_some() {
                self.spare = Some((player, old));
            }
        }
    }

    fn tap_on_the_spare(&mut self) {
        if let Some((_, spare)) = &mut self.spare {
            spare.take_turn();
        }
    }

    /// It posts whatever it has without reading first, which is worse than a courier does.
    fn connect_the_spare(&mut self) {
        let Some((player, spare)) = &mut self.spare else {
            return;
        };
        let (room, author) = (spare.game().id(), key_of(&spare.room()).unwrap());
        self.in_flight.push(Packet {
            to: None,
            room,
            author,
            post: spare.post(),
        });
        let held = self.relay.iter().filter(|((of, _), _)| *of == room);
        for (&(_, by), post) in held.filter(|_| self.dice.below(3) == 0) {
            spare.hear(&match by == author {
                true => RoomNews::Own(room, post.clone()),
                false => RoomNews::Letter(room, by, post.letter.clone()),
            });
        }
        let stage = spare.game().stage();
        assert!(!matches!(stage, OnlineStage::Stopped(_)), "{stage:?}");
        if stage == OnlineStage::Over {
            self.ended.insert((*player, room));
        }
    }

    fn deliver(&mut self) {
        if self.in_flight.is_empty() {
            return;
        }
        let index = self.dice.below(self.in_flight.len());
        let packet = match self.dice.below(10) {
            0 | 1 => return drop(self.in_flight.swap_remove(index)),
            2 => self.in_flight[index].clone(),
            _ => self.in_flight.swap_remove(index),
        };
        let Some(player) = packet.to else {
            let to = |to| Packet {
                to,
                ..packet.clone()
            };
            self.in_flight.extend([Some(0), Some(1)].map(to));
            self.relay.insert((packet.room, packet.author), packet.post);
            return;
        };
        let device = &mut self.devices[player];
        device.hear(&match key_of(&device.room()) == Some(packet.author) {
            true => RoomNews::Own(packet.room, packet.post),
            false => RoomNews::Letter(packet.room, packet.author, packet.post.letter),
        });
    }

    fn has_verified(&self, games: usize) -> bool {
        self.devices.iter().all(|device| {
            let verdicts = device.games.all().map(|game| game.verdict());
            verdicts.eq(vec![Some(Fairness::Verified); games])
        })
    }
}

/// Plays a game and perhaps its rematch, and gives how the last one ended.
fn play(seed: u64) -> Ending {
    let mut world = World::new(seed);
    let games = 1 + usize::from(seed.is_multiple_of(5));
    for step in 0.. {
        assert!(step < MOST_STEPS, "seed {seed} never ends");
        world.step(games == 2);
        if world.has_verified(games) {
            break;
        }
    }
    let [host, guest] = &world.devices;
    for (one, other) in host.games.all().zip(guest.games.all()) {
        let finished = [one, other].map(|game| game.finished().unwrap());
        let [one_side, other_side] = finished.each_ref().map(|it| {
            let (record, exchange) = (it.record().unwrap(), it.exchange());
            assert_eq!(record.replay().unwrap().exchange(), exchange, "{seed}");
            // Not the calls: two devices of a seat may win with one shot, in salvos whose unfired
            // cells differ.
            let shots = Side::ALL.map(|side| exchange.view(side).clone());
            (record.fleets, record.starter, shots, exchange.outcome())
        });
        assert_eq!(one_side, other_side, "{seed}");
        assert_eq!(one.score(), [other.score()[1], other.score()[0]], "{seed}");
        for (filed, finished) in world.filed.iter().zip(finished) {
            assert_eq!(filed[&finished.key()], finished, "{seed}");
        }
    }
    let last = host.games.all().last().unwrap();
    assert_eq!(last.score().iter().sum::<u32>(), games as u32, "{seed}");
    last.outcome().unwrap().ending
}

fn play_all(seeds: Range<u64>) {
    let endings: Vec<Ending> = seeds.into_par_iter().map(play).collect();
    assert!(endings.contains(&Ending::Sunk) && endings.contains(&Ending::Resigned));
}

#[test]
fn games_end_and_both_sides_agree() {
    play_all(0..300);
}

#[test]
fn two_devices_that_win_with_the_same_shot_of_different_salvos_agree() {
    assert_eq!(play(6_799), Ending::Sunk);
}

#[test]
#[ignore = "takes over a minute"]
fn ten_thousand_games_end_and_both_sides_agree() {
    play_all(0..10_000);
}
