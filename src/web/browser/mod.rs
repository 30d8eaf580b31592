//! The browser's services, each behind a few functions that cannot panic.

pub mod address;
pub mod assets;
pub mod audio;
pub mod courier;
pub mod database;
pub mod engine;
pub mod files;
pub mod language;
mod local_storage;
pub mod motion;
pub mod notification;
pub mod offline;
pub mod pacer;
pub mod page;
pub mod picture;
pub mod records;
pub mod relay;
mod worker;

use js_sys::{Function, Promise, Reflect};
pub use local_storage::LocalStorage;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use crate::app::{
    calendar::Clock,
    record::Salt,
    table::{Moment, online::Entropy},
};

/// The time, and fresh randomness.
pub fn moment() -> Moment {
    // Every browser that runs wasm has the source; the clock only keeps this from panicking.
    let bits = || getrandom::u64().unwrap_or_else(|_| js_sys::Date::now().to_bits());
    let wide = || u128::from(bits()) << 64 | u128::from(bits());
    Moment {
        entropy: Entropy([wide(), wide()]),
        clock: Clock {
            now: js_sys::Date::now() as u64,
            zone: -js_sys::Date::new_0().get_timezone_offset() as i32,
        },
        seed: bits(),
        salt: Salt(wide()),
    }
}

/// Plain http lacks several of the navigator's services.
fn navigator_has(service: &str) -> bool {
    let navigator = gloo::utils::window().navigator();
    Reflect::get(&navigator, &service.into()).is_ok_and(|service| service.is_object())
}

/// Waits for one of two handlers that `install` is given: the first for success.
async fn either(mut install: impl FnMut(&Function, &Function)) -> Result<(), JsValue> {
    let settled = Promise::new(&mut |resolve, reject| install(&resolve, &reject));
    JsFuture::from(settled).await.map(drop)
}
