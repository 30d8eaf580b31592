//! Animation and frames.

use gloo::utils::window;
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
    let options = js_sys::JSON::parse(r#"{"subtree":true}"#).unwrap_or_default();
    let table = page::find(".table main").map(JsCast::unchecked_into::<Animated>);
    for animation in table.iter().flat_map(|it| it.animations(&options)) {
        let _ = animation.finish();
    }
}
