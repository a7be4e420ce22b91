//! The keys that work anywhere on the page. Help lists them from the same table.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};
use yew::TargetCast;

use super::deck::hand_back;
use super::present::set_presenting;
use crate::platform::{Store, document};
use crate::scene::ViewInput;
use crate::search::Direction;
use crate::state::Shortcut;
use crate::ui::search::ZOOM_STEP;
use crate::ui::widgets::{is_chord, is_used_by_pointer, release_keys};

/// Where keys are for typing, and Undo is the browser's.
const FIELDS: &str = "dialog, input:not([type=range], [type=checkbox]), textarea";

pub struct KeyBinding {
    /// As `KeyboardEvent.key` has them, in lower case.
    keys: &'static [&'static str],
    pub shown: &'static str,
    pub does: &'static str,
    shortcut: Shortcut,
}

const fn key(
    keys: &'static [&'static str],
    shown: &'static str,
    does: &'static str,
    shortcut: Shortcut,
) -> KeyBinding {
    KeyBinding { keys, shown, does, shortcut }
}

pub const SHORTCUTS: &[KeyBinding] = &[
    key(&[" "], "Space", "Run or pause", Shortcut::RunOrPause),
    key(&["arrowright", "pagedown"], "→ PgDn", "Step", Shortcut::Step(Direction::Forward)),
    key(&["arrowleft", "pageup"], "← PgUp", "Back", Shortcut::Step(Direction::Back)),
    key(&["home"], "Home", "Start", Shortcut::Start),
    key(&["end"], "End", "End", Shortcut::End),
    key(&["s"], "S", "Skip branch", Shortcut::SkipBranch),
    key(&["u"], "U", "Up one level", Shortcut::Up),
    key(&["n"], "N", "Next solution", Shortcut::Solution(Direction::Forward)),
    key(&["p"], "P", "Previous solution", Shortcut::Solution(Direction::Back)),
    key(&["]"], "]", "Faster", Shortcut::Faster),
    key(&["["], "[", "Slower", Shortcut::Slower),
    key(&["+", "="], "+", "Zoom in", Shortcut::Camera(ViewInput::Zoom(ZOOM_STEP, None))),
    key(&["-"], "−", "Zoom out", Shortcut::Camera(ViewInput::Zoom(1.0 / ZOOM_STEP, None))),
    key(&["0"], "0", "Fit", Shortcut::Camera(ViewInput::Fit)),
    key(&["f"], "F", "Follow", Shortcut::Camera(ViewInput::Follow)),
    key(&[".", "b"], ". B", "Blank a presentation", Shortcut::Blank),
    key(&["t"], "T", "Add to talk", Shortcut::AddToTalk),
    key(&["?"], "?", "Help", Shortcut::Help),
];

pub fn listen_for_keys(store: &Store) {
    let store = store.clone();
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        // Autofill sends a `keydown` that is no keyboard event.
        if let Some(event) = event.dyn_ref::<KeyboardEvent>() {
            handle_key(&store, event);
        }
    })
    .forget();
}

fn handle_key(store: &Store, event: &KeyboardEvent) {
    let pressed = event.key().to_ascii_lowercase();
    let is_letter = pressed.len() == 1 && pressed != " ";
    let has_code_up = store.model().is_showing_qr();
    let is_allowed = !is_letter || store.model().has_letter_keys;
    let is_free = is_ours(event, has_code_up) && is_allowed;
    let is_presenting = store.model().settings.display.is_presenting;
    match pressed.as_str() {
        // Remotes have a button that sends F5 and Escape in turn.
        "f5" if is_presenting => {
            event.prevent_default();
            set_presenting(store, true);
        }
        "escape" if has_code_up => event.prevent_default(),
        "q" if is_presenting && is_free => set_presenting(store, false),
        key => {
            let bound = SHORTCUTS.iter().find(|binding| is_free && binding.keys.contains(&key));
            let history = history_key(event).filter(|_| !is_within(event, FIELDS));
            if let Some(shortcut) = history.or(bound.map(|binding| binding.shortcut)) {
                take_shortcut(store, event, shortcut);
            }
        }
    }
}

fn take_shortcut(store: &Store, event: &KeyboardEvent, shortcut: Shortcut) {
    let Some(action) = store.model().action_for(shortcut) else { return };
    event.prevent_default();
    event.target_dyn_into::<Element>().iter().for_each(release_keys);
    // A key that is held down stops at the end, and does not race on through the slides.
    let way_out = store.model().way_out(shortcut).filter(|_| !event.repeat());
    match way_out {
        Some(direction) => hand_back(direction),
        None => store.dispatch(action),
    }
}

fn is_within(event: &KeyboardEvent, selector: &str) -> bool {
    event.target_dyn_into::<Element>().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

fn history_key(event: &KeyboardEvent) -> Option<Shortcut> {
    match (event.ctrl_key() || event.meta_key(), event.key().as_str(), event.shift_key()) {
        (true, "z" | "Z", false) => Some(Shortcut::Undo),
        (true, "z" | "Z" | "y" | "Y", _) => Some(Shortcut::Redo),
        _ => None,
    }
}

/// Whether the key is free to be a shortcut: neither the focused control nor the browser needs it.
fn is_ours(event: &KeyboardEvent, has_code_up: bool) -> bool {
    let target = event.target_dyn_into::<Element>();
    let is_in = |selector| is_within(event, selector);
    let claimants = match event.key().as_str() {
        "PageDown" | "PageUp" if has_code_up => "textarea",
        _ if has_code_up => "input:not([readonly])",
        // The number field in the presenter's tools takes only digits, so other keys stay shortcuts.
        key if is_in(".present-tools input") && key.parse::<u8>().is_err() => "dialog",
        // A remote must work wherever the focus happens to be.
        "PageDown" | "PageUp" => "dialog, textarea",
        // A control that got the focus from a click takes no keys, unless it is a field for typing.
        _ if target.as_ref().is_some_and(is_used_by_pointer) => FIELDS,
        " " => "dialog, input:not([type=range]), select, textarea, button, summary",
        _ => "dialog, input:not([type=range], [type=checkbox]), select, textarea",
    };
    !(is_in(claimants) || is_chord(event) || event.default_prevented())
}
