//! The address bar, and Back and Forward.

use gloo::utils::window;
use wasm_bindgen::JsValue;
use web_sys::ScrollRestoration;

use crate::app::state::Route;

pub fn route() -> Route {
    // A messenger may have escaped the `#` into the query.
    Route::parse(&window().location().href().unwrap_or_default())
}

/// This copy of the page's address. It leaves out the query, which holds nothing but what a
/// messenger has added to track the visitor.
pub fn page() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['#', '?']).next().unwrap_or_default().into()
}

pub fn url(route: &Route) -> String {
    page() + &route.fragment()
}

/// Whether the address would mean nothing to another device.
pub fn is_this_machine() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    ["localhost", "[::1]"].contains(&host.as_str()) || host.starts_with("127.")
}

/// Makes the address name `to`, as a new step for Back or in place of the current one.
pub fn show(to: &Route, new_step: bool) {
    if let Some(history) = window().history().ok().filter(|_| route() != *to) {
        // A browser may refuse when steps come too fast. The screen is right all the same.
        let _ = if new_step {
            history.push_state_with_url(&JsValue::NULL, "", Some(&url(to)))
        } else {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&url(to)))
        };
    }
}

/// On Back, the browser would scroll before the screen that it remembers is drawn.
pub fn take_over_scrolling() {
    let history = window().history();
    let _ = history.and_then(|history| history.set_scroll_restoration(ScrollRestoration::Manual));
}

/// Whether the page is in a browser that is built into another app, and has storage of its own.
pub fn is_inside_an_app() -> bool {
    const APPS: [&str; 7] = [
        "; wv)",
        "FBAN/",
        "FB_IAB",
        "Instagram",
        "Line/",
        "MicroMessenger",
        "Snapchat",
    ];
    let agent = window().navigator().user_agent().unwrap_or_default();
    APPS.iter().any(|app| agent.contains(app))
}
