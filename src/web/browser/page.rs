//! The document around the app: its language and theme, the focus, and what is read aloud.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use crate::app::settings::{Language, Look, Settings, Theme};

/// Enough for the longest turn to be read out before its first line is dropped.
const SPOKEN_LINES: u32 = 24;

/// Sets what the style sheet and the browser read off the document.
pub fn describe(language: Language, settings: &Settings, title: &str) {
    let look = match settings.look {
        Look::Pegs => "pegs",
        Look::Paper => "paper",
    };
    let pace = if settings.instant { "instant" } else { "paced" };
    let theme = match settings.theme {
        None => "auto",
        Some(Theme::Light) => "light",
        Some(Theme::Dark) => "dark",
    };
    let root = document_element();
    for (name, value) in [
        ("lang", language.tag),
        ("data-theme", theme),
        ("data-look", look),
        ("data-pace", pace),
    ] {
        // Setting even the same value would restyle the whole page.
        if root.get_attribute(name).as_deref() != Some(value) {
            let _ = root.set_attribute(name, value);
        }
    }
    // An installed app takes its name from the manifest.
    let manifest = match language.tag {
        "en" => "manifest.webmanifest".into(),
        tag => format!("manifests/{tag}.webmanifest"),
    };
    if let Some(link) = find(&format!("link[rel=manifest]:not([href='{manifest}'])")) {
        let _ = link.set_attribute("href", &manifest);
    }
    if document().title() != title {
        document().set_title(title);
    }
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// The nearest element at or above the event's target that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

/// Whether there was such an element to focus.
pub fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.focus().is_ok())
}

/// The element that has the focus, unless that is the page itself or a control now disabled.
pub fn focused() -> Option<Element> {
    let lost = |element: &Element| element.matches("body, :disabled").unwrap_or(true);
    document().active_element().filter(|element| !lost(element))
}

/// Has a screen reader say this once. The lines are added by hand, because a virtual DOM may move
/// an old line, and it would then be read again.
pub fn speak(sentence: &str) {
    let (Some(log), Ok(line)) = (find("#speech"), document().create_element("p")) else {
        return;
    };
    line.set_text_content(Some(sentence));
    let _ = log.append_child(&line);
    if let Some(oldest) = log
        .first_element_child()
        .filter(|_| log.child_element_count() > SPOKEN_LINES)
    {
        oldest.remove();
    }
}

/// Empties the spoken lines, which may tell where a fleet lies.
pub fn hush() {
    if let Some(log) = find("#speech") {
        log.set_text_content(None);
    }
}

/// Milliseconds on a clock that never jumps.
pub fn clock() -> f64 {
    window()
        .performance()
        .map_or(0.0, |performance| performance.now())
}

/// Has the loader say that the game failed to load.
pub fn give_up_loading() {
    let _ = Event::new("loadfailed").and_then(|event| window().dispatch_event(&event));
}
