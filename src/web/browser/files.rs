//! Ways out of the page and into it: files and the clipboard.

use gloo::{
    timers::callback::Timeout,
    utils::{document, window},
};
use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FileReader, HtmlDocument, HtmlElement, ShareData, Url};

use super::{either, navigator_has};

/// Long enough for any browser to have started the download.
const DOWNLOAD_GRACE_MS: u32 = 60_000;

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    Timeout::new(DOWNLOAD_GRACE_MS, move || {
        drop(Url::revoke_object_url(&url))
    })
    .forget();
    Ok(())
}

/// The browser decodes it: as UTF-8, or as its byte order mark says.
pub async fn read_text(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    reader.read_as_text(file).ok()?;
    let reading = either(|done, failed| {
        reader.set_onload(Some(done));
        reader.set_onerror(Some(failed));
    });
    reading.await.ok()?;
    reader.result().ok()?.as_string()
}

/// Copies an element's text, and says whether that worked. The text is left selected either way.
pub async fn copy(element: &HtmlElement) -> bool {
    if let Ok(Some(selection)) = window().get_selection() {
        let _ = selection.select_all_children(element);
    }
    let navigator = window().navigator();
    // Plain http has no clipboard object, but still has the older command.
    if navigator_has("clipboard") {
        let text = element.text_content().unwrap_or_default();
        if JsFuture::from(navigator.clipboard().write_text(&text))
            .await
            .is_ok()
        {
            return true;
        }
    }
    document()
        .unchecked_into::<HtmlDocument>()
        .exec_command("copy")
        == Ok(true)
}

pub fn can_share() -> bool {
    Reflect::has(&window().navigator(), &"share".into()) == Ok(true)
}

/// Opens the device's share sheet, and says whether it did. The player may close it again.
pub async fn share(url: String, words: Option<&str>, picture: Option<File>) -> bool {
    let (navigator, mut data) = (window().navigator(), ShareData::new());
    let takes_files = Reflect::has(&navigator, &"canShare".into()) == Ok(true);
    if let Some(picture) = picture.filter(|_| takes_files) {
        data.set_files(&Array::of1(&picture));
        if !navigator.can_share_with_data(&data) {
            data = ShareData::new();
        }
    }
    data.set_url(&url);
    words.inspect(|words| data.set_text(words));
    match JsFuture::from(navigator.share_with_data(&data)).await {
        Ok(_) => true,
        Err(error) => error.unchecked_into::<js_sys::Error>().name() == "AbortError",
    }
}
