//! Carries the online games' letters through Nostr relays.
//!
//! [`Courier`] decides everything and touches nothing: its owner opens the sockets and keeps the
//! time. In the page that is `src/bin/battleship-courier.rs`, in a worker.

mod cipher;
mod line;
mod mailbox;
pub mod nostr;
mod qr;
mod rebuff;

use rand_chacha::{
    ChaCha20Rng,
    rand_core::{Rng, SeedableRng},
};

use line::{Line, LineTask};
use mailbox::Mailbox;
use nostr::{Event, RelayMessage};
use rebuff::Rebuff;

use crate::relay::{Connection, CourierReport, Hex, Request, RoomNews, Wanted};

const RELAYS_PER_ROOM: usize = 3;

/// Both in milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Times {
    /// Since 1970, by a clock that may be wrong or jump.
    pub wall: u64,
    /// Since any moment, and never going back.
    pub steady: u64,
}

/// A relay is named by its place in [`Request::Start`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CourierInput {
    Request(Request),
    Opened(usize),
    Received(usize, String),
    Closed(usize),
    /// The time of [`Courier::next_tick`] has come.
    Tick,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CourierOutput {
    Connect(usize, String),
    Send(usize, String),
    /// Nothing more may be heard from that socket.
    Disconnect(usize),
    Tell(CourierReport),
}

pub struct Courier {
    lines: Vec<Line>,
    mailboxes: Vec<Mailbox>,
    qr: Option<String>,
    /// As last told.
    connection: Connection,
    random: ChaCha20Rng,
    outputs: Vec<CourierOutput>,
}

impl Courier {
    /// The seed gives the nonces, so it must be secret and never used again.
    pub fn new(seed: [u8; 32]) -> Self {
        Self {
            lines: Vec::new(),
            mailboxes: Vec::new(),
            qr: None,
            connection: Connection::Idle,
            random: ChaCha20Rng::from_seed(seed),
            outputs: Vec::new(),
        }
    }

    pub fn hear(&mut self, input: CourierInput, clock: Times) -> Vec<CourierOutput> {
        let now = clock.steady;
        match input {
            CourierInput::Request(Request::Start(addresses)) if self.lines.is_empty() => {
                self.lines = addresses.into_iter().map(Line::new).collect();
            }
            CourierInput::Request(Request::Want(wanted)) => self.want(wanted),
            CourierInput::Request(Request::Wake) => {
                self.lines.iter_mut().for_each(|line| line.wake(now))
            }
            CourierInput::Opened(relay) if relay < self.lines.len() => self.lines[relay].opened(),
            CourierInput::Closed(relay) if relay < self.lines.len() => self.hang_up(relay, now),
            CourierInput::Received(relay, text) if relay < self.lines.len() => {
                self.receive(relay, &text, now);
            }
            _ => {}
        }
        for relay in 0..self.lines.len() {
            self.advance(relay, clock);
        }
        let connection = self.connection();
        if connection != self.connection {
            self.connection = connection.clone();
            (self.outputs).push(CourierOutput::Tell(CourierReport::Connection(connection)));
        }
        std::mem::take(&mut self.outputs)
    }

    /// When [`CourierInput::Tick`] is due, by the steady clock.
    pub fn next_tick(&self) -> Option<u64> {
        let listening = (0..self.lines.len()).filter(|&relay| self.lines[relay].is_listening());
        let retries = listening.flat_map(|relay| {
            self.mailboxes
                .iter()
                .filter_map(move |it| it.retry_due(relay))
        });
        self.lines
            .iter()
            .filter_map(Line::next_tick)
            .chain(retries)
            .min()
    }

    fn tell(&mut self, news: impl IntoIterator<Item = RoomNews>) {
        let reports = news.into_iter().map(CourierReport::News);
        self.outputs.extend(reports.map(CourierOutput::Tell));
    }

    fn want(&mut self, wanted: Wanted) {
        let mut earlier = std::mem::take(&mut self.mailboxes);
        for room in wanted.rooms {
            let known = earlier.iter().position(|it| it.can_serve(&room));
            let (mailbox, must_ask) = match known.map(|index| earlier.swap_remove(index)) {
                Some(mut mailbox) => {
                    let (must_ask, sent) = mailbox.update(room);
                    self.tell(sent);
                    (mailbox, must_ask)
                }
                None => {
                    let mailbox = Mailbox::new(room, |tag| self.relays_for(tag));
                    self.tell(mailbox.key());
                    (mailbox, true)
                }
            };
            for relay in mailbox.relays().filter(|_| must_ask) {
                self.lines[relay].ask_soon();
            }
            self.mailboxes.push(mailbox);
        }
        if wanted.qr != self.qr {
            let code = wanted.qr.as_deref().and_then(qr::draw);
            self.outputs
                .extend(code.map(CourierReport::Qr).map(CourierOutput::Tell));
            self.qr = wanted.qr;
        }
    }

