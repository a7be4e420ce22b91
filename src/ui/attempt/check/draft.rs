//! The user's text and choices. They live outside the component, so that they outlast a change of view.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::list::Filter;
use crate::check::{Overrides, Request, TEXT_LIMIT, TOO_LONG};

/// Laying out more bytes than this in a text box would freeze the page.
pub const MOST_SHOWN: usize = 30_000;
const TYPING_PAUSE_MS: u32 = 250;

#[derive(Clone, Default)]
pub struct Draft {
    pub text: Rc<String>,
    /// Whether the box shows only the start. Never so for text from the box itself, or its next edit
    /// would replace the whole with the start.
    pub is_held: bool,
    /// The text as it was at the last pause in typing.
    settled: Rc<String>,
    pause: Option<Rc<Timeout>>,
    pub overrides: Overrides,
    /// Why the last paste or file was not taken.
    pub trouble: Option<String>,
    /// The index of the board that is shown large. Until the user picks, it is the first wrong one.
    pub chosen: Option<usize>,
    pub filter: Filter,
    /// The page of the list, from 0.
    pub sheet: usize,
}

thread_local! {
    static DRAFT: RefCell<Draft> = RefCell::default();
    /// Draws whichever component shows the draft now; a file may arrive after a change of view.
    static REDRAW: RefCell<Option<UseForceUpdateHandle>> = const { RefCell::new(None) };
}

impl Draft {
    pub fn request(&self) -> Option<Request> {
        let is_blank = self.settled.trim_start().is_empty();
        (!is_blank).then(|| Request { text: self.settled.clone(), overrides: self.overrides })
    }

    /// Starts afresh with a whole new text, or says why not.
    pub fn replace(&mut self, text: Result<String, String>) {
        match text {
            Ok(text) if text.len() > TEXT_LIMIT => self.trouble = Some(TOO_LONG.to_owned()),
            Ok(text) => {
                let text = Rc::new(text);
                *self =
                    Self { is_held: text.len() > MOST_SHOWN, settled: text.clone(), text, ..Self::default() };
            }
            Err(trouble) => self.trouble = Some(trouble),
        }
    }

    /// What suited one text may misread the next.
    pub fn forget_choices(&mut self) {
        (self.overrides, self.chosen, self.filter, self.sheet) = Default::default();
    }

    pub fn edit(&mut self, text: String) {
        let settle = || change(|draft| draft.settled = draft.text.clone());
        if text.is_empty() {
            return self.replace(Ok(text));
        }
        (self.text, self.trouble) = (text.into(), None);
        self.pause = Some(Timeout::new(TYPING_PAUSE_MS, settle).into());
    }
}

/// Takes the draft to be drawn, and `redraw` for when it changes.
pub fn watch(redraw: UseForceUpdateHandle) -> Draft {
    REDRAW.set(Some(redraw));
    DRAFT.with_borrow(Draft::clone)
}

pub fn change(change: impl FnOnce(&mut Draft)) {
    DRAFT.with_borrow_mut(change);
    if let Some(redraw) = REDRAW.with_borrow(Option::clone) {
        redraw.force_update();
    }
}

pub fn on<T: 'static>(apply: impl Fn(&mut Draft, T) + 'static) -> Callback<T> {
    Callback::from(move |value| change(|draft| apply(draft, value)))
}
