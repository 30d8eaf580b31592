//! Plays many games at once through the real server, and times each event from when it was due to
//! be sent until the other player has it.

#[path = "../tests/server/process.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod process;

use std::{collections::HashMap, fs, time::Duration};

use anyhow::{Result, ensure};
use battleship_server::{client::Client, seat::Seat};
use clap::{Parser, value_parser};
use nostr::{
    event::{Event, EventId},
    message::{ClientMessage, RelayMessage},
};
use process::Server;
use tokio::time::{Instant, sleep_until};

const MOVE_INTERVAL: Duration = Duration::from_secs(2);
/// An event that has not come this long after the last was sent is lost.
const GRACE: Duration = Duration::from_secs(10);
const TARGET: Duration = Duration::from_millis(250);
const TARGET_KIB_PER_CONNECTION: u64 = 100;

#[derive(Parser)]
struct Load {
    /// Games in progress, each with two connections
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Moves in each game, two seconds apart
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    moves: u32,
    /// The size of each event
    #[arg(long, default_value_t = 4096)]
    bytes: usize,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// A move is two events: one player's call, and the other's answer as soon as that arrives.
struct Player {
    client: Client,
    /// With when each is due, counted from the start.
    calls: Vec<(Duration, Event)>,
    /// By the call that each answers.
    answers: HashMap<EventId, Event>,
}

#[derive(Default)]
struct Log {
    sent: Vec<(EventId, Instant)>,
    heard: Vec<(EventId, Instant)>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let load = Load::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let connections = 2 * u64::from(load.games);
    let server = Server::start(&["--connections", &connections.to_string()]);
    let mut players = Vec::new();
    for game in 0..load.games {
        let offset = MOVE_INTERVAL * game / load.games;
        players.extend(prepare_game(&server, &load, offset).await?);
    }

    let before = load_average();
    let start = Instant::now();
    let end = start + MOVE_INTERVAL * load.moves + GRACE;
    let playing: Vec<_> = players
        .into_iter()
        .map(|it| tokio::spawn(it.play(start, end)))
        .collect();
    let (mut sent, mut heard) = (Vec::new(), HashMap::new());
    for player in playing {
        let log = player.await??;
        sent.extend(log.sent);
        heard.extend(log.heard);
    }

    let mut delays: Vec<_> = sent
        .iter()
        .filter_map(|(id, due)| Some(*heard.get(id)? - *due))
        .collect();
    delays.sort();
    let planned = 2 * load.games as usize * load.moves as usize;
    let lost = planned - delays.len();
    let percentile = |share: usize| delays.get((planned * share).div_ceil(100) - 1).copied();
    println!(
        "{} games, {planned} events of {} bytes, {lost} lost",
        load.games, load.bytes
    );
    for (name, share) in [("median", 50), ("99%", 99), ("slowest", 100)] {
        match percentile(share) {
            Some(delay) => println!("{name}: {delay:.1?}"),
            None => println!("{name}: never"),
        }
    }
    println!("store: {} MiB", server.bytes_on_disk() >> 20);
    if let Some((before, after)) = before.zip(load_average()) {
        println!("load average: {before} before, {after} after");
    }
    if let Some(Usage { seconds, peak_kib }) = usage(&server) {
        let (peak_mib, each) = (peak_kib >> 10, peak_kib.div_ceil(connections));
        println!("server: {seconds:.1} s of processor");
        println!("memory: {peak_mib} MiB at most, which is {each} KiB for each connection");
        // The server's own few MiB are in the figure, and would swamp it in a small run.
        ensure!(
            each <= TARGET_KIB_PER_CONNECTION || load.games < 500,
            "a connection took over {TARGET_KIB_PER_CONNECTION} KiB"
        );
    }
    ensure!(lost == 0, "events were lost");
    ensure!(
        percentile(99).is_some_and(|it| it <= TARGET),
        "over 1% took more than {TARGET:?}"
    );
    Ok(())
}

/// Signs everything beforehand, since real players do not share the server's processor.
async fn prepare_game(server: &Server, load: &Load, offset: Duration) -> Result<[Player; 2]> {
    let host = Seat::host();
    let mut seats = [host.guest(), host];
    let mut players = [
        Player::join(server, &seats[0]).await?,
        Player::join(server, &seats[1]).await?,
    ];
    for turn in 0..load.moves {
        let caller = turn as usize % 2;
        let call = seats[caller].sign_of_size(load.bytes)?;
        let answer = seats[1 - caller].sign_of_size(load.bytes)?;
        players[1 - caller].answers.insert(call.id, answer);
        players[caller]
            .calls
            .push((offset + MOVE_INTERVAL * turn, call));
    }
    Ok(players)
}

impl Player {
    async fn join(server: &Server, seat: &Seat) -> Result<Self> {
        let mut client = server.connect().await;
        client.subscribe("game", seat.filter()).await?;
        Ok(Self {
            client,
            calls: Vec::new(),
            answers: HashMap::new(),
        })
    }

    async fn play(mut self, start: Instant, end: Instant) -> Result<Log> {
        let mut log = Log::default();
        let mut calls = self.calls.into_iter().peekable();
        loop {
            let wake = calls.peek().map_or(end, |(due, _)| start + *due);
            let (due, event) = tokio::select! {
                () = sleep_until(wake) => match calls.next() {
                    Some((_, call)) => (wake, call),
                    None => return Ok(log),
                },
                message = self.client.receive() => {
                    let RelayMessage::Event { event, .. } = message? else { continue };
                    // The relay also echoes a player's own events, which is no delivery.
                    if log.sent.iter().all(|(id, _)| *id != event.id) {
                        log.heard.push((event.id, Instant::now()));
                    }
                    let Some(answer) = self.answers.remove(&event.id) else { continue };
                    (Instant::now(), answer)
                }
            };
            log.sent.push((event.id, due));
            self.client.send(ClientMessage::event(event)).await?;
        }
    }
}

/// Only Linux tells this.
fn load_average() -> Option<String> {
    Some(
        fs::read_to_string("/proc/loadavg")
            .ok()?
            .split(' ')
            .next()?
            .to_owned(),
    )
}

struct Usage {
    /// Of the processor.
    seconds: f64,
    /// Resident memory, with the pages of the store.
    peak_kib: u64,
}

/// Only Linux tells this.
fn usage(server: &Server) -> Option<Usage> {
    const TICKS_PER_SECOND: f64 = 100.0;
    let read = |file| fs::read_to_string(format!("/proc/{}/{file}", server.id())).ok();
    let (stat, status) = (read("stat")?, read("status")?);
    let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    let ticks: f64 = user_and_system
        .filter_map(|it| it.parse::<f64>().ok())
        .sum();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(Usage {
        seconds: ticks / TICKS_PER_SECOND,
        peak_kib: peak.split_whitespace().next()?.parse().ok()?,
    })
}
