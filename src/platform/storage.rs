//! What the browser keeps between visits. Storage may be missing, full or forbidden, and that costs only
//! the stored value.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use super::{document, window};

/// Part of every key. A value whose format changes gets a new version, and a migration from the old.
const PREFIX: &str = "queenwalk.v1.";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn load(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

/// `None` removes the key. Says whether it worked.
pub fn save(key: &str, value: Option<&str>) -> bool {
    let (Some(storage), key) = (storage(), format!("{PREFIX}{key}")) else { return false };
    value.map_or_else(|| storage.remove_item(&key), |value| storage.set_item(&key, value)).is_ok()
}

/// Reports each key that another tab may have changed.
pub fn watch(on_change: impl Fn(String) + Clone + 'static) {
    let report = move |key: Option<String>| {
        if let Some(key) = key.as_deref().and_then(|key| key.strip_prefix(PREFIX)) {
            on_change(key.to_owned());
        }
    };
    let report_one = report.clone();
    EventListener::new(&window(), "storage", move |event| {
        report_one(event.unchecked_ref::<StorageEvent>().key())
    })
    .forget();
    // A page that the browser had frozen has missed those events.
    EventListener::new(&document(), "visibilitychange", move |_| {
        let Some(storage) = storage() else { return };
        let keys = (0..storage.length().unwrap_or(0))
            .map(|index| storage.key(index).ok().flatten())
            .collect::<Vec<_>>();
        keys.into_iter().for_each(&report);
    })
    .forget();
}
