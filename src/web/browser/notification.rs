//! Word to a player who is looking at something else.

use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Notification, NotificationPermission, ServiceWorkerRegistration};

use super::navigator_has;

/// Plain http and a browser tab on iOS have no notifications.
pub fn are_possible() -> bool {
    window().is_secure_context()
        && Reflect::has(&window(), &"Notification".into()) == Ok(true)
        && Notification::permission() != NotificationPermission::Denied
}

/// Call during a gesture. Says whether the player allows them.
pub async fn request() -> bool {
    if let Ok(asking) = Notification::request_permission() {
        let _ = JsFuture::from(asking).await;
    }
    Notification::permission() == NotificationPermission::Granted
}

pub async fn show(words: &str) -> Result<(), JsValue> {
    // Android lets only the service worker show one.
    if are_possible() && Notification::new(words).is_err() && navigator_has("serviceWorker") {
        let ready = JsFuture::from(window().navigator().service_worker().ready()?).await?;
        let registration: ServiceWorkerRegistration = ready.unchecked_into();
        JsFuture::from(registration.show_notification(words)?).await?;
    }
    Ok(())
}
