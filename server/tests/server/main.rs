//! Tests of the real program, over loopback.

mod checking;
mod command_line;
// LMDB's file has the word size and byte order of the machine that wrote it.
#[cfg(all(unix, target_pointer_width = "64", target_endian = "little"))]
mod earlier_store;
mod mail;
mod pages;
mod process;
mod refusals;
mod stand_in;
mod storage;
#[cfg(unix)]
mod troubles;

use std::time::Duration;

use battleship_server::client::Client;
use process::PATIENCE;

/// Asserts that something failed, for a reason that has these words in it.
#[track_caller]
fn assert_refused<T>(outcome: anyhow::Result<T>, words: &str) {
    let Err(error) = outcome else {
        panic!("nothing was refused for {words:?}")
    };
    let reason = format!("{error:#}");
    assert!(reason.contains(words), "{reason:?} lacks {words:?}");
}

async fn connect_when_there_is_room(server: &process::Server) -> Client {
    let mut pace = tokio::time::interval(Duration::from_millis(20));
    let retrying = async {
        loop {
            if let Ok(client) = Client::connect(&server.relay_url()).await {
                return client;
            }
            // Each refusal leaves a port in TIME_WAIT, and the system has only so many.
            pace.tick().await;
        }
    };
    tokio::time::timeout(PATIENCE, retrying)
        .await
        .expect("no place came free")
}