    /// Ranks the relays for each room apart, so that rooms spread evenly, and a change to the list
    /// leaves a room most of its relays.
    fn relays_for(&self, tag: &Hex<32>) -> Vec<usize> {
        let rank = |relay: usize| {
            Hex::<8>::derive("relay", &[&tag.0, self.lines[relay].address.as_bytes()])
        };
        let mut relays: Vec<usize> = (0..self.lines.len()).collect();
        while relays.len() > RELAYS_PER_ROOM {
            let last = relays.iter().copied().max_by_key(|&relay| rank(relay));
            relays.retain(|&relay| Some(relay) != last);
        }
        relays
    }

    fn hang_up(&mut self, relay: usize, now: u64) {
        self.lines[relay].closed(now, self.random.next_u64());
        self.outputs.push(CourierOutput::Disconnect(relay));
        for mailbox in &mut self.mailboxes {
            mailbox.recall(relay);
        }
    }

    fn receive(&mut self, relay: usize, text: &str, now: u64) {
        let line = &mut self.lines[relay];
        let mut served = self.mailboxes.iter_mut().filter(|it| it.uses(relay));
        match RelayMessage::parse(text) {
            Some(RelayMessage::Event(event)) => self.take_event(relay, &event, now),
            Some(RelayMessage::EndOfStored(subscription)) if line.answered(&subscription, now) => {
                let news: Vec<_> = served.flat_map(|it| it.searched(relay, now)).collect();
                self.tell(news);
            }
            Some(RelayMessage::Refused { id, reason }) => {
                match (
                    served.find_map(|it| it.refused(relay, id).then_some(it)),
                    Rebuff::read(&reason),
                ) {
                    (Some(mailbox), Rebuff::Other(words)) => {
                        mailbox.pause(relay, words, now);
                        // Another tab or device may have posted a later event.
                        line.ask_soon();
                    }
                    (Some(_), rebuff) => line.refused(rebuff, now),
                    (None, _) => {}
                }
            }
            Some(RelayMessage::Closed {
                subscription,
                reason,
            }) => line.unsubscribed(&subscription, &reason, now),
            Some(RelayMessage::Notice(notice)) => line.noticed(&notice, now),
            Some(RelayMessage::EndOfStored(_)) | None => {}
        }
    }

    fn take_event(&mut self, relay: usize, event: &Event, now: u64) {
        let mut served = self.mailboxes.iter_mut().filter(|it| it.uses(relay));
        let mailbox = served.find(|mailbox| mailbox.is_address_of(event));
        let Some((news, mailbox)) = mailbox.and_then(|it| Some((it.take(relay, event)?, it)))
        else {
            return;
        };
        self.lines[relay].delivered(now);
        let news = match self.lines[relay].is_asking() {
            true => mailbox.queue_guest(relay, event, news),
            false => Some(news),
        };
        self.tell(news);
    }

    fn advance(&mut self, relay: usize, clock: Times) {
        let is_needed = self.mailboxes.iter().any(|mailbox| mailbox.uses(relay));
        match self.lines[relay].step(is_needed, clock.steady) {
            LineTask::Wait => {}
            LineTask::Connect => {
                let address = self.lines[relay].address.clone();
                self.outputs.push(CourierOutput::Connect(relay, address));
            }
            LineTask::Disconnect => self.outputs.push(CourierOutput::Disconnect(relay)),
            LineTask::GiveUp => self.hang_up(relay, clock.steady),
            LineTask::Ask { old, new } => self.ask(relay, old, &new),
            LineTask::Post => self.post(relay, clock),
        }
    }

    fn ask(&mut self, relay: usize, old: Option<String>, new: &str) {
        let served = self.mailboxes.iter_mut().filter(|it| it.uses(relay));
        let rooms: Vec<_> = served.map(|mailbox| mailbox.ask(relay)).collect();
        let messages = (old.as_deref().map(nostr::close).into_iter())
            .chain([nostr::request(new, &rooms)])
            .map(|text| CourierOutput::Send(relay, text));
        self.outputs.extend(messages);
    }

    fn post(&mut self, relay: usize, clock: Times) {
        let line = &mut self.lines[relay];
        let seconds = (clock.wall / 1000).saturating_sub(line.setback);
        let mut is_settled = true;
        for mailbox in self.mailboxes.iter_mut().filter(|it| it.uses(relay)) {
            if !mailbox.is_paused(relay, clock.steady)
                && let Some(message) = mailbox.post(relay, seconds, &mut self.random)
            {
                self.outputs.push(CourierOutput::Send(relay, message));
                line.posted(clock.steady);
            }
            is_settled &= !mailbox.is_in_flight(relay);
        }
        if is_settled {
            line.settled();
        }
    }

    /// One relay that works is enough for a room, and the room that is worst off speaks for all.
    fn connection(&self) -> Connection {
        let best = |mailbox: &Mailbox| {
            let through = |relay: usize| {
                let line = self.lines[relay].connection();
                mailbox
                    .trouble(relay)
                    .into_iter()
                    .fold(line, Connection::max)
            };
            (mailbox.relays().map(through).min()).unwrap_or(Connection::NoRelay)
        };
        self.mailboxes.iter().map(best).max().unwrap_or_default()
    }
}
