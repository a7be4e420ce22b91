//! What the browser keeps between visits. Storage may be missing, full or forbidden, and that costs only
//! the stored value.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use super::window;

/// Part of every key. A value whose format changes gets a new version, and a migration from the old.
const PREFIX: &str = "queenwalk.v1.";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn load(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

/// Says whether the value was kept.
pub fn save(key: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&format!("{PREFIX}{key}"), value).is_ok())
}

pub fn remove(key: &str) {
    let _ = storage().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
}

/// Reports each key that another tab changes, with its new value.
pub fn watch(on_change: impl Fn(String, Option<String>) + 'static) {
    EventListener::new(&window(), "storage", move |event| {
        let event: &StorageEvent = event.unchecked_ref();
        if let Some(key) = event.key().as_deref().and_then(|key| key.strip_prefix(PREFIX)) {
            on_change(key.to_owned(), event.new_value());
        }
    })
    .forget();
}
