//! `battleship-server check`, on our relay and on models of others.

use anyhow::Result;
use battleship_server::check::{Finding, check};
use nostr::types::Timestamp;

use crate::{
    assert_refused,
    process::{Server, program},
    stand_in::{Quirk, StandIn},
};

/// Gives the limits of a relay that will do.
async fn limits_of(relay: &StandIn) -> Result<Vec<String>> {
    let mut limits = Vec::new();
    let note = |finding| {
        if let Finding::Limit(words) = finding {
            limits.push(words);
        }
    };
    check(&relay.url, async |pause| relay.let_pass(pause), note).await?;
    Ok(limits)
}

async fn assert_passes(quirk: Quirk, expected_limits: &[&str]) {
    let limits = limits_of(&StandIn::start(quirk).await).await.unwrap();
    assert_eq!(limits.len(), expected_limits.len(), "{quirk:?}: {limits:?}");
    for (limit, words) in limits.iter().zip(expected_limits) {
        assert!(limit.contains(words), "{limit:?} lacks {words:?}");
    }
}

async fn assert_fails(quirk: Quirk, words: &str) {
    assert_refused(limits_of(&StandIn::start(quirk).await).await, words);
}

#[tokio::test]
async fn strfry_will_do_and_is_left_with_nothing_that_lasts() {
    // nostr-rs-relay differs only in allowing twice as long.
    let relay = StandIn::start(Quirk::NearFuture(900)).await;
    assert_eq!(limits_of(&relay).await.unwrap(), [""; 0]);
    let in_an_hour = Timestamp::now() + 3600;
    let lasting = relay.events().into_iter();
    let lasting = lasting.filter(|event| !event.is_expired_at(in_an_hour));
    assert_eq!((relay.events().len(), lasting.count()), (2, 0));
}

#[tokio::test]
async fn nostream_will_do_with_stalls() {
    assert_passes(Quirk::DecayingCount(24.0), &["live play will stall"]).await;
}

#[tokio::test]
async fn noteguard_and_khatrus_defaults_are_too_slow() {
    for (burst, refill, seconds) in [(8, 8, 60), (10, 2, 180)] {
        let quirk = Quirk::Bucket {
            burst,
            refill,
            seconds,
        };
        assert_fails(quirk, "does not keep up with live play").await;
    }
}

#[tokio::test]
async fn khatrus_sql_stores_will_do() {
    assert_passes(Quirk::RoomsPerFilter(10), &[]).await;
}

#[tokio::test]
async fn pypis_nostr_relay_will_do_but_for_the_longest_games() {
    assert_passes(
        Quirk::ContentBytes(4096),
        &["a long game with a large fleet"],
    )
    .await;
}

#[tokio::test]
async fn a_limit_on_rooms_is_measured() {
    assert_passes(Quirk::FiltersPerRequest(2), &["more games than 20 "]).await;
    assert_passes(Quirk::RoomsPerFilter(1), &["more games than 1 "]).await;
}

#[tokio::test]
async fn each_fault_is_named() {
    for (quirk, words) in [
        (
            Quirk::RefusesTheKind,
            "not accept kind 31717, to keep for 60 days: refused with \"blocked: notes only",
        ),
        (Quirk::ServesNothing, "not serve it to another player"),
        (Quirk::HangsUpAfterStored, "not deliver a new event live"),
        (Quirk::KeepsOldEvents, "not replace the older event"),
        (
            Quirk::ContentBytes(2048),
            "Classic game, of 4033 bytes: refused with \"invalid: too long",
        ),
        (
            Quirk::TrimsContent(2048),
            "Classic game, of 4033 bytes: another event",
        ),
    ] {
        assert_fails(quirk, words).await;
    }
}

#[test]
fn our_relay_will_do_but_not_at_a_wrong_address() {
    let server = Server::start(&[]);
    let run = |url: &str| {
        let arguments = ["check", url, "--speed", "1000"];
        program().args(arguments).output().unwrap()
    };
    let output = run(&server.relay_url());
    assert!(output.status.success(), "{output:?}");
    assert!(output.stdout.ends_with(b"This relay will do.\n"));
    for wrong in [
        format!("ws://{}/", server.address),
        format!("wss://{}/relay", server.address),
    ] {
        let output = run(&wrong);
        assert_eq!(output.status.code(), Some(1));
        assert!(output.stderr.starts_with(b"error: cannot connect to"));
    }
}
