//! Word to a player who is looking at something else.

use gloo::{events::EventListener, utils::window};
use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Notification, NotificationOptions, NotificationPermission, ServiceWorkerRegistration,
};

use super::{navigator_has, offline};

/// Plain http and a browser tab on iOS have none.
pub fn are_possible() -> bool {
    window().is_secure_context() && Reflect::has(&window(), &"Notification".into()) == Ok(true)
}

/// Call during a gesture. Says whether the player allows them.
pub async fn request() -> bool {
    if let Ok(asking) = Notification::request_permission() {
        let _ = JsFuture::from(asking).await;
    }
    are_allowed()
}

pub fn are_allowed() -> bool {
    are_possible() && Notification::permission() == NotificationPermission::Granted
}

/// Shows these words in place of any earlier ones about `address`, which a tap then opens.
pub async fn show(words: &str, address: &str) -> Result<(), JsValue> {
    let options = NotificationOptions::new();
    options.set_tag(address);
    options.set_renotify(true);
    // Android lets only a service worker show one. `js/sw.js` answers the tap.
    if let Some(registration) = registration().await {
        return JsFuture::from(registration.show_notification_with_options(words, &options)?)
            .await
            .map(drop);
    }
    let (shown, address) = (
        Notification::new_with_options(words, &options)?,
        address.to_owned(),
    );
    EventListener::once(&shown.clone(), "click", move |_| {
        shown.close();
        let _ = window().focus().and(window().location().assign(&address));
    })
    .forget();
    Ok(())
}

/// Takes down those that the service worker has up, once the player is back.
pub async fn clear() -> Option<()> {
    let shown = JsFuture::from(registration().await?.get_notifications().ok()?)
        .await
        .ok()?;
    for notification in Array::from(&shown) {
        notification.unchecked_into::<Notification>().close();
    }
    Some(())
}

async fn registration() -> Option<ServiceWorkerRegistration> {
    let container =
        navigator_has("serviceWorker").then(|| window().navigator().service_worker())?;
    offline::own_registration(&container)
        .await
        .filter(|it| it.active().is_some())
}
