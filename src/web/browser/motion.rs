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

fn animations_in(selector: &str) -> Vec<Animation> {
    let options = js_sys::JSON::parse(r#"{"subtree":true}"#).unwrap_or_default();
    page::find(selector).map_or(Vec::new(), |it| {
        it.unchecked_into::<Animated>().animations(&options)
    })
}

/// Whether the player's own shot is still playing out.
pub fn shot_is_showing() -> bool {
    // With nothing moving, a ship's name lingers all the same.
    let is_paced = page::find("[data-pace=paced]").is_some() && !is_reduced();
    is_paced && !animations_in(".major .effects, .solo .effects").is_empty()
}

/// Takes every animation on the table to its end.
pub fn finish_all() {
    for animation in animations_in(".table main") {
        let _ = animation.finish();
    }
}
