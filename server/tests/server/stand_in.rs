//! A relay in memory that has one of the limits or faults of other makers' relays.
//! Its rate limits run on a clock that the test moves, so no test waits for them.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use nostr::{
    event::Event,
    filter::{Filter, MatchEventOptions},
    key::PublicKey,
    message::{ClientMessage, RelayMessage, SubscriptionId},
    types::Timestamp,
};
use serde_json::json;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::broadcast,
};
use tokio_tungstenite::accept_async;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quirk {
    /// Takes a `created_at` at most this many seconds ahead.
    NearFuture(u64),
    /// Counts each key's events, refused or not, and halves the count every minute.
    DecayingCount(f64),
    /// For everyone together: `burst` events, and then `refill` in each period of `seconds`.
    Bucket {
        burst: u64,
        refill: u64,
        seconds: u64,
    },
    /// A filter with more rooms gets a notice, and no events.
    RoomsPerFilter(usize),
    /// A request with more filters is refused.
    FiltersPerRequest(usize),
    /// Longer content gets a refusal that names no event.
    ContentBytes(usize),
    RefusesTheKind,
    ServesNothing,
    HangsUpAfterStored,
    KeepsOldEvents,
    TrimsContent(usize),
}

#[derive(Clone)]
pub struct StandIn {
    pub url: String,
    quirk: Quirk,
    state: Arc<Mutex<State>>,
    news: broadcast::Sender<Event>,
}

#[derive(Default)]
struct State {
    now: Duration,
    events: Vec<Event>,
    /// Each key's count, and when it last rose.
    counts: HashMap<PublicKey, (f64, Duration)>,
    /// What has been taken from the bucket, and how many periods have refilled it.
    taken: u64,
    refills: u64,
}

type Subscriptions = HashMap<SubscriptionId, Vec<Filter>>;

impl StandIn {
    pub async fn start(quirk: Quirk) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let relay = Self {
            url: format!("ws://{}", listener.local_addr().unwrap()),
            quirk,
            state: Arc::default(),
            news: broadcast::Sender::new(256),
        };
        let serving = relay.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(serving.clone().converse(stream));
            }
        });
        relay
    }

    pub fn let_pass(&self, time: Duration) {
        self.state.lock().unwrap().now += time;
    }

    pub fn events(&self) -> Vec<Event> {
        self.state.lock().unwrap().events.clone()
    }

    async fn converse(self, stream: TcpStream) -> Option<()> {
        stream.set_nodelay(true).ok()?;
        let mut socket = accept_async(stream).await.ok()?;
        let (mut news, mut subscriptions) = (self.news.subscribe(), Subscriptions::new());
        loop {
            let replies = tokio::select! {
                // News that came before a request must not be served after it.
                biased;
                event = news.recv() => serve(&[event.ok()?], &subscriptions),
                message = socket.next() => {
                    let message = ClientMessage::from_json(message?.ok()?.into_data());
                    self.answer(message.ok()?, &mut subscriptions)
                }
            };
            for reply in replies {
                socket.send(reply.into()).await.ok()?;
            }
            if self.quirk == Quirk::HangsUpAfterStored && !subscriptions.is_empty() {
                return socket.close(None).await.ok();
            }
        }
    }

    fn answer(&self, message: ClientMessage, subscriptions: &mut Subscriptions) -> Vec<String> {
        match message {
            ClientMessage::Event(event) => vec![self.take(event.into_owned())],
            ClientMessage::Req {
                subscription_id,
                filters,
            } => {
                let filters = filters.into_iter().map(|it| it.into_owned()).collect();
                self.subscribe(subscription_id.into_owned(), filters, subscriptions)
            }
            ClientMessage::Close(id) => {
                subscriptions.remove(&id);
                Vec::new()
            }
            other => panic!("the page never sends {other:?}"),
        }
    }

    fn subscribe(
        &self,
        id: SubscriptionId,
        filters: Vec<Filter>,
        subscriptions: &mut Subscriptions,
    ) -> Vec<String> {
        let mut tags = filters.iter().flat_map(|it| it.generic_tags.values());
        let mut replies = match self.quirk {
            Quirk::FiltersPerRequest(most) if filters.len() > most => {
                return vec![RelayMessage::closed(id, "blocked: too many filters").as_json()];
            }
            Quirk::RoomsPerFilter(most) if tags.any(|rooms| rooms.len() > most) => {
                vec![RelayMessage::notice("too many tag values").as_json()]
            }
            Quirk::ServesNothing => Vec::new(),
            _ => serve(&self.events(), &[(id.clone(), filters.clone())].into()),
        };
        subscriptions.insert(id.clone(), filters);
        replies.push(RelayMessage::eose(id).as_json());
        replies
    }

    fn take(&self, mut event: Event) -> String {
        let (mut state, id) = (self.state.lock().unwrap(), event.id);
        let refuse = |reason| RelayMessage::ok(id, false, reason).as_json();
        match self.quirk {
            Quirk::RefusesTheKind => return refuse("blocked: notes only"),
            Quirk::NearFuture(seconds) if event.created_at > Timestamp::now() + seconds => {
                return refuse("invalid: created_at too late");
            }
            Quirk::DecayingCount(most) if state.count(event.pubkey) > most => {
                return refuse("rate-limited: slow down");
            }
            Quirk::Bucket {
                burst,
                refill,
                seconds,
            } if !state.take_token(burst, refill, seconds) => {
                return refuse("rate-limited: too many notes");
            }
            Quirk::ContentBytes(most) if event.content.len() > most => {
                return json!(["OK", "", false, "invalid: too long"]).to_string();
            }
            Quirk::TrimsContent(most) => event.content.truncate(most),
            _ => {}
        }
        if self.quirk != Quirk::KeepsOldEvents {
            state.events.retain(|held| held.pubkey != event.pubkey);
        }
        state.events.push(event.clone());
        self.news.send(event).unwrap();
        RelayMessage::ok(id, true, "").as_json()
    }
}

impl State {
    fn count(&mut self, key: PublicKey) -> f64 {
        let (count, since) = self.counts.entry(key).or_default();
        let minutes = (self.now - *since).as_secs_f64() / 60.0;
        (*count, *since) = (*count * 0.5_f64.powf(minutes) + 1.0, self.now);
        *count
    }

    fn take_token(&mut self, burst: u64, refill: u64, seconds: u64) -> bool {
        let periods = self.now.as_secs() / seconds;
        self.taken = self.taken.saturating_sub((periods - self.refills) * refill);
        self.refills = periods;
        let has_token = self.taken < burst;
        self.taken += u64::from(has_token);
        has_token
    }
}

fn serve(events: &[Event], subscriptions: &Subscriptions) -> Vec<String> {
    let mut replies = Vec::new();
    for (id, filters) in subscriptions {
        for event in events {
            if (filters.iter()).any(|it| it.match_event(event, MatchEventOptions::new())) {
                replies.push(RelayMessage::event(id.clone(), event.clone()).as_json());
            }
        }
    }
    replies
}
