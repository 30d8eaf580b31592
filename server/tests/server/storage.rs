//! What the relay keeps, for how long, and in how much room.

use battleship_server::{
    limits::{KIND, MAX_EVENT_BYTES},
    seat::Seat,
};
use nostr::{
    event::{EventBuilder, FinalizeEvent, Tag},
    types::Timestamp,
};
use tokio::time::timeout;

use crate::{PATIENCE, assert_refused, process::Server};

#[tokio::test]
async fn what_was_acknowledged_survives_a_kill() {
    let mut server = Server::start(&[]);
    let mut seat = Seat::host();
    for round in 0..3 {
        let event = seat.sign(&format!("move {round}")).unwrap();
        server.connect().await.publish(&event).await.unwrap();
        server.kill_and_restart();
        let held = server
            .connect()
            .await
            .subscribe("game", seat.filter())
            .await;
        assert_eq!(held.unwrap(), [event]);
    }
}

#[tokio::test]
async fn an_expired_event_is_hidden_and_then_deleted() {
    let mut server = Server::start(&["--events-per-minute", "1000000"]);
    let mut client = server.connect().await;
    let mut lasting = Seat::host();
    let mut brief = lasting.guest();
    brief.life = 3;
    let kept = [lasting.sign("lasting").unwrap()];
    client.publish(&kept[0]).await.unwrap();
    client.publish(&brief.sign("brief").unwrap()).await.unwrap();

    let hidden = async { while client.subscribe("game", brief.filter()).await.unwrap() != kept {} };
    timeout(PATIENCE, hidden).await.unwrap();
    server.kill_and_restart();
    assert_eq!(server.kept, 1);
}

#[tokio::test]
async fn a_full_relay_refuses_new_games_and_lets_the_others_finish() {
    const DISK_MIB: u64 = 2;
    for size in [600, MAX_EVENT_BYTES - 4096] {
        let flags = [
            "--disk-mib",
            &DISK_MIB.to_string(),
            "--events-per-minute",
            "1000",
        ];
        let mut server = Server::start(&flags);
        let (mut client, mut seated) = (server.connect().await, Vec::new());
        let refusal = loop {
            let mut seat = Seat::host();
            match client.publish(&seat.sign_of_size(size).unwrap()).await {
                Ok(()) => seated.push(seat),
                refusal => break refusal,
            }
        };
        assert_refused(refusal, "the relay is full");
        server.assert_warns("new games are refused; restart with --disk-mib above 2");
        for seat in &mut seated[..20] {
            client
                .publish(&seat.sign_of_size(size + 4096).unwrap())
                .await
                .unwrap();
        }
        assert!(server.bytes_on_disk() <= DISK_MIB << 20);

        server.kill_and_restart();
        assert_eq!(server.kept, seated.len());
        let newcomer = Seat::host().sign("").unwrap();
        assert_refused(
            server.connect().await.publish(&newcomer).await,
            "the relay is full",
        );
    }
}

#[tokio::test]
async fn games_that_outgrow_the_store_are_reported() {
    let server = Server::start(&["--disk-mib", "2", "--events-per-minute", "1000"]);
    let mut client = server.connect().await;
    let mut seats: Vec<_> = (0..60).map(|_| Seat::host()).collect();
    for seat in &mut seats {
        client.publish(&seat.sign("").unwrap()).await.unwrap();
    }
    let growing = async {
        for seat in &mut seats {
            client.publish(&seat.sign_of_size(MAX_EVENT_BYTES)?).await?;
        }
        Ok(())
    };
    assert_refused(growing.await, "the relay is full");
    server.assert_warns("moves in games under way are refused; restart with --disk-mib above 2");
}

#[tokio::test]
async fn a_sweep_counts_each_event_once_however_many_share_a_second() {
    let mut server = Server::start(&["--events-per-minute", "1000"]);
    let (mut client, seat, now) = (server.connect().await, Seat::host(), Timestamp::now());
    let times = [now; 260].into_iter().chain([now + 1, now - 1, 0.into()]);
    for (room, time) in times.enumerate() {
        let tags = [
            Tag::identifier(format!("{room:016x}")),
            Tag::expiration(now + 3600),
        ];
        let event = EventBuilder::new(KIND, "").tags(tags);
        let event = event.custom_created_at(time).finalize(&seat.keys);
        client.publish(&event.unwrap()).await.unwrap();
    }
    server.kill_and_restart();
    assert_eq!(server.kept, 263);
}
