//! The page's side of the service worker, `js/sw.js`: whether there is a whole offline copy, and
//! the change to a new release.

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    EventTarget, MessageEvent, ServiceWorker, ServiceWorkerContainer, ServiceWorkerRegistration,
    Url,
};
use yew::Callback;

use super::assets;

/// Something that has happened. The owner hands each one back to [`Offline::hear`].
pub struct OfflineSignal(Change);

#[derive(Clone)]
enum Change {
    /// The player or the network is back. Meanwhile there may be a new release, or another app on
    /// the origin may have removed the offline copy.
    Returned,
    /// A service worker has changed state.
    Progressed,
    NewController,
    Found(Option<ServiceWorkerRegistration>, Purpose),
    Reported(Inventory),
}

/// Why the page looks up its registration.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    /// To have the offline copy checked, registering first if need be.
    Check,
    /// Only to follow a change. Registering would repeat a failed install without end, and a
    /// message to the outgoing worker would keep it busy, which holds up its successor.
    Follow,
}

/// The active service worker's answer to a check-in.
#[derive(Clone)]
struct Inventory {
    release: String,
    /// It holds every file of that release.
    whole: bool,
}

impl Inventory {
    fn read(message: &JsValue) -> Option<Self> {
        let field = |name: &str| Reflect::get(message, &name.into()).ok();
        Some(Self {
            release: field("release")?.as_string()?,
            whole: field("whole")?.as_bool()?,
        })
    }
}

pub struct Offline {
    changes: Callback<Change>,
    /// None on plain http, and in a development build.
    container: Option<ServiceWorkerContainer>,
    registration: Option<ServiceWorkerRegistration>,
    checked_in_with: Option<ServiceWorker>,
    report: Option<Inventory>,
    /// Without this, a report from another release may be from an older one.
    controller_changed: bool,
    page_listeners: Vec<EventListener>,
    worker_listeners: Vec<EventListener>,
}

impl Offline {
    pub fn start(news: Callback<OfflineSignal>) -> Self {
        let container = Reflect::get(&window().navigator(), &"serviceWorker".into()).ok();
        let container = container.filter(|it| it.is_object() && assets::release().is_some());
        let mut offline = Self {
            changes: news.reform(OfflineSignal),
            container: container.map(JsCast::unchecked_into),
            registration: None,
            checked_in_with: None,
            report: None,
            controller_changed: false,
            page_listeners: Vec::new(),
            worker_listeners: Vec::new(),
        };
        if let Some(container) = &offline.container {
            offline.page_listeners = offline.listen_to_page(container);
        }
        offline.find_registration(Purpose::Check);
        offline
    }

    pub fn hear(&mut self, OfflineSignal(change): OfflineSignal) {
        match change {
            Change::Returned if document().hidden() => {}
            Change::Returned => self.look_for_release(),
            Change::Progressed => self.find_registration(Purpose::Follow),
            Change::NewController => {
                self.controller_changed = true;
                if let Some(report) = &mut self.report {
                    // Until the new controller reports, there is no reason to reload.
                    report.release = assets::release().unwrap_or_default();
                }
                self.find_registration(Purpose::Follow);
            }
            Change::Found(registration, purpose) => self.check_in(registration, purpose),
            Change::Reported(report) => self.report = Some(report),
        }
    }

    pub fn is_ready(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.whole)
    }

    /// A browser looks for a new release only when the page loads, and this one may stay open.
    /// This also has the offline copy checked, and mended if need be.
    pub fn look_for_release(&self) {
        self.find_registration(Purpose::Check);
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
        let active = self.report.as_ref().map(|report| &report.release);
        if self.controller_changed && active.is_some() && active != assets::release().as_ref() {
            self.controller_changed = false;
            let _ = window().location().reload();
        } else if let Some(waiting) = self.registration.as_ref().and_then(|it| it.waiting()) {
            let _ = waiting.post_message(&"take over".into());
        }
    }

    fn listen(&self, target: &EventTarget, name: &'static str, change: Change) -> EventListener {
        let changes = self.changes.clone();
        EventListener::new(target, name, move |_| changes.emit(change.clone()))
    }

    fn listen_to_page(&self, container: &ServiceWorkerContainer) -> Vec<EventListener> {
        let on_message = self.changes.clone();
        vec![
            self.listen(&window(), "focus", Change::Returned),
            self.listen(&window(), "online", Change::Returned),
            self.listen(&document(), "visibilitychange", Change::Returned),
            self.listen(container, "controllerchange", Change::NewController),
            EventListener::new(container, "message", move |event| {
                if let Some(report) = Inventory::read(&event.unchecked_ref::<MessageEvent>().data())
                {
                    on_message.emit(Change::Reported(report));
                }
            }),
        ]
    }

    fn find_registration(&self, purpose: Purpose) {
        let Some(container) = self.container.clone() else {
            return;
        };
        let changes = self.changes.clone();
        spawn_local(async move {
            let mut registration = own_registration(&container).await;
            if registration.is_none() && purpose == Purpose::Check {
                // Where the browser refuses, the page plays on and does not claim to work offline.
                let registered = JsFuture::from(container.register("./sw.js")).await;
                registration = registered.and_then(JsCast::dyn_into).ok();
            }
            changes.emit(Change::Found(registration, purpose));
        });
    }

    /// Tells the active service worker which release this page is, and watches all for changes.
    fn check_in(&mut self, registration: Option<ServiceWorkerRegistration>, purpose: Purpose) {
        let active = registration.as_ref().and_then(|it| it.active());
        match active.as_ref().zip(assets::release()) {
            None => self.report = None,
            Some(_) if purpose == Purpose::Follow && active == self.checked_in_with => {}
            Some((worker, release)) => {
                let _ = worker.post_message(&Array::of2(&"check in".into(), &release.into()));
            }
        }
        self.checked_in_with.clone_from(&active);
        self.worker_listeners.clear();
        if let Some(registration) = &registration {
            let workers = [registration.installing(), registration.waiting(), active];
            self.worker_listeners = (workers.iter().flatten())
                .map(|worker| self.listen(worker, "statechange", Change::Progressed))
                .chain([self.listen(registration, "updatefound", Change::Progressed)])
                .collect();
        }
        self.registration = registration;
    }
}

/// The browser offers the nearest registration, which may be that of an app in a folder above.
pub(super) async fn own_registration(
    container: &ServiceWorkerContainer,
) -> Option<ServiceWorkerRegistration> {
    let nearest = JsFuture::from(container.get_registration()).await.ok()?;
    let nearest: ServiceWorkerRegistration = nearest.dyn_into().ok()?;
    let folder = Url::new_with_base("./", &window().location().href().ok()?).ok()?;
    (nearest.scope() == folder.href()).then_some(nearest)
}
