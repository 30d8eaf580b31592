//! Tells whether a relay will carry games, by using it as two players would.

use anyhow::{Context, Result, ensure};
use nostr::Event;

use crate::{
    client::{Client, Seat},
    limits::{KIND, MAX_EVENT_BYTES},
};

/// The trial's last event replaces the others, and soon expires.
const LEFTOVER_SECONDS: u64 = 10 * 60;

/// Calls `passed` for each thing that the relay does, and stops at the first that it does not.
pub async fn check(url: &str, mut passed: impl FnMut(&str)) -> Result<()> {
    let mut step = |ability: &str, outcome: Result<()>| {
        outcome.with_context(|| format!("this relay will not do, since it does not {ability}"))?;
        passed(ability);
        anyhow::Ok(())
    };
    let connect = || async {
        Client::connect(url)
            .await
            .context(format!("cannot connect to {url}"))
    };
    let mut trial = Trial {
        seat: Seat::host(),
        writer: connect().await?,
        reader: connect().await?,
    };

    let first = trial.seat.sign("first")?;
    step(
        &format!("accept kind {KIND}, to keep for 90 days"),
        trial.writer.publish(&first).await,
    )?;
    step("serve it to another player", trial.holds_only(&first).await)?;
    let second = trial.seat.sign("second")?;
    step("deliver a new event live", trial.delivers(&second).await)?;
    step("replace the older event", trial.holds_only(&second).await)?;
    let largest = trial.seat.sign_of_size(MAX_EVENT_BYTES)?;
    step(
        &format!("carry an event of {} KiB", MAX_EVENT_BYTES / 1024),
        trial.delivers(&largest).await,
    )?;

    trial.seat.life = LEFTOVER_SECONDS;
    // Only a courtesy, so its failure says nothing about the relay.
    trial.writer.publish(&trial.seat.sign("done")?).await.ok();
    Ok(())
}

struct Trial {
    seat: Seat,
    writer: Client,
    reader: Client,
}

impl Trial {
    /// Leaves the reader subscribed to the room.
    async fn holds_only(&mut self, event: &Event) -> Result<()> {
        let mut held = self.reader.subscribe("room", self.seat.filter()).await?;
        held.dedup();
        ensure!(
            held.iter().any(|it| is_intact(it, event)),
            "the event did not come back"
        );
        ensure!(held.len() == 1, "{} events came back", held.len());
        Ok(())
    }

    async fn delivers(&mut self, event: &Event) -> Result<()> {
        self.writer.publish(event).await?;
        let mut heard = self.reader.next_event().await?;
        // An earlier event may come once from the store and once more live.
        if heard.created_at < event.created_at {
            heard = self.reader.next_event().await?;
        }
        ensure!(is_intact(&heard, event), "another event came instead");
        Ok(())
    }
}

fn is_intact(heard: &Event, sent: &Event) -> bool {
    heard.id == sent.id && heard.verify().is_ok()
}
