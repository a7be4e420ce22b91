//! The keys that work anywhere on the page. Help lists them from the same table.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};
use yew::TargetCast;

use super::present::set_presenting;
use crate::figure::view_input::ViewInput;
use crate::platform::{Store, document};
use crate::search::Direction;
use crate::state::Shortcut;
use crate::ui::search::ZOOM_STEP;
use crate::ui::widgets::is_chord;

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
    key(&[".", "b"], ". B", "Blank the screen", Shortcut::Blank),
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
    if handle_remote(store, event) {
        return;
    }
    let pressed = event.key().to_ascii_lowercase();
    let bound = SHORTCUTS.iter().find(|binding| binding.keys.contains(&pressed.as_str()) && is_ours(event));
    let shortcut = history_key(event).or(bound.map(|binding| binding.shortcut));
    if let Some(action) = shortcut.and_then(|shortcut| store.model().action_for(shortcut)) {
        event.prevent_default();
        store.dispatch(action);
    }
}

/// Remotes have a button that sends F5 and Escape in turn. Says whether the key is dealt with.
fn handle_remote(store: &Store, event: &KeyboardEvent) -> bool {
    let model = store.model();
    let is_presenting = model.settings.display.is_presenting && model.dialogs.open.is_none();
    match event.key().as_str() {
        "F5" if is_presenting => {
            event.prevent_default();
            set_presenting(store, true);
        }
        "q" | "Q" if is_presenting => set_presenting(store, false),
        "F5" => store.flush_address(),
        "r" if event.ctrl_key() || event.meta_key() => store.flush_address(),
        _ => return false,
    }
    true
}

fn history_key(event: &KeyboardEvent) -> Option<Shortcut> {
    match (event.ctrl_key() || event.meta_key(), event.key().as_str(), event.shift_key()) {
        (true, "z" | "Z", false) => Some(Shortcut::Undo),
        (true, "z" | "Z" | "y" | "Y", _) => Some(Shortcut::Redo),
        _ => None,
    }
}

/// Whether no control, and not the browser, has a better claim to the key.
fn is_ours(event: &KeyboardEvent) -> bool {
    let claimants = match event.key().as_str() {
        // A remote must work wherever the focus happens to be.
        "PageDown" | "PageUp" => "dialog, textarea",
        " " => "dialog, input:not([type=range]), select, textarea, button, summary",
        _ => "dialog, input:not([type=range], [type=checkbox]), select, textarea",
    };
    let is_claimed = event
        .target_dyn_into::<Element>()
        .is_some_and(|target| matches!(target.closest(claimants), Ok(Some(_))));
    !(is_claimed || is_chord(event) || event.default_prevented())
}
