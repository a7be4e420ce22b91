//! The keys that work anywhere on the page. Help lists them from the same table.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};
use yew::TargetCast;

use super::present::set_presenting;
use crate::browser::{Store, document};
use crate::search::{Direction, Stride};
use crate::state::{Action, Choice, Dialog, Edit, Look, Model, Move, Player, Side, Speed, Target};
use crate::ui::parts::is_chord;
use crate::ui::search::ZOOM_STEP;

pub struct Shortcut {
    /// As `KeyboardEvent.key` has them, in lower case.
    keys: &'static [&'static str],
    pub shown: &'static str,
    pub does: &'static str,
    action: fn(&Model) -> Action,
}

const fn key(
    keys: &'static [&'static str],
    shown: &'static str,
    does: &'static str,
    action: fn(&Model) -> Action,
) -> Shortcut {
    Shortcut { keys, shown, does, action }
}

pub const SHORTCUTS: &[Shortcut] = &[
    key(&[" "], "Space", "Run or pause", |model| if model.is_busy() { Action::Pause } else { Action::Run }),
    key(&["arrowright", "pagedown"], "→ PgDn", "Step", |_| Action::Move(Move::Once(Direction::Forward))),
    key(&["arrowleft", "pageup"], "← PgUp", "Back", |_| Action::Move(Move::Once(Direction::Back))),
    key(&["home"], "Home", "Start", |_| Action::Move(Move::To(Player::START))),
    key(&["end"], "End", "End", |_| Action::Move(Move::To(Target::End))),
    key(&["s"], "S", "Skip branch", |_| Action::Move(Move::SkipBranch)),
    key(&["u"], "U", "Up one level", |_| Action::Move(Move::Up)),
    key(&["n"], "N", "Next solution", |_| Action::Move(Move::By(Direction::Forward, Stride::Solution, 1))),
    key(&["p"], "P", "Previous solution", |_| Action::Move(Move::By(Direction::Back, Stride::Solution, 1))),
    key(&["]"], "]", "Faster", |model| change_speed(model, 1)),
    key(&["["], "[", "Slower", |model| change_speed(model, -1)),
    key(&["+", "="], "+", "Zoom in", |_| Action::Look(Side::Own, Look::Zoom(ZOOM_STEP, None))),
    key(&["-"], "−", "Zoom out", |_| Action::Look(Side::Own, Look::Zoom(1.0 / ZOOM_STEP, None))),
    key(&["0"], "0", "Fit", |_| Action::Look(Side::Own, Look::Fit)),
    key(&["f"], "F", "Follow", |_| Action::Look(Side::Own, Look::Follow)),
    key(&[".", "b"], ". B", "Blank the screen", |_| Action::Blank),
    key(&["?"], "?", "Help", |_| Action::Show(Some(Dialog::Help))),
];

fn change_speed(model: &Model, by: isize) -> Action {
    let mut settings = model.settings.clone();
    let index = Speed::ALL.iter().position(|entry| entry.0 == settings.speed).unwrap_or(0);
    settings.speed = Speed::ALL[index.saturating_add_signed(by).min(Speed::ALL.len() - 1)].0;
    Action::Configure(Box::new(settings))
}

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
    if let Some(edit) = history_key(event).filter(|_| store.model().settings.is_by_hand()) {
        event.prevent_default();
        return store.dispatch(Action::Edit(edit));
    }
    if handle_remote(store, event) || !is_ours(event) {
        return;
    }
    let pressed = event.key().to_ascii_lowercase();
    let Some(shortcut) = SHORTCUTS.iter().find(|shortcut| shortcut.keys.contains(&pressed.as_str())) else {
        return;
    };
    let action = (shortcut.action)(&store.model());
    if store.model().has_transport() || matches!(action, Action::Show(_) | Action::Blank) {
        event.prevent_default();
        store.dispatch(action);
    } else if let Some(button) = button_for(shortcut) {
        event.prevent_default();
        button.click();
    }
}

/// A view with no search to step keeps its state to itself, so a key presses the button that names it.
fn button_for(shortcut: &Shortcut) -> Option<HtmlElement> {
    let name = shortcut.shown.split(' ').next()?;
    Some(document().query_selector(&format!("main [data-key~='{name}']")).ok()??.unchecked_into())
}

/// Remotes have a button that sends F5 and Escape in turn. Says whether the key is dealt with.
fn handle_remote(store: &Store, event: &KeyboardEvent) -> bool {
    let model = store.model();
    let is_presenting = model.settings.audience.is_presenting && model.dialog.is_none();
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

fn history_key(event: &KeyboardEvent) -> Option<Edit> {
    match (event.ctrl_key() || event.meta_key(), event.key().as_str(), event.shift_key()) {
        (true, "z" | "Z", false) => Some(Edit::Undo),
        (true, "z" | "Z" | "y" | "Y", _) => Some(Edit::Redo),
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
