//! What the browser keeps between visits. Storage may be missing, full or forbidden, and that costs only
//! the stored value.

use web_sys::Storage;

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
