//! Tests of the real program, over loopback.

mod checking;
mod command_line;
mod mail;
mod pages;
mod process;
mod refusals;
mod storage;

/// How long a test waits for a state before it fails.
const PATIENCE: std::time::Duration = std::time::Duration::from_secs(60);

/// Asserts that something failed, for a reason that has these words in it.
#[track_caller]
fn assert_refused<T>(outcome: anyhow::Result<T>, words: &str) {
    let Err(error) = outcome else {
        panic!("nothing was refused for {words:?}")
    };
    let reason = format!("{error:#}");
    assert!(reason.contains(words), "{reason:?} lacks {words:?}");
}
