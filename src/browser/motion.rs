//! Animation and frames.

use gloo::{timers::callback::Timeout, utils::window};
use wasm_bindgen::prelude::*;

use super::page;

// web-sys has these only among its unstable bindings.
#[wasm_bindgen]
extern "C" {
    type Animated;
    #[wasm_bindgen(method, js_name = getAnimations)]
    fn animations(this: &Animated, options: &JsValue) -> Vec<Animation>;

    type Animation;
    #[wasm_bindgen(method, catch)]
    fn finish(this: &Animation) -> Result<(), JsValue>;
}

pub fn is_reduced() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.is_ok_and(|query| query.is_some_and(|query| query.matches()))
}

/// Takes every animation on the table to its end.
pub fn finish_all() {
    if let Some(table) = page::find(".table main") {
        let options = js_sys::JSON::parse(r#"{"subtree":true}"#).unwrap_or_default();
        for animation in table.unchecked_into::<Animated>().animations(&options) {
            let _ = animation.finish();
        }
    }
}

/// Calls back once the next frame has been painted. A hidden page paints none.
pub fn after_paint(callback: impl FnOnce() + 'static) {
    let in_frame = Closure::once_into_js(move || drop(Timeout::new(0, callback).forget()));
    let _ = window().request_animation_frame(in_frame.unchecked_ref());
}
