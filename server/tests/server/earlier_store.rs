//! A store that release `78ae4e2` wrote, whole and damaged.
//!
//! That server's clock was set to 2100, so that the listed events last. The store also has two
//! events that it took with its clock at 2020, and so have expired.

use std::{fs, io::Read};

use anyhow::Result;
use battleship_server::{client::Client, limits::KIND, seat::Seat};
use flate2::read::GzDecoder;
use nostr::{event::Event, filter::Filter};
use nostr_database::NostrDatabase;
use nostr_lmdb::NostrLmdb;

use crate::{
    assert_refused,
    process::{Server, program, scratch_folder},
    troubles::DAMAGED,
};

const PAGE_BYTES: usize = 4096;

fn unzip(zipped: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzDecoder::new(zipped).read_to_end(&mut bytes).unwrap();
    bytes
}

fn store() -> Vec<u8> {
    unzip(include_bytes!("../fixtures/store-78ae4e2.mdb.gz"))
}

fn lasting_events() -> Vec<Event> {
    let json = unzip(include_bytes!("../fixtures/store-78ae4e2.json.gz"));
    serde_json::from_slice(&json).unwrap()
}

fn start_on(store: &[u8]) -> Result<Server> {
    let data = scratch_folder();
    fs::write(data.path().join("data.mdb"), store).unwrap();
    Server::launch(program(), data.into(), &[])
}

/// Asks in both of the page's ways, which use different indexes, and then plays on.
async fn use_fully(client: &mut Client) -> Result<()> {
    let mut events = lasting_events();
    events.sort();
    let rooms = events.iter().filter_map(|event| event.tags.identifier());
    let by_room = Filter::new().kind(KIND).identifiers(rooms);
    let by_author = by_room.clone().authors(events.iter().map(|it| it.pubkey));
    for filter in [by_room, by_author] {
        let served = client.subscribe("games", filter).await?;
        assert_eq!(served, events);
        assert!(served.iter().all(|event| event.verify().is_ok()));
    }
    client.publish(&Seat::host().sign("a new game")?).await
}

#[tokio::test]
async fn it_opens_whole_and_loses_only_what_has_expired() {
    let mut server = start_on(&store()).unwrap();
    assert_eq!(server.kept, lasting_events().len());
    use_fully(&mut server.connect().await).await.unwrap();
    assert_eq!(server.kill(), [""; 0]);

    let on_disk = NostrLmdb::open(server.data().path()).await.unwrap();
    let count = on_disk.count(Filter::new()).await.unwrap();
    assert_eq!(count, lasting_events().len() + 1);
}

#[test]
fn a_later_format_is_not_called_damage() {
    const VERSION_KEY: &[u8] = b"db_version";
    let mut store = store();
    for start in 0..store.len() {
        if store[start..].starts_with(VERSION_KEY) {
            store[start + VERSION_KEY.len()] += 1;
        }
    }
    assert_refused(start_on(&store), "another release wrote this store");
}

/// Damage may fall on pages that are free, or that only a later request or write will read.
async fn assert_named_unless_harmless(damaged: &[u8]) {
    match start_on(damaged) {
        Ok(server) => {
            if use_fully(&mut server.connect().await).await.is_err() {
                server.assert_warns(DAMAGED);
            }
        }
        Err(refusal) => {
            let refusal = refusal.to_string();
            assert!(refusal.starts_with("exit status: 1: "), "{refusal}");
            assert!(refusal.contains(DAMAGED), "{refusal}");
        }
    }
}

#[tokio::test]
async fn wherever_it_is_cut_short_that_is_named() {
    let store = store();
    for length in [0, 100, 2 * PAGE_BYTES, store.len() / 2] {
        assert_refused(start_on(&store[..length]), DAMAGED);
    }
    for length in (0..store.len()).step_by(PAGE_BYTES / 2) {
        assert_named_unless_harmless(&store[..length]).await;
    }
}

#[tokio::test]
#[ignore = "waits out several reads that never end"]
async fn whichever_page_is_wiped_that_is_named() {
    let store = store();
    for start in (0..store.len()).step_by(PAGE_BYTES) {
        let mut damaged = store.clone();
        damaged[start..start + PAGE_BYTES].fill(0);
        assert_named_unless_harmless(&damaged).await;
    }
}
