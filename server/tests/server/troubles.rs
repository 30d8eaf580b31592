//! A store in trouble gets a message that names the cause and the remedy.

use std::{
    fs::{self, File},
    net::TcpStream,
    process::Command,
    rc::Rc,
};

use battleship_server::{
    limits::{Limits, MAX_EVENT_BYTES},
    relay::Relay,
    seat::Seat,
};

use crate::{
    assert_refused,
    process::{Server, program, scratch_folder},
};

pub const DAMAGED: &str =
    "data.mdb is cut short or damaged; put back a copy of it, or empty --data";

/// The server, under one of the shell's limits.
fn limited(limit: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"ulimit {limit} && exec "$0" "$@""#)]);
    shell.arg(program().get_program());
    shell
}

#[tokio::test]
async fn a_second_server_on_the_folder_is_turned_away() {
    let first = Server::start(&[]);
    assert_refused(
        Server::launch(program(), first.data(), &[]),
        "another server is using this folder; stop it, or choose another --data",
    );
    let event = Seat::host().sign("still here").unwrap();
    first.connect().await.publish(&event).await.unwrap();
}

#[tokio::test]
async fn a_failed_write_is_refused_and_told_once_and_loses_nothing() {
    let flags = ["--events-per-minute", "1000"];
    let mut server = Server::launch(limited("-f 512"), scratch_folder().into(), &flags).unwrap();
    let (mut client, mut stored) = (server.connect().await, Vec::new());
    let mut refusals = 0;
    while refusals < 20 {
        let mut seat = Seat::host();
        let event = seat.sign_of_size(MAX_EVENT_BYTES).unwrap();
        match client.publish(&event).await {
            Ok(()) => stored.push((seat, event)),
            refusal => {
                assert_refused(refusal, "error: the relay cannot write to its store");
                refusals += 1;
            }
        }
    }
    let (seat, event) = &stored[0];
    let held = client.subscribe("game", seat.filter()).await.unwrap();
    assert_eq!(held.first(), Some(event));

    let warnings = server.kill();
    // A write that is cut short and one that cannot start have different errors.
    assert!(matches!(warnings.len(), 1 | 2), "{warnings:?}");
    for words in ["cannot write to the store", "(os error ", "has free space"] {
        assert!(warnings[0].contains(words), "{warnings:?}");
    }
    server.kill_and_restart();
    assert_eq!(server.kept, stored.len());
}

#[test]
fn a_disk_with_no_room_for_a_store_is_named() {
    let outcome = Server::launch(limited("-f 1"), scratch_folder().into(), &[]);
    assert_refused(outcome, "has free space");
}

#[cfg(target_os = "linux")]
#[test]
fn a_store_too_large_to_map_is_named() {
    let flags = ["--disk-mib", "1000000"];
    let outcome = Server::launch(limited("-v 100000000"), scratch_folder().into(), &flags);
    assert_refused(outcome, "lower --disk-mib");
}

#[tokio::test]
async fn a_store_larger_than_its_limit_opens_and_is_reported_full() {
    let mut server = Server::start(&[]);
    let mut client = server.connect().await;
    let mut seats: Vec<_> = (0..70).map(|_| Seat::host()).collect();
    for seat in &mut seats {
        let event = seat.sign_of_size(MAX_EVENT_BYTES).unwrap();
        client.publish(&event).await.unwrap();
    }
    server.kill();
    let server = Server::launch(program(), server.data(), &["--disk-mib", "2"]).unwrap();
    assert_eq!(server.kept, 70);

    // It takes no more room than the one it replaces, but LMDB must write it first.
    let replacement = seats[0].sign_of_size(MAX_EVENT_BYTES).unwrap();
    let outcome = server.connect().await.publish(&replacement).await;
    assert_refused(outcome, "cannot write to its store");
    server.assert_warns("the store is full, so restart with a higher --disk-mib");
}

#[test]
fn running_out_of_files_is_named() {
    let server = Server::launch(limited("-n 40"), scratch_folder().into(), &[]).unwrap();
    server.assert_warns("the system allows only 40 open files");
    let _visitors = [(); 40].map(|()| TcpStream::connect(&server.address).unwrap());
    server.assert_warns("allow the server more open files");
}

#[test]
fn a_file_that_is_no_store_is_named_and_left_alone() {
    let data = scratch_folder();
    let (file, text) = (data.path().join("data.mdb"), "not a store\n".repeat(1000));
    fs::write(&file, &text).unwrap();
    let data = Rc::new(data);
    assert_refused(Server::launch(program(), data.clone(), &[]), DAMAGED);
    assert_eq!(fs::read_to_string(file).unwrap(), text);
}

#[tokio::test]
async fn a_store_cut_short_under_a_running_server_is_named() {
    let server = Server::start(&[]);
    let (mut client, mut seat) = (server.connect().await, Seat::host());
    client.publish(&seat.sign("move").unwrap()).await.unwrap();
    File::create(server.data().path().join("data.mdb")).unwrap();
    assert!(client.subscribe("game", seat.filter()).await.is_err());
    server.assert_warns(DAMAGED);
}

#[tokio::test]
async fn a_sweep_notices_that_the_store_has_been_removed() {
    let data = scratch_folder();
    let limits = Limits {
        events_per_minute: 1,
        connections: 1,
        connections_per_address: 1,
        disk_mib: 2,
    };
    let relay = Relay::open(data.path(), limits).await.unwrap();
    fs::remove_file(data.path().join("data.mdb")).unwrap();
    assert_refused(relay.sweep().await, "data.mdb has been removed");
}
