//! `battleship-server check`, against our relay and against relays with one fault each.

use battleship_server::check::check;
use futures_util::{SinkExt, StreamExt};
use nostr::{ClientMessage, Event, JsonUtil, RelayMessage};
use tokio::{net::TcpListener, sync::watch};
use tokio_tungstenite::{accept_async, tungstenite::Message};

use crate::{
    assert_refused,
    process::{Server, program},
};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    RefusesTheKind,
    ServesNoOthers,
    HangsUpAfterStored,
    KeepsOldEvents,
    RefusesLargeEvents,
    TrimsLargeEvents,
}

/// A relay for one room, with no checks but its fault.
async fn faulty_relay(fault: Fault) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("ws://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        let held = watch::Sender::new(Vec::new());
        while let Ok((stream, _)) = listener.accept().await {
            tokio::spawn(converse(stream, held.clone(), fault));
        }
    });
    url
}

async fn converse(
    stream: tokio::net::TcpStream,
    held: watch::Sender<Vec<Event>>,
    fault: Fault,
) -> Option<()> {
    let mut socket = accept_async(stream).await.ok()?;
    let (mut changes, mut subscription) = (held.subscribe(), None);
    loop {
        let replies = tokio::select! {
            message = socket.next() => match ClientMessage::from_json(message?.ok()?.into_data()).ok()? {
                ClientMessage::Event(event) => vec![store(event.into_owned(), &held, fault)],
                ClientMessage::Req { subscription_id, .. } => {
                    let id = subscription.insert(subscription_id.into_owned());
                    let events = changes.borrow_and_update().clone().into_iter();
                    let served = events.filter(|_| fault != Fault::ServesNoOthers);
                    let served = served.map(|event| RelayMessage::event(id.clone(), event));
                    served.chain([RelayMessage::eose(id.clone())]).collect()
                }
                _ => return None,
            },
            _ = changes.changed(), if subscription.is_some() => {
                let latest = changes.borrow().last()?.clone();
                vec![RelayMessage::event(subscription.clone()?, latest)]
            }
        };
        for reply in replies {
            socket.send(Message::text(reply.as_json())).await.ok()?;
        }
        if fault == Fault::HangsUpAfterStored && subscription.is_some() {
            return socket.close(None).await.ok();
        }
    }
}

fn store(
    mut event: Event,
    held: &watch::Sender<Vec<Event>>,
    fault: Fault,
) -> RelayMessage<'static> {
    const SMALL: usize = 16 * 1024;
    let id = event.id;
    match fault {
        Fault::RefusesTheKind => return RelayMessage::ok(id, false, "blocked: notes only"),
        Fault::RefusesLargeEvents if event.content.len() > SMALL => {
            return RelayMessage::ok(id, false, "invalid: too long");
        }
        Fault::TrimsLargeEvents => event.content.truncate(SMALL),
        _ => {}
    }
    held.send_modify(|held| {
        held.retain(|_| fault == Fault::KeepsOldEvents);
        held.push(event);
    });
    RelayMessage::ok(id, true, "")
}

#[tokio::test]
async fn each_fault_is_named() {
    for (fault, words) in [
        (
            Fault::RefusesTheKind,
            "not accept kind 31717, to keep for 90 days: refused with \"blocked: notes only",
        ),
        (Fault::ServesNoOthers, "not serve it to another player"),
        (Fault::HangsUpAfterStored, "not deliver a new event live"),
        (Fault::KeepsOldEvents, "not replace the older event"),
        (
            Fault::RefusesLargeEvents,
            "not carry an event of 32 KiB: refused",
        ),
        (
            Fault::TrimsLargeEvents,
            "not carry an event of 32 KiB: another event",
        ),
    ] {
        assert_refused(check(&faulty_relay(fault).await, |_| {}).await, words);
    }
}

#[test]
fn our_relay_will_do_but_not_at_a_wrong_address() {
    let server = Server::start(&[]);
    let run = |url: &str| program().args(["check", url]).output().unwrap();
    let output = run(&server.relay_url());
    assert!(output.status.success());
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
