//! Starting and stopping.

use std::{fs, net::TcpListener};

use tempfile::TempDir;

use crate::{
    assert_refused,
    process::{Server, program},
};

#[test]
fn a_mistake_is_named() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("site")).unwrap();
    fs::write(folder.path().join("site/index.html"), "").unwrap();
    let occupant = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = occupant.local_addr().unwrap();
    for (arguments, words) in [
        ("--site site", "--data <DIR>"),
        (
            "--data data --listen 8000",
            "invalid value '8000' for '--listen",
        ),
        ("--data data --events-per-minute 0", "invalid value '0'"),
        ("--data data --colour", "unexpected argument '--colour'"),
        (
            &format!("--data data --listen {taken}"),
            &*format!("cannot listen on {taken}"),
        ),
        (
            "--listen 127.0.0.1:0 --data data --site nowhere",
            "nowhere has no index.html",
        ),
        (
            "--listen 127.0.0.1:0 --data site/index.html",
            "cannot keep events in site/index.html",
        ),
        (
            "--listen 127.0.0.1:0 --data site/data --site site",
            "--data is inside --site",
        ),
        ("check ws://127.0.0.1 --speed 0", "invalid value '0'"),
        ("check http://127.0.0.1", "a relay's address is like wss://"),
    ] {
        let output = program()
            .args(arguments.split(' '))
            .current_dir(&folder)
            .output()
            .unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(
            matches!(output.status.code(), Some(1 | 2)),
            "{arguments}: {}",
            output.status
        );
        assert!(complaint.contains(words), "{arguments}: {complaint}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_closes_the_sockets_and_stops_it() {
    for signal in ["INT", "TERM"] {
        let mut server = Server::start(&[]);
        let mut client = server.connect().await;
        assert!(server.signal(signal).success());
        assert_refused(client.receive().await, "the relay is stopping");
    }
}
