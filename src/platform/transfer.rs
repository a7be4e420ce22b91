//! Getting text out of the page: the clipboard, and files.

use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlAnchorElement;

use super::{document, embedding, window};

/// Says whether it worked. Plain HTTP has no clipboard, so callers also show the text.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

pub fn download(name: &str, content: Blob) {
    /// Long enough for the browser to have begun reading the file.
    const KEEP_MS: u32 = 60_000;
    let address = ObjectUrl::from(content);
    let anchor: HtmlAnchorElement = document().create_element("a").unwrap_throw().unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    embedding::warn_if_sandboxed("If no file is saved");
    Timeout::new(KEEP_MS, move || drop(address)).forget();
}
