use std::rc::Rc;

use yew::prelude::*;

use crate::browser::Store;
use crate::state::{Action, Model, Settings};

/// What every part of the page is given: the model to draw, and the store to send actions to.
#[derive(Clone)]
pub struct Page {
    pub model: Rc<Model>,
    pub store: Store,
}

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub page: Page,
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.model, &other.model)
    }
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
        self.on(move |value| {
            let mut settings = store.model().settings.clone();
            change(&mut settings, value);
            Action::Configure(Box::new(settings))
        })
    }
}
