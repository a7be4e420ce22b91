//! What the frame round the page may forbid. A browser refuses in silence, so the page has to say it.

use std::cell::OnceCell;

use js_sys::Reflect;

use super::{Store, document, window};
use crate::state::{Action, Notice};

thread_local! {
    static STORE: OnceCell<Store> = const { OnceCell::new() };
}

pub(super) fn report_to(store: Store) {
    STORE.with(|cell| drop(cell.set(store)));
}

/// Any sandbox, whatever it allows, forbids setting `document.domain`.
fn is_sandboxed(store: &Store) -> bool {
    let key = "domain".into();
    store.model().device.is_framed
        && Reflect::get(&document(), &key).and_then(|own| Reflect::set(&document(), &key, &own)).is_err()
}

/// Says what a sandboxed frame may just have refused. `doubt` begins the message.
pub(super) fn warn_if_sandboxed(doubt: &str) {
    if STORE.with(|store| store.get().is_some_and(is_sandboxed)) {
        tell(&format!("{doubt}, the site that shows this page forbids it."));
    }
}

fn tell(refusal: &str) {
    let Some(store) = STORE.with(|store| store.get().cloned()) else { return };
    let address = store.link();
    let advice = if address.starts_with("http") {
        format!(" Open this address in a new tab: {address}")
    } else {
        String::new()
    };
    // A download can begin while the model is being updated.
    let notice = Notice::new(Notice::FRAME, refusal.to_owned() + &advice);
    wasm_bindgen_futures::spawn_local(async move { store.dispatch(Action::Notify(notice)) });
}

pub fn print() {
    let _ = window().print();
    warn_if_sandboxed("If nothing opens to print");
}

pub fn open_tab(address: &str) {
    match window().open_with_url(address) {
        Ok(Some(tab)) => drop(tab.set_opener(&wasm_bindgen::JsValue::NULL)),
        _ => tell("A new tab cannot be opened from here."),
    }
}

pub fn fill_screen() {
    if document().fullscreen_enabled() {
        let _ = document().document_element().map(|root| root.request_fullscreen());
    } else if STORE.with(|store| store.get().is_some_and(|store| store.model().device.is_framed)) {
        tell("The site that shows this page forbids full screen.");
    }
}
