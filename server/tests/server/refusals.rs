//! What the relay will not take, and that it says why.

use battleship_server::{
    client::Client,
    limits::{KIND, MAX_EVENT_BYTES, MAX_LIFE_SECONDS, MAX_SUBSCRIPTIONS},
    seat::Seat,
};
use futures_util::SinkExt;
use nostr::{
    event::{EventBuilder, FinalizeEvent, Kind, Tag},
    filter::Filter,
    message::{ClientMessage, RelayMessage, SubscriptionId},
    types::Timestamp,
};
use tokio_tungstenite::tungstenite::Message;

use crate::{assert_refused, connect_when_there_is_room, process::Server};

const TWO_DAYS: u64 = 2 * 24 * 60 * 60;

#[tokio::test]
async fn only_a_games_event_is_kept() {
    let server = Server::start(&[]);
    let (mut client, mut seat, now) = (server.connect().await, Seat::host(), Timestamp::now());
    let (room, expiry) = (Tag::identifier(&seat.room), Tag::expiration(now + 3600));
    let with = |tags: &[&Tag]| EventBuilder::new(KIND, "").tags(tags.iter().copied().cloned());
    for (event, reason) in [
        (
            EventBuilder::new(Kind::TextNote, "").tags([room.clone(), expiry.clone()]),
            "blocked:",
        ),
        (with(&[&expiry]), "d tag"),
        (with(&[&Tag::identifier("AB".repeat(16)), &expiry]), "d tag"),
        (with(&[&Tag::identifier("ab"), &expiry]), "d tag"),
        (
            with(&[&room, &expiry, &Tag::hashtag("spam")]),
            "too many tags",
        ),
        (with(&[&room]), "needs an expiration"),
        (
            with(&[&room, &Tag::parse(["expiration", "soon"]).unwrap()]),
            "needs an expiration",
        ),
        (with(&[&room, &Tag::expiration(now - 1)]), "has expired"),
        (
            with(&[&room, &Tag::expiration(now + MAX_LIFE_SECONDS + TWO_DAYS)]),
            "expiration is too far",
        ),
        (
            with(&[&room, &Tag::expiration(Timestamp::max())]),
            "expiration is too far",
        ),
        (
            with(&[&room, &expiry]).custom_created_at(now + TWO_DAYS),
            "check the clock",
        ),
        (
            with(&[&room, &expiry]).custom_created_at(Timestamp::max()),
            "check the clock",
        ),
    ] {
        assert_refused(
            client.publish(&event.finalize(&seat.keys).unwrap()).await,
            reason,
        );
    }
    assert_refused(
        client
            .publish(&seat.sign_of_size(MAX_EVENT_BYTES + 1).unwrap())
            .await,
        "too large",
    );

    let (mut altered, mut forged) = (seat.sign("hit").unwrap(), seat.sign("hit").unwrap());
    altered.content = "miss".to_owned();
    forged.sig = altered.sig;
    assert_refused(client.publish(&altered).await, "invalid event ID");
    assert_refused(client.publish(&forged).await, "invalid event signature");
    assert_eq!(client.subscribe("game", seat.filter()).await.unwrap(), []);
}

#[tokio::test]
async fn nobody_can_list_the_rooms() {
    let server = Server::start(&[]);
    let (mut client, mut seat) = (server.connect().await, Seat::host());
    let event = seat.sign("private").unwrap();
    client.publish(&event).await.unwrap();
    for filter in [
        Filter::new(),
        Filter::new().kind(KIND),
        Filter::new().author(event.pubkey),
        Filter::new().id(event.id),
        Filter::new().identifiers::<_, String>([]),
        Filter::new().identifier(""),
        Filter::new().identifiers((0..257).map(|room| format!("{room:016x}"))),
        seat.filter().id(event.id),
        seat.filter().kind(Kind::TextNote),
    ] {
        assert_refused(client.subscribe("all", filter).await, "blocked:");
    }
    let smuggled = vec![Seat::host().filter(), Filter::new()];
    client
        .send(ClientMessage::req(SubscriptionId::new("all"), smuggled))
        .await
        .unwrap();
    assert!(matches!(
        client.receive().await.unwrap(),
        RelayMessage::Closed { .. }
    ));
    for text in [r#"["COUNT","all",{}]"#, r#"["NEG-OPEN","all",{},"61"]"#] {
        assert_notice(&mut client, text.into(), "unsupported:").await;
    }
}

#[tokio::test]
async fn nonsense_gets_a_notice_and_only_a_huge_message_ends_the_connection() {
    let server = Server::start(&[]);
    let mut client = server.connect().await;
    let deep = "[".repeat(50_000);
    for text in [
        "",
        "{",
        "[]",
        "[7]",
        r#"["EVENT",{}]"#,
        r#"["REQ","x"]"#,
        r#"["REQ",1,{}]"#,
        &deep,
    ] {
        assert_notice(&mut client, text.into(), "invalid:").await;
    }
    assert_notice(&mut client, vec![0xff].into(), "invalid:").await;
    client
        .publish(&Seat::host().sign("still here").unwrap())
        .await
        .unwrap();

    client
        .socket
        .send(" ".repeat(2 * MAX_EVENT_BYTES + 1).into())
        .await
        .unwrap();
    assert_refused(client.receive().await, "message too large");
}

#[tokio::test]
async fn a_connection_has_its_own_rate_limits() {
    let server = Server::start(&["--events-per-minute", "1"]);
    let mut seat = Seat::host();
    for mut client in [server.connect().await, server.connect().await] {
        client.publish(&seat.sign("first").unwrap()).await.unwrap();
        assert_refused(
            client.publish(&seat.sign("second").unwrap()).await,
            "rate-limited:",
        );
        client.subscribe("game", seat.filter()).await.unwrap();
        assert_refused(
            client.subscribe("game", seat.filter()).await,
            "rate-limited:",
        );
    }
}

#[tokio::test]
async fn subscriptions_are_limited_and_a_refused_one_frees_its_place() {
    let server = Server::start(&[]);
    let (mut client, room) = (server.connect().await, Seat::host().filter());
    assert_refused(
        client.subscribe(&"x".repeat(65), room.clone()).await,
        "too long",
    );
    for name in 0..MAX_SUBSCRIPTIONS {
        client
            .subscribe(&name.to_string(), room.clone())
            .await
            .unwrap();
    }
    assert_refused(
        client.subscribe("more", room.clone()).await,
        "too many subscriptions",
    );
    client.subscribe("0", room.clone()).await.unwrap();
    assert_refused(client.subscribe("0", Filter::new()).await, "blocked:");
    client.subscribe("more", room).await.unwrap();
}

#[tokio::test]
async fn a_full_relay_refuses_a_connection_until_another_leaves() {
    let server = Server::start(&["--connections", "2"]);
    let (first, _second) = (server.connect().await, server.connect().await);
    assert_refused(Client::connect(&server.relay_url()).await, "503");
    drop(first);
    connect_when_there_is_room(&server).await;
}

async fn assert_notice(client: &mut Client, message: Message, prefix: &str) {
    client.socket.send(message).await.unwrap();
    let reply = client.receive().await.unwrap();
    assert!(
        matches!(&reply, RelayMessage::Notice(text) if text.starts_with(prefix)),
        "{reply:?}"
    );
}
