//! What the pointer last pressed, so that a double click does no harm and a used control keeps no keys.

use std::cell::{Cell, RefCell};

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::platform::document;

const CONTROLS: &str = "button, a, summary, label, select, input";
/// The one rule for quick presses: a second press is dropped only if it comes within this time and lands on
/// something new. Nobody reads a new control so soon, and a control that is pressed twice always counts twice.
const DOUBLE_CLICK_MS: f64 = 200.0;

/// A control, and what it said when it was pressed.
type Meaning = (Element, Option<String>);

thread_local! {
    /// The control that the pointer last used, until Tab is pressed.
    static USED: RefCell<Option<Element>> = const { RefCell::new(None) };
    static IS_STRAY: Cell<bool> = const { Cell::new(false) };
}

pub fn watch_presses() {
    listen("pointerdown", |event| {
        IS_STRAY.set(false);
        // A dialog gives the focus back to the control that opened it.
        if around(event, "dialog").is_none() {
            USED.set(around(event, "details.menu").or_else(|| around(event, CONTROLS)));
        }
    });
    listen("keydown", |event| {
        let is_tab = event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Tab");
        if is_tab && around(event, "dialog").is_none() {
            USED.set(None);
        }
    });
    let mut counted: (Option<Meaning>, f64) = (None, 0.0);
    listen("mousedown", move |event| {
        let meaning = around(event, CONTROLS).map(|control| (control.clone(), control.text_content()));
        let is_repeat = clicks(event) > 1 && event.time_stamp() - counted.1 < DOUBLE_CLICK_MS;
        IS_STRAY.set(is_repeat && (meaning.is_none() || meaning != counted.0));
        if !is_stray_click() {
            counted = (meaning, event.time_stamp());
        } else if meaning.is_some() {
            event.prevent_default();
        }
    });
    listen("click", |event| {
        if is_stray_click() && clicks(event) > 0 {
            event.prevent_default();
            event.stop_propagation();
        }
    });
}

/// Whether this press is the rest of a double click, and not on the same control with the same words.
pub fn is_stray_click() -> bool {
    IS_STRAY.get()
}

/// Whether the control has the focus only because the pointer used it.
pub fn is_used_by_pointer(control: &Element) -> bool {
    USED.with_borrow(|used| used.as_ref().is_some_and(|used| used.contains(Some(control))))
}

/// Takes the focus from a control that the pointer used, so that the keys drive the search again.
pub fn release_keys(control: &Element) {
    if is_used_by_pointer(control) {
        let _ = control.unchecked_ref::<HtmlElement>().blur();
    }
}

/// Hears an event before any control does.
fn listen(kind: &'static str, on_event: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&document(), kind, options, on_event).forget();
}

fn around(event: &Event, selector: &str) -> Option<Element> {
    event.target_dyn_into::<Element>()?.closest(selector).ok()?
}

fn clicks(event: &Event) -> i32 {
    event.unchecked_ref::<MouseEvent>().detail()
}
