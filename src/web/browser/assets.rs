//! The files that the page fetches for itself. The build names each by its content and lists them
//! in the page, so a page only ever gets those of its own release.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response};

fn meta(name: &str) -> Option<String> {
    let selector = format!("meta[name={name}]");
    let element = document().query_selector(&selector).ok()??;
    element.get_attribute("content")
}

/// The name of the release that this page belongs to. A development build has none.
pub(super) fn release() -> Option<String> {
    meta("release").filter(|release| release != "development-build")
}

/// Where this release keeps the file of this name, relative to the page.
pub(super) fn address(name: &str) -> Option<String> {
    meta("assets")?.split(' ').find_map(|pair| {
        let (listed, file) = pair.split_once('=')?;
        (listed == name).then(|| format!("./{file}"))
    })
}

/// The text of a file such as `locales/da.json`. None if it cannot be had now.
pub async fn fetch_text(name: &str) -> Option<String> {
    let address = address(name)?;
    let response = match request(&address, RequestCache::Default).await {
        Some(response) => response,
        // The browser may have cached a refusal.
        None => request(&address, RequestCache::Reload).await?,
    };
    JsFuture::from(response.text().ok()?)
        .await
        .ok()?
        .as_string()
}

async fn request(address: &str, cache: RequestCache) -> Option<Response> {
    let options = RequestInit::new();
    options.set_cache(cache);
    let fetching = JsFuture::from(window().fetch_with_str_and_init(address, &options));
    let response: Response = fetching.await.ok()?.dyn_into().ok()?;
    // Some hosts answer for a missing file with the page.
    let kind = response.headers().get("content-type").ok()?;
    (response.ok() && !kind.is_some_and(|kind| kind.contains("text/html"))).then_some(response)
}
