//! Gives words to the signals by which a failing store would end the server in silence.
//!
//! LMDB reads its file through a memory map and trusts what it finds, so damage shows as a fault.
//! The file's length cannot foretell that, since a sound store may end before its last page.

#![allow(unsafe_code, reason = "no safe interface can handle a fault")]

use std::{ffi::c_int, sync::OnceLock};

static LAST_WORDS: OnceLock<String> = OnceLock::new();

/// From now on, a fault prints this line and exits with status 1.
pub fn explain_faults(line: &str) {
    LAST_WORDS.get_or_init(|| format!("{line}\n"));
    let handler: extern "C" fn(c_int) = say_last_words;
    for fault in [libc::SIGBUS, libc::SIGSEGV] {
        // SAFETY: the handler makes only an atomic read and calls that POSIX allows in one.
        unsafe { libc::signal(fault, handler as libc::sighandler_t) };
    }
}

/// From now on, a write past the system's limit on file size fails like any other.
pub fn outlive_size_limit() {
    // SAFETY: this installs no code.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

extern "C" fn say_last_words(_: c_int) {
    let words = LAST_WORDS.get().map_or("", String::as_str);
    // SAFETY: the pointer and the length are those of a string that is never freed.
    unsafe {
        libc::write(libc::STDERR_FILENO, words.as_ptr().cast(), words.len());
        libc::_exit(1);
    }
}
