//! Getting text out of the page: the clipboard, and files.

use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

use super::{document, window};

/// Says whether it worked. Plain HTTP has no clipboard, so callers also show the text.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

pub fn text_blob(text: &str, media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(
        &js_sys::Array::of1(&js_sys::Uint8Array::from(text.as_bytes())),
        &options,
    )
}

pub fn download(name: &str, content: &Blob) -> Result<(), JsValue> {
    /// Long enough for the browser to have begun reading the file.
    const KEEP_MS: u32 = 60_000;
    let address = Url::create_object_url_with_blob(content)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(KEEP_MS, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}
