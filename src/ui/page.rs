use yew::prelude::*;

use crate::jobs::JobError;
use crate::platform::Store;
use crate::state::{Action, Settings, Shared};

/// What every control is given: the settings, and the store to send actions to. A component takes the
/// state that it draws as further props, and so is drawn again only when one of them changes.
///
/// Drawing can lag behind the model. So a handler sends what the user did, such as "one more", and never a
/// value that was worked out when it was drawn.
#[derive(Clone, PartialEq)]
pub struct Page {
    pub settings: Shared<Settings>,
    pub worker_error: Option<JobError>,
    /// A notice that an open dialog would cover.
    pub dialog_notice: Option<String>,
    /// Charts are drawn for the window, so a change of this draws everything again.
    pub is_small: bool,
    pub store: Store,
}

type Change<T> = Box<dyn Fn(&mut Settings, T)>;

impl Page {
    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.on(move |_| action.clone())
    }

    pub fn on<T: 'static>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        self.on_boxed(Box::new(action))
    }

    /// Boxed, so that the page holds this code once for each kind of event, and not once for each control.
    fn on_boxed<T: 'static>(&self, action: Box<dyn Fn(T) -> Action>) -> Callback<T> {
        let store = self.store.clone();
        Callback::from(move |value| store.dispatch(action(value)))
    }

    /// Changes the settings that hold when the value arrives.
    pub fn set<T: 'static>(&self, change: impl Fn(&mut Settings, T) + 'static) -> Callback<T> {
        self.set_boxed(Box::new(change))
    }

    fn set_boxed<T: 'static>(&self, change: Change<T>) -> Callback<T> {
        let store = self.store.clone();
        self.on(move |value| store.model().changed(|settings| change(settings, value)))
    }
}
