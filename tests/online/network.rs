//! Devices with real couriers, and relays in memory, on a clock that the test turns.

use std::collections::{BTreeMap, VecDeque};

use serde_json::{Value, json};

use crate::device::{Device, NOW};
use battleship::relay::{
    Connection, CourierReport, QrCode, Request, Wanted,
    courier::{Courier, CourierInput, CourierOutput, Times, nostr::Event},
};

#[derive(Default)]
pub struct Relay {
    pub is_down: bool,
    /// Its sockets look open, and nothing comes through them.
    pub is_mute: bool,
    /// It keeps events, and tells no subscriber.
    pub drops_broadcasts: bool,
    /// It accepts events, and keeps none.
    pub forgets: bool,
    /// It takes no event for a room that is new to it.
    pub is_full: bool,
    pub refusal: Option<&'static str>,
    pub refuses_requests: Option<&'static str>,
    pub events: Vec<Event>,
    /// Every event that it has been sent.
    pub received: Vec<Event>,
    /// The subscriptions of each player who is connected.
    pub sockets: BTreeMap<usize, BTreeMap<String, Vec<Value>>>,
}

fn matches(filters: &[Value], event: &Event) -> bool {
    let allows = |list: &Value, value| list.as_array().is_none_or(|list| list.contains(&value));
    filters.iter().any(|filter| {
        // As khatru's older stores.
        filter["#d"].as_array().unwrap().len() <= 10
            && allows(&filter["kinds"], json!(event.kind))
            && allows(&filter["#d"], json!(event.room()))
            && allows(&filter["authors"], json!(event.pubkey))
    })
}

impl Relay {
    /// The replies, and whom each is for.
    fn hear(&mut self, player: usize, text: &str, seconds: u64) -> Vec<(usize, Value)> {
        let message: Vec<Value> = serde_json::from_str(text).unwrap();
        let Some(subscriptions) = self.sockets.get_mut(&player).filter(|_| !self.is_mute) else {
            return Vec::new();
        };
        let name = message[1].as_str().unwrap_or_default();
        match (message[0].as_str().unwrap(), self.refuses_requests) {
            ("REQ", Some(reason)) => vec![(player, json!(["CLOSED", name, reason]))],
            ("REQ", None) => {
                subscriptions.insert(name.into(), message[2..].to_vec());
                assert_eq!(subscriptions.len(), 1);
                // The newest first, as NIP-01 has it.
                let held = self
                    .events
                    .iter()
                    .rev()
                    .filter(|it| matches(&message[2..], it));
                let replies = held.map(|event| json!(["EVENT", name, event]));
                let replies = replies.chain([json!(["EOSE", name])]);
                replies.map(|reply| (player, reply)).collect()
            }
            ("CLOSE", _) => {
                subscriptions.remove(name);
                Vec::new()
            }
            _ => {
                let event = serde_json::from_value(message[1].clone()).unwrap();
                self.store(player, event, seconds)
            }
        }
    }

    fn store(&mut self, player: usize, event: Event, seconds: u64) -> Vec<(usize, Value)> {
        assert!(event.is_genuine());
        self.received.push(event.clone());
        let is_early = event.created_at > seconds + 15 * 60;
        let lacks_room = self.is_full && self.events.iter().all(|it| it.room() != event.room());
        if let Some(reason) = (self.refusal)
            .or(is_early.then_some("invalid: created_at too late"))
            .or(lacks_room.then_some("error: full"))
        {
            return vec![(player, json!(["OK", event.id, false, reason]))];
        }
        let mut replies = vec![(player, json!(["OK", event.id, true, ""]))];
        let rivals = |held: &Event| (held.pubkey, held.room()) == (event.pubkey, event.room());
        let outlasts = |held: &Event| rivals(held) && held.created_at >= event.created_at;
        if self.forgets || self.events.iter().any(outlasts) {
            return replies;
        }
        self.events.retain(|held| !rivals(held));
        for (&listener, subscriptions) in self.sockets.iter().filter(|_| !self.drops_broadcasts) {
            let wanted = subscriptions.iter().filter(|it| matches(it.1, &event));
            replies.extend(wanted.map(|(name, _)| (listener, json!(["EVENT", name, event]))));
        }
        self.events.push(event);
        replies
    }
}

