//! What the relay delivers, and to whom.

use battleship_server::{
    limits::{KIND, MAX_EVENT_BYTES, MAX_SUBSCRIPTIONS},
    seat::Seat,
};
use futures_util::SinkExt;
use nostr::{
    filter::Filter,
    message::{ClientMessage, SubscriptionId},
};

use crate::{assert_refused, connect_when_there_is_room, process::Server};

#[tokio::test]
async fn both_players_hear_each_event_once_and_other_rooms_hear_none() {
    let server = Server::start(&[]);
    let (mut seat, mut stranger) = (Seat::host(), Seat::host());
    let mut clients = Vec::new();
    for filter in [seat.filter(), seat.filter(), stranger.filter()] {
        let mut client = server.connect().await;
        assert_eq!(client.subscribe("game", filter).await.unwrap(), []);
        clients.push(client);
    }
    for content in ["call", "answer", "call again"] {
        let event = seat.sign(content).unwrap();
        clients[0].publish(&event).await.unwrap();
        // Every visit posts the latest event again.
        clients[0].publish(&event).await.unwrap();
        for client in &mut clients[..2] {
            assert_eq!(client.next_event().await.unwrap(), event);
        }
    }
    let own = stranger.sign("elsewhere").unwrap();
    clients[0].publish(&own).await.unwrap();
    assert_eq!(clients[2].next_event().await.unwrap(), own);
}

#[tokio::test]
async fn one_request_reads_the_latest_of_each_seat_in_many_rooms() {
    let server = Server::start(&[]);
    let mut client = server.connect().await;
    let mut seats: Vec<_> = (0..4)
        .map(|_| Seat::host())
        .flat_map(|it| [it.guest(), it])
        .collect();
    let mut latest = Vec::new();
    for seat in &mut seats {
        let (old, new) = (seat.sign("old").unwrap(), seat.sign("new").unwrap());
        client.publish(&old).await.unwrap();
        client.publish(&new).await.unwrap();
        assert_refused(client.publish(&old).await, "replaced:");
        latest.push(new);
    }
    let three_rooms = Filter::new()
        .kind(KIND)
        .identifiers(seats[..6].iter().map(|it| &it.room));
    let mut found = client
        .subscribe("games", three_rooms.clone())
        .await
        .unwrap();
    let one_author = client
        .subscribe("games", three_rooms.author(latest[1].pubkey))
        .await;
    assert_eq!(one_author.unwrap(), latest[1..2]);
    found.sort();
    latest[..6].sort();
    assert_eq!(found, latest[..6]);
}

#[tokio::test]
async fn a_room_is_heard_for_as_long_as_any_subscription_names_it() {
    let server = Server::start(&[]);
    let (mut writer, mut reader) = (server.connect().await, server.connect().await);
    let mut seats = [(); 3].map(|()| Seat::host());
    for (name, seat) in [("a", 0), ("b", 1), ("c", 1), ("a", 2)] {
        reader.subscribe(name, seats[seat].filter()).await.unwrap();
    }
    reader
        .send(ClientMessage::close(SubscriptionId::new("b")))
        .await
        .unwrap();
    reader
        .subscribe("after the close", Seat::host().filter())
        .await
        .unwrap();

    let events = seats.each_mut().map(|seat| seat.sign("move").unwrap());
    for event in &events {
        writer.publish(event).await.unwrap();
    }
    for event in &events[1..] {
        assert_eq!(&reader.next_event().await.unwrap(), event);
    }
}

#[tokio::test]
async fn a_move_arrives_though_its_sender_leaves_at_once() {
    let server = Server::start(&[]);
    let (mut writer, mut reader) = (server.connect().await, server.connect().await);
    let mut seat = Seat::host();
    reader.subscribe("game", seat.filter()).await.unwrap();
    let event = seat.sign("good night").unwrap();
    writer
        .send(ClientMessage::event(event.clone()))
        .await
        .unwrap();
    SinkExt::close(&mut writer.socket).await.unwrap();
    drop(writer);
    assert_eq!(reader.next_event().await.unwrap(), event);
}

#[tokio::test]
async fn a_reader_that_falls_far_behind_is_cut_off() {
    let server = Server::start(&["--connections", "2", "--events-per-minute", "1000"]);
    let (mut writer, mut reader) = (server.connect().await, server.connect().await);
    let mut seat = Seat::host();
    for name in 0..MAX_SUBSCRIPTIONS {
        reader
            .subscribe(&name.to_string(), seat.filter())
            .await
            .unwrap();
    }
    // The first are over 20 MiB for the reader, which fills its socket. The rest fill its inbox.
    for size in [MAX_EVENT_BYTES; 40].into_iter().chain([0; 257]) {
        let event = seat.sign_of_size(size).unwrap();
        writer.publish(&event).await.unwrap();
    }
    let mut in_its_place = connect_when_there_is_room(&server).await;
    let held = in_its_place.subscribe("again", seat.filter()).await;
    assert_eq!(held.unwrap().len(), 1);
    writer
        .publish(&seat.sign("still here").unwrap())
        .await
        .unwrap();
}

#[tokio::test]
async fn an_event_comes_once_though_two_filters_match_it() {
    let server = Server::start(&[]);
    let (mut client, mut seat) = (server.connect().await, Seat::host());
    let stored = seat.sign("stored").unwrap();
    client.publish(&stored).await.unwrap();
    let twice = [seat.filter(), seat.filter()];
    assert_eq!(client.subscribe("game", twice).await.unwrap(), [stored]);
    for content in ["live", "live again"] {
        let event = seat.sign(content).unwrap();
        client.publish(&event).await.unwrap();
        assert_eq!(client.next_event().await.unwrap(), event);
    }
}

#[tokio::test]
async fn a_subscription_that_names_its_authors_hears_no_stranger() {
    let server = Server::start(&[]);
    let (mut client, mut seat) = (server.connect().await, Seat::host());
    let known = seat.filter().author(seat.keys.public_key());
    client.subscribe("game", known).await.unwrap();
    let events = [seat.guest().sign("spam"), seat.sign("move")].map(Result::unwrap);
    for event in &events {
        client.publish(event).await.unwrap();
    }
    assert_eq!(client.next_event().await.unwrap(), events[1]);
}
