//! Two players in a room of their own, who use a relay as the page does.

use std::{
    iter,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use nostr::{
    event::Event,
    filter::Filter,
    message::{ClientMessage, SubscriptionId},
};

use super::page;
use crate::{
    client::{Client, is_throttling},
    limits::KIND,
    seat::Seat,
};

/// Events after the first soon expire, so that a trial leaves nothing behind wherever it stops.
const LEFTOVER_SECONDS: u64 = 30 * 60;
/// Nobody waits longer for one shot.
const LONGEST_STALL: Duration = Duration::from_secs(90);

#[derive(Clone, Copy)]
pub enum Side {
    Host,
    Guest,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// An event that the relay has accepted.
pub struct Posted {
    pub event: Event,
    /// How long that took, with the pauses for a rate limit.
    pub wait: Duration,
    /// The relay's words, if it throttled.
    pub throttled: Option<String>,
}

pub struct Table<P> {
    pub pause: P,
    url: String,
    seats: [Seat; 2],
    players: [Player; 2],
}

struct Player {
    client: Client,
    requests: u32,
}

impl<P: AsyncFn(Duration)> Table<P> {
    pub async fn connect(url: &str, pause: P) -> Result<Self> {
        let mut host = Seat::host();
        let mut guest = host.guest();
        (host.life, guest.life) = (page::LIFE_DAYS * 24 * 60 * 60, LEFTOVER_SECONDS);
        Ok(Self {
            pause,
            url: url.to_owned(),
            seats: [host, guest],
            players: [Player::connect(url).await?, Player::connect(url).await?],
        })
    }

    /// Some relays hang up on what they refuse.
    pub async fn reconnect(&mut self, side: Side) -> Result<()> {
        self.players[side as usize] = Player::connect(&self.url).await?;
        Ok(())
    }

    /// Posts a letter of this length, and tries again for as long as a player would wait.
    pub async fn post(&mut self, side: Side, letter_bytes: usize) -> Result<Posted> {
        let seat = &mut self.seats[side as usize];
        let event = seat.sign(&"A".repeat(page::content_bytes(letter_bytes)))?;
        seat.life = LEFTOVER_SECONDS;
        let (mut wait, mut throttled, mut refusals) = (Duration::ZERO, None, 0);
        loop {
            let sent = Instant::now();
            let outcome = self.players[side as usize].client.publish(&event).await;
            wait += sent.elapsed();
            match outcome {
                Ok(()) => break,
                Err(refusal) if is_throttling(&refusal.to_string()) => {
                    let seconds = wait.as_secs();
                    ensure!(
                        wait < LONGEST_STALL,
                        "after {seconds} s, a move is still {refusal}"
                    );
                    let pause = page::retry_pause(refusals);
                    (self.pause)(pause).await;
                    wait += pause;
                    refusals += 1;
                    throttled = Some(refusal.to_string());
                }
                Err(failure) => return Err(failure),
            }
        }
        Ok(Posted {
            event,
            wait,
            throttled,
        })
    }

    /// Posts a letter, and waits until the other side, who must be listening, has it.
    pub async fn deliver(&mut self, side: Side, letter_bytes: usize) -> Result<Posted> {
        let mut posted = self.post(side, letter_bytes).await?;
        let (accepted, sent) = (Instant::now(), &posted.event);
        let reader = &mut self.players[side.other() as usize].client;
        let heard = loop {
            // The reader's own events come too, and an earlier one may come twice.
            let heard = reader.next_event().await?;
            if heard.pubkey == sent.pubkey && heard.created_at >= sent.created_at {
                break heard;
            }
        };
        ensure!(is_intact(&heard, sent), "another event came instead");
        posted.wait += accepted.elapsed();
        Ok(posted)
    }

    /// Listens to this many rooms, the table's being the last, and gives the other side's events.
    pub async fn listen(&mut self, side: Side, rooms: usize) -> Result<Vec<Event>> {
        let empty_rooms: Vec<_> = iter::repeat_with(Seat::host)
            .map(|host| [host.guest(), host])
            .take(rooms.saturating_sub(1))
            .collect();
        let rooms: Vec<_> = empty_rooms.iter().chain([&self.seats]).collect();
        let filters = rooms.chunks(page::ROOMS_PER_FILTER).map(filter).collect();
        let mut held = self.players[side as usize].ask(filters).await?;
        let friend = self.seats[side.other() as usize].keys.public_key();
        held.retain(|event| event.pubkey == friend);
        held.dedup();
        Ok(held)
    }
}

impl Player {
    async fn connect(url: &str) -> Result<Self> {
        let client = Client::connect(url).await;
        Ok(Self {
            client: client.with_context(|| format!("cannot connect to {url}"))?,
            requests: 0,
        })
    }

    /// Closes the last subscription, and opens one under a new name.
    async fn ask(&mut self, filters: Vec<Filter>) -> Result<Vec<Event>> {
        if self.requests > 0 {
            let last = SubscriptionId::new(self.requests.to_string());
            self.client.send(ClientMessage::close(last)).await?;
        }
        self.requests += 1;
        let name = self.requests.to_string();
        self.client.subscribe(&name, filters).await
    }
}

fn filter(rooms: &[&[Seat; 2]]) -> Filter {
    let seats = || rooms.iter().copied().flatten();
    Filter::new()
        .kind(KIND)
        .identifiers(seats().map(|seat| &seat.room))
        .authors(seats().map(|seat| seat.keys.public_key()))
}

pub fn is_intact(heard: &Event, sent: &Event) -> bool {
    heard.id == sent.id && heard.verify().is_ok()
}
