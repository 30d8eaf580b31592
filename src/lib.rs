//! Battleship: the rules, a computer opponent, and the page that plays them.
//!
//! [`rules`] and the front of `ai` are the library's stable face. The hidden modules serve the
//! project's own binaries and tests, and may change in any release.

pub mod ai;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod cli;
pub mod rules;

#[cfg(feature = "page")]
#[doc(hidden)]
pub mod adviser;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod board;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod career;
#[cfg(feature = "courier")]
#[doc(hidden)]
pub mod courier;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod daily;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod history;
#[cfg(any(feature = "courier", feature = "page"))]
#[doc(hidden)]
pub mod mail;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod online;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod play;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod practice;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod review;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod settings;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod sound;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod storage;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod worker;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod browser;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod ui;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryExample;

/// Starts the page.
#[cfg(all(target_arch = "wasm32", feature = "page"))]
#[doc(hidden)]
pub fn start() {
    // Set through Yew, which would otherwise replace it with its own.
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
    ui::mount();
}
