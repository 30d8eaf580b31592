//! The service worker that keeps a release for offline play, and the change to a new release.

use gloo::{events::EventListener, utils::window};
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState};
use yew::Callback;

use super::page;

pub enum News {
    /// Every file is stored.
    Ready(ServiceWorkerRegistration),
    /// A new release is stored, and waits to take over.
    Waiting,
    /// A new release has taken over, and the next load will run it.
    Replaced,
}

#[derive(Default)]
pub struct Offline {
    registration: Option<ServiceWorkerRegistration>,
    replaced: bool,
}

impl Offline {
    pub fn start(news: Callback<News>) -> Self {
        let navigator = window().navigator();
        // Plain http has no service worker, and only a release build is stamped.
        let supported =
            Reflect::get(&navigator, &"serviceWorker".into()).is_ok_and(|it| it.is_object());
        if supported && page::find("meta[name=release]:not([content=development-build])").is_some()
        {
            // Where the browser refuses, the page plays on and does not claim to work offline.
            spawn_local(async move { drop(register(navigator.service_worker(), news).await) });
        }
        Self::default()
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Ready(registration) => self.registration = Some(registration),
            News::Waiting => {}
            News::Replaced => self.replaced = true,
        }
    }

    pub const fn is_ready(&self) -> bool {
        self.registration.is_some()
    }

    /// A browser looks for a new release only when the page loads, and this one may stay open.
    pub fn look_for_release(&self) {
        let online = self
            .registration
            .as_ref()
            .filter(|_| window().navigator().on_line());
        if let Some(looking) = online.and_then(|registration| registration.update().ok()) {
            spawn_local(async move { drop(JsFuture::from(looking).await) });
        }
    }

    /// Moves one step towards running a new release, if there is one. The last step is a reload.
    pub fn take_up_release(&mut self) {
        if std::mem::take(&mut self.replaced) {
            let _ = window().location().reload();
        } else if let Some(waiting) = self
            .registration
            .as_ref()
            .and_then(ServiceWorkerRegistration::waiting)
        {
            let _ = waiting.post_message(&"take over".into());
        }
    }
}

async fn register(container: ServiceWorkerContainer, news: Callback<News>) -> Result<(), JsValue> {
    let registration: ServiceWorkerRegistration = JsFuture::from(container.register("./sw.js"))
        .await?
        .dyn_into()?;
    let mut controlled = container.controller().is_some() || registration.active().is_some();
    EventListener::new(&container, "controllerchange", {
        let news = news.clone();
        // On a first visit, the first controller holds the release that is already running.
        move |_| {
            if std::mem::replace(&mut controlled, true) {
                news.emit(News::Replaced);
            }
        }
    })
    .forget();
    watch_install(&registration, &news);
    EventListener::new(&registration, "updatefound", {
        let (registration, news) = (registration.clone(), news.clone());
        move |_| watch_install(&registration, &news)
    })
    .forget();
    if registration.active().is_some() {
        news.emit(News::Ready(registration));
    }
    Ok(())
}

fn watch_install(registration: &ServiceWorkerRegistration, news: &Callback<News>) {
    let Some(worker) = registration.installing().or(registration.waiting()) else {
        return;
    };
    let (registration, news) = (registration.clone(), news.clone());
    EventListener::new(&worker.clone(), "statechange", move |_| {
        match worker.state() {
            ServiceWorkerState::Installed => news.emit(News::Waiting),
            ServiceWorkerState::Activated => news.emit(News::Ready(registration.clone())),
            _ => {}
        }
    })
    .forget();
}
