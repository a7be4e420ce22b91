//! Keeps the address bar and the state in step, both ways.

use std::cell::{Cell, RefCell};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::{Store, window};
use crate::state::link::site::with_fragment;
use crate::state::{Action, link};

/// Safari throws after 100 quick calls of `replaceState`.
const REST_MS: u32 = 500;

#[derive(Default)]
pub struct Address {
    is_resting: Cell<bool>,
    /// The address as we last read or wrote it.
    known: RefCell<String>,
}

fn current() -> String {
    window().location().href().unwrap_or_default()
}

/// The page's own address, with no query or fragment.
pub fn page_address() -> String {
    current().split(['?', '#']).next().unwrap_or_default().to_owned()
}

impl Store {
    /// The full address of this moment. It is built from the state, as the address bar may lag.
    pub(super) fn link(&self) -> String {
        with_fragment(&page_address(), &self.model().link())
    }

    pub(super) fn watch_address(&self) {
        self.open_address();
        let store = self.clone();
        EventListener::new(&window(), "hashchange", move |_| store.open_address()).forget();
    }

    fn open_address(&self) {
        let address = current();
        self.address.known.replace(address.clone());
        self.dispatch(Action::Open(address[page_address().len()..].to_owned()));
    }

    /// Brings the address bar up to date at once, as the page is about to be loaded again.
    pub fn flush_address(&self) {
        self.address.is_resting.set(false);
        self.follow_with_address();
    }

    pub(super) fn follow_with_address(&self) {
        // An address that we do not know was just entered, and its `hashchange` is on the way.
        if self.address.is_resting.get() || *self.address.known.borrow() != current() {
            return;
        }
        // Our own keys move from the query to the fragment. Others may matter to the host.
        let query = window().location().search().unwrap_or_default();
        let foreign: Vec<&str> =
            query.split(['?', '&']).filter(|pair| !pair.is_empty() && !link::is_setting(pair)).collect();
        let page = if foreign.is_empty() {
            page_address()
        } else {
            format!("{}?{}", page_address(), foreign.join("&"))
        };
        let wanted = with_fragment(&page, &self.model().link());
        if wanted == current() {
            return;
        }
        // A sandboxed frame may refuse, and then has no address bar to keep up either.
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&wanted)));
        self.address.known.replace(current());
        self.address.is_resting.set(true);
        let store = self.clone();
        Timeout::new(REST_MS, move || {
            store.address.is_resting.set(false);
            store.follow_with_address();
        })
        .forget();
    }
}
