//! The address bar, and Back and Forward.

use gloo::utils::window;
use wasm_bindgen::JsValue;

use crate::table::Route;

pub fn route() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

/// This copy of the page's address for a screen.
pub fn url(route: &Route) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split('#').next().unwrap_or_default();
    format!("{page}{}", route.fragment())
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
