use yew::prelude::*;

use crate::platform::Store;
use crate::state::{Action, Settings, Shared};

/// What every control is given: the settings, and the store to send actions to. A component takes the
/// state that it draws as further props, and so is drawn again only when one of them changes.
#[derive(Clone, PartialEq)]
pub struct Page {
    pub settings: Shared<Settings>,
    pub store: Store,
}

impl Page {
    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.on(move |_| action.clone())
    }

    pub fn on<T: 'static>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        let store = self.store.clone();
        Callback::from(move |value| store.dispatch(action(value)))
    }

    /// Changes one setting, among those that hold when the value arrives.
    pub fn set<T: 'static>(&self, change: fn(&mut Settings, T)) -> Callback<T> {
        let store = self.store.clone();
        self.on(move |value| store.model().settings.changed(|settings| change(settings, value)))
    }
}
