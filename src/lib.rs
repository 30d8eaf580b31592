//! Battleship: the rules, a computer opponent, and the page that plays them.
//!
//! [`rules`] and the front of `ai` are the library's stable face. The hidden modules serve the
//! project's own binaries and tests, and may change in any release.

pub mod ai;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod cli;
pub mod rules;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod ui;

/// Starts the page, or the worker if that is where the module runs.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub fn start() {
    // Set through Yew, which would otherwise replace it with its own.
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
    match web_sys::window() {
        Some(_) => ui::mount(),
        None => browser::worker::serve(),
    }
}
