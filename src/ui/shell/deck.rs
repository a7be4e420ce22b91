//! Gives the keys back to the slide deck, or other page, that frames this one.

use serde_json::json;

use crate::platform::window;
use crate::search::Direction;

pub fn hand_back(direction: Direction) {
    let Ok(Some(parent)) = window().parent() else { return };
    let (way, method) = match direction {
        Direction::Forward => ("forward", "next"),
        Direction::Back => ("back", "prev"),
    };
    if let Ok(message) = js_sys::JSON::parse(&json!({ "queenwalk": "leave", "direction": way }).to_string()) {
        let _ = parent.post_message(&message, "*");
    }
    // reveal.js takes its orders as JSON text, with no code on the deck's side.
    let _ = parent.post_message(&json!({ "method": method, "args": [] }).to_string().into(), "*");
    let _ = parent.focus();
}
