//! Tells whether a relay will carry games, by playing one through it.

mod page;
mod table;

use std::{fmt, time::Duration};

use anyhow::{Context, Result, ensure};
use nostr::event::Event;

use crate::limits::KIND;
use table::{
    Side::{Guest, Host},
    Table, is_intact,
};

/// A line of the report on a relay that has not yet failed.
#[derive(Debug)]
pub enum Finding {
    /// Something that the relay does.
    Ability(String),
    /// Something that players will notice, though they can play.
    Limit(String),
    /// A long step is about to start.
    Patience(String),
}

impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ability(words) => write!(formatter, "ok: {words}"),
            Self::Limit(words) => write!(formatter, "limit: {words}"),
            Self::Patience(words) => write!(formatter, "{words}"),
        }
    }
}

/// Reports what the relay does, and fails at the first thing without which nobody can play.
/// `pause` lets time pass between shots, and before a retry.
pub async fn check(
    url: &str,
    pause: impl AsyncFn(Duration),
    report: impl FnMut(Finding),
) -> Result<()> {
    let table = Table::connect(url, pause).await?;
    let mut trial = Trial { table, report };
    let latest = trial.try_mailbox().await?;
    trial.try_rooms(&latest).await?;
    trial.try_pace().await?;
    // Last, since a relay may slow down or drop a client that sends too much.
    trial.try_longest_letter().await;
    Ok(())
}

struct Trial<P, R> {
    table: Table<P>,
    report: R,
}

impl<P: AsyncFn(Duration), R: FnMut(Finding)> Trial<P, R> {
    /// Gives the host's latest event.
    async fn try_mailbox(&mut self) -> Result<Event> {
        let first = self.table.post(Host, page::FIRST_LETTER_BYTES).await;
        let ability = format!("accept kind {KIND}, to keep for {} days", page::LIFE_DAYS);
        let first = self.require(&ability, first)?;
        let served = self.serves_only(&first.event, 1).await;
        self.require("serve it to another player", served)?;
        let second = self.table.deliver(Host, page::FIRST_LETTER_BYTES).await;
        let second = self.require("deliver a new event live", second)?;
        let replaced = self.serves_only(&second.event, 1).await;
        self.require("replace the older event", replaced)?;

        let letter = page::LONGEST_CLASSIC_LETTER_BYTES;
        let long = self.table.deliver(Host, letter).await;
        let bytes = page::content_bytes(letter);
        let ability = format!("carry the longest Classic game, of {bytes} bytes");
        Ok(self.require(&ability, long)?.event)
    }

    async fn try_rooms(&mut self, latest: &Event) -> Result<()> {
        let Err(cause) = self.serves_only(latest, page::MOST_ROOMS).await else {
            let ability = format!("follow {} games on one device", page::MOST_ROOMS);
            (self.report)(Finding::Ability(ability));
            return Ok(());
        };
        // Halving finds the limit with few connections, which relays also count.
        let (mut works, mut fails) = (1, page::MOST_ROOMS);
        let mut has_failed = true;
        while works + 1 < fails {
            if has_failed {
                self.table.reconnect(Guest).await?;
            }
            let rooms = works.midpoint(fails);
            has_failed = self.serves_only(latest, rooms).await.is_err();
            *(if has_failed { &mut fails } else { &mut works }) = rooms;
        }
        (self.report)(Finding::Limit(format!(
            "a device with more games than {works} will miss moves: {cause}"
        )));
        self.table.reconnect(Guest).await
    }

    async fn try_pace(&mut self) -> Result<()> {
        let (shots, seconds) = (page::SHOTS, page::SHOT_INTERVAL.as_secs());
        (self.report)(Finding::Patience(format!(
            "Playing {shots} shots, one every {seconds} seconds..."
        )));
        let played = self.play().await;
        let finding = played.with_context(|| will_not_do("keep up with live play"))?;
        (self.report)(finding);
        Ok(())
    }

    /// Fails once the players have waited for as long as the game itself should take.
    async fn play(&mut self) -> Result<Finding> {
        for side in [Host, Guest] {
            self.table.listen(side, 1).await?;
        }
        let game = page::SHOT_INTERVAL * page::SHOTS;
        let (mut waited, mut longest, mut throttled) = (Duration::ZERO, Duration::ZERO, None);
        let growth = page::LONGEST_CLASSIC_LETTER_BYTES - page::FIRST_LETTER_BYTES;
        for (shot, caller) in (1..=page::SHOTS).zip([Host, Guest].into_iter().cycle()) {
            (self.table.pause)(page::SHOT_INTERVAL).await;
            let letter = page::FIRST_LETTER_BYTES + growth * shot as usize / page::SHOTS as usize;
            let call = self.table.deliver(caller, letter).await?;
            let answer = self.table.deliver(caller.other(), letter).await?;
            waited += call.wait + answer.wait;
            longest = longest.max(call.wait + answer.wait);
            throttled = throttled.or(call.throttled).or(answer.throttled);
            ensure!(
                waited <= game,
                "{shot} shots waited {} s in all: {}",
                waited.as_secs(),
                throttled.as_deref().unwrap_or("it is slow to answer")
            );
        }
        let longest = longest.as_secs_f64();
        Ok(match throttled {
            None => Finding::Ability(format!(
                "keep up with live play, answering each shot within {longest:.1} s"
            )),
            Some(refusal) => Finding::Limit(format!(
                "live play will stall, for up to {longest:.0} s a shot and {} s a game: {refusal}",
                waited.as_secs()
            )),
        })
    }

    async fn try_longest_letter(&mut self) {
        let bytes = page::content_bytes(page::LONGEST_LETTER_BYTES);
        let finding = match self.table.deliver(Host, page::LONGEST_LETTER_BYTES).await {
            Ok(_) => Finding::Ability(format!("carry the longest game of all, of {bytes} bytes")),
            Err(cause) => Finding::Limit(format!(
                "a long game with a large fleet may stop, at {bytes} bytes or sooner: {cause}"
            )),
        };
        (self.report)(finding);
    }

    /// Leaves the guest listening to this many rooms.
    async fn serves_only(&mut self, event: &Event, rooms: usize) -> Result<()> {
        let held = self.table.listen(Guest, rooms).await?;
        ensure!(
            held.iter().any(|it| is_intact(it, event)),
            "the event did not come back"
        );
        ensure!(held.len() == 1, "{} events came back", held.len());
        Ok(())
    }

    fn require<T>(&mut self, ability: &str, outcome: Result<T>) -> Result<T> {
        let value = outcome.with_context(|| will_not_do(ability))?;
        (self.report)(Finding::Ability(ability.to_owned()));
        Ok(value)
    }
}

fn will_not_do(ability: &str) -> String {
    format!("this relay will not do, since it does not {ability}")
}
