//! Gives the keys back to the slide deck, or other page, that frames this one.

use crate::platform::window;
use crate::search::Direction;

pub fn hand_back(direction: Direction) {
    let Ok(Some(parent)) = window().parent() else { return };
    let (way, method) = match direction {
        Direction::Forward => ("forward", "next"),
        Direction::Back => ("back", "prev"),
    };
    if let Ok(message) = js_sys::JSON::parse(&format!(r#"{{"queenwalk":"leave","direction":"{way}"}}"#)) {
        let _ = parent.post_message(&message, "*");
    }
    // reveal.js takes its orders as JSON text, with no code on the deck's side.
    let _ = parent.post_message(&format!(r#"{{"method":"{method}","args":[]}}"#).into(), "*");
    let _ = parent.focus();
}
