//! A browser picks the address to reload before it tells the page, so what the page writes then comes too
//! late. The page therefore also leaves its last link with the tab.

use web_sys::Storage;

use super::window;

const KEY: &str = "queenwalk.v1.farewell";

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// Notes that the page stood at `link` while the address bar still said `address`.
pub fn leave(address: &str, link: &str) {
    let _ = storage().map(|storage| storage.set_item(KEY, &format!("{address}\n{link}")));
}

pub fn forget() {
    let _ = storage().map(|storage| storage.remove_item(KEY));
}

/// The link that was left at this address, if the visitor has come back by reload or by Back.
pub fn link_left_at(address: &str) -> Option<String> {
    let note = storage()?.get_item(KEY).ok()??;
    let (left_at, link) = note.split_once('\n')?;
    let navigation = window().performance()?.get_entries_by_type("navigation").get(0);
    let kind = js_sys::Reflect::get(&navigation, &"type".into()).ok()?;
    (left_at == address && kind != "navigate").then(|| link.to_owned())
}