pub struct Player {
    pub device: Device,
    pub connection: Connection,
    pub qr: Option<QrCode>,
    pub clock_error: u64,
    /// Stands in for what the games want.
    pub wants: Option<Wanted>,
    courier: Courier,
    wanted: Wanted,
}

pub struct Network {
    pub relays: Vec<Relay>,
    pub players: Vec<Player>,
    /// In milliseconds.
    pub elapsed: u64,
    queue: VecDeque<(usize, CourierInput)>,
}

impl Network {
    pub fn new(relays: usize) -> Self {
        Self {
            relays: (0..relays).map(|_| Relay::default()).collect(),
            players: Vec::new(),
            elapsed: 0,
            queue: VecDeque::new(),
        }
    }

    pub fn add(&mut self, device: Device) -> usize {
        let player = self.players.len();
        self.players.push(Player {
            device,
            connection: Connection::Idle,
            qr: None,
            clock_error: 0,
            wants: None,
            courier: Courier::new([player as u8; 32]),
            wanted: Wanted::default(),
        });
        let addresses = (0..self.relays.len()).map(|relay| format!("ws://relay-{relay}.test"));
        self.feed(
            player,
            CourierInput::Request(Request::Start(addresses.collect())),
        );
        player
    }

    pub fn device(&mut self, player: usize) -> &mut Device {
        &mut self.players[player].device
    }

    pub fn feed(&mut self, player: usize, input: CourierInput) {
        self.queue.push_back((player, input));
        self.flush();
    }

    pub fn kill_and_empty(&mut self, relay: usize) {
        let relay_state = &mut self.relays[relay];
        relay_state.is_down = true;
        relay_state.events.clear();
        for player in std::mem::take(&mut relay_state.sockets).into_keys() {
            self.feed(player, CourierInput::Closed(relay));
        }
    }

    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.elapsed + milliseconds;
        self.flush();
        loop {
            let ticks = (self.players.iter().zip(0..))
                .filter_map(|(it, player)| Some((it.courier.next_tick()?, player)));
            let Some((due, player)) = ticks.min().filter(|&(due, _)| due <= end) else {
                return self.elapsed = end;
            };
            self.elapsed = self.elapsed.max(due);
            self.feed(player, CourierInput::Tick);
            let next = self.players[player].courier.next_tick();
            assert!(next.is_none_or(|next| next > self.elapsed), "a busy loop");
        }
    }

    /// Runs everything that takes no time.
    pub fn flush(&mut self) {
        for _ in 0..10_000 {
            for (index, player) in self.players.iter_mut().enumerate() {
                let wanted = player.wants.clone().unwrap_or_else(|| Wanted {
                    rooms: player.device.rooms(),
                    ..Wanted::default()
                });
                if wanted != player.wanted {
                    player.wanted = wanted.clone();
                    (self.queue).push_back((index, CourierInput::Request(Request::Want(wanted))));
                }
            }
            let Some((player, input)) = self.queue.pop_front() else {
                return;
            };
            let clock = Times {
                wall: NOW + self.elapsed + self.players[player].clock_error,
                steady: self.elapsed,
            };
            for output in self.players[player].courier.hear(input, clock) {
                self.carry_out(player, output);
            }
        }
        panic!("the couriers never fall quiet");
    }

    fn carry_out(&mut self, player: usize, output: CourierOutput) {
        match output {
            CourierOutput::Connect(relay, _) if self.relays[relay].is_down => {
                self.queue.push_back((player, CourierInput::Closed(relay)));
            }
            CourierOutput::Connect(relay, _) => {
                self.relays[relay].sockets.insert(player, BTreeMap::new());
                self.queue.push_back((player, CourierInput::Opened(relay)));
            }
            CourierOutput::Disconnect(relay) => drop(self.relays[relay].sockets.remove(&player)),
            CourierOutput::Send(relay, text) => {
                let replies = self.relays[relay].hear(player, &text, (NOW + self.elapsed) / 1000);
                let received =
                    |(to, text): (_, Value)| (to, CourierInput::Received(relay, text.to_string()));
                self.queue.extend(replies.into_iter().map(received));
            }
            CourierOutput::Tell(CourierReport::News(news)) => self.device(player).hear(&news),
            CourierOutput::Tell(CourierReport::Connection(state)) => {
                self.players[player].connection = state
            }
            CourierOutput::Tell(CourierReport::Qr(code)) => self.players[player].qr = Some(code),
        }
    }
}
