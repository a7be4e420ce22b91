//! Keeps the address bar, the history and the state in step.

use std::cell::RefCell;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::{Store, document, last_link, window};
use crate::state::Link;
use crate::state::dialogs::DialogAction;
use crate::state::link::site::with_fragment;
use crate::state::{Action, link};

/// How long a link must stay the same before it is written, as browsers list every address in their history.
const REST_MS: u32 = 400;

#[derive(Default)]
pub struct Address {
    /// The link that is waiting to be written, and the timer that will write it.
    resting: RefCell<Option<(Link, Timeout)>>,
    /// The address as we last read or wrote it.
    known: RefCell<String>,
}

#[derive(Clone, Copy)]
enum Entry {
    Same,
    New,
}

fn current() -> String {
    window().location().href().unwrap_or_default()
}

/// The page's own address, with no query or fragment.
pub fn page_address() -> String {
    current().split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Our own keys move from the query to the fragment. Others may matter to the host.
fn address_of(link: &str) -> String {
    let query = window().location().search().unwrap_or_default();
    let foreign: Vec<&str> =
        query.split(['?', '&']).filter(|pair| !pair.is_empty() && !link::is_setting(pair)).collect();
    let page =
        if foreign.is_empty() { page_address() } else { format!("{}?{}", page_address(), foreign.join("&")) };
    with_fragment(&page, link)
}

impl Store {
    /// The full address of this moment. It is built from the state, as the address bar may lag.
    pub(super) fn link(&self) -> String {
        with_fragment(&page_address(), &self.model().link().to_string())
    }

    pub(super) fn watch_address(&self) {
        self.open_address(last_link::link_left_at(&current()));
        let store = self.clone();
        EventListener::new(&window(), "hashchange", move |_| {
            // Closes any dialog, as it belongs to the page that is being left.
            store.apply(Action::Dialog(DialogAction::Close), true);
            store.open_address(None);
        })
        .forget();
        // The window loses the focus when the user reaches for the address bar.
        for (target, kind) in
            [(&*window(), "blur"), (&*window(), "pagehide"), (&**document(), "visibilitychange")]
        {
            let store = self.clone();
            EventListener::new(target, kind, move |_| store.flush_address()).forget();
        }
    }

    fn open_address(&self, newer_link: Option<String>) {
        let address = current();
        last_link::forget();
        self.address.known.replace(address.clone());
        self.address.resting.take();
        let link = newer_link.unwrap_or_else(|| address[page_address().len()..].to_owned());
        self.apply(Action::OpenAddress(link), false);
    }

    /// Applies an action that may lead to another page. The old history entry is first updated to its last link.
    pub(super) fn navigate(&self, action: Action, is_example: bool) {
        let (old_settings, old_link) = (self.model().page_link().settings, self.model().link());
        self.apply(action, false);
        if self.model().makes_history_entry(&old_settings, is_example) {
            self.write_address(&old_link.to_string(), Entry::Same);
            self.write_address(&self.model().link().to_string(), Entry::New);
        }
    }

    /// Writes the address once `link` has stayed the same for `REST_MS`. Nothing is written during a run.
    pub(super) fn follow_with_address(&self, link: Link) {
        let mut resting = self.address.resting.borrow_mut();
        if self.model().is_running() {
            *resting = None;
        } else if resting.as_ref().is_none_or(|(awaited, _)| *awaited != link) {
            let store = self.clone();
            // A reload may have picked its address already, so this write leaves the last link too.
            let write = move || store.flush_address();
            *resting = Some((link, Timeout::new(REST_MS, write)));
        }
    }

    fn flush_address(&self) {
        let (stale, link) = (current(), self.model().link().to_string());
        if self.write_address(&link, Entry::Same) {
            last_link::leave(&stale, &link);
        }
    }

    /// Says whether there was anything to write.
    fn write_address(&self, link: &str, entry: Entry) -> bool {
        let wanted = address_of(link);
        // An address that we do not know was just entered, and its `hashchange` is on the way.
        if wanted == current() || *self.address.known.borrow() != current() {
            return false;
        }
        // A sandboxed frame may refuse, and then has no address bar to keep up either.
        let _ = window().history().and_then(|history| match entry {
            Entry::Same => history.replace_state_with_url(&JsValue::NULL, "", Some(&wanted)),
            Entry::New => history.push_state_with_url(&JsValue::NULL, "", Some(&wanted)),
        });
        self.address.known.replace(current());
        last_link::forget();
        true
    }
}
