//! Holds the model, and after each action brings the world in line with it.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use super::address::Address;
use super::device::device;
use super::frames::Frames;
use super::pool::{Pool, Ticket};
use super::script::Script;
use super::{crash, embedding, now, script, storage, transfer};
use crate::choice::Choice;
use crate::jobs::Job;
use crate::state::kept::StorageWrite;
use crate::state::{Action, Effect, Link, Model};

const LONG_UPDATE_MS: f64 = 16.0;

#[derive(Clone)]
pub struct Store(Rc<Parts>);

pub struct Parts {
    model: RefCell<Rc<Model>>,
    redraw: RefCell<Option<Box<dyn Fn()>>>,
    /// Whether the model has changed, and its drawing is left to a later task or frame.
    pub(super) owes_drawing: Cell<bool>,
    pub(super) pool: Rc<Pool>,
    /// The jobs that the pool has been given.
    pub(super) tickets: RefCell<Vec<(Rc<Job>, Ticket)>>,
    pub(super) frames: Frames,
    pub(super) address: Address,
    pub(super) script: Script,
}

impl Store {
    /// Opens the link in the address bar.
    pub fn start() -> Self {
        crash::report_panics();
        let mut model = Model::new(device(), &storage::load);
        model.dialogs.page_address = super::page_address();
        let store = Self(Rc::new(Parts {
            pool: Pool::new(model.device.workers),
            model: Rc::new(model).into(),
            redraw: RefCell::default(),
            owes_drawing: Cell::new(false),
            tickets: RefCell::default(),
            frames: Frames::default(),
            address: Address::default(),
            script: Script::default(),
        }));
        store.show_theme();
        store.watch_address();
        let watcher = store.clone();
        storage::watch(move |key| watcher.take_up(key));
        embedding::report_to(store.clone());
        store
    }

    /// Sets the function that redraws the page, and installs `window.queenwalk`. Call it after the first drawing.
    pub fn connect(&self, redraw: impl Fn() + 'static) {
        // A frame or an answer may have changed the model since the first drawing.
        redraw();
        self.redraw.replace(Some(Box::new(redraw)));
        script::offer(self);
    }

    pub fn redraw(&self) {
        self.owes_drawing.set(false);
        if let Some(redraw) = &*self.redraw.borrow() {
            redraw();
        }
    }

    pub fn model(&self) -> Rc<Model> {
        self.model.borrow().clone()
    }

    pub fn dispatch(&self, action: Action) {
        match action {
            // Answers come many to a embedding, and one drawing does for all of them.
            Action::Answered(_) => self.apply(action, true),
            _ => self.navigate(action, false),
        }
    }

    /// Opens a link as a new entry of the history.
    pub fn open_example(&self, link: Link) {
        self.navigate(Action::Open(link.into()), true);
    }

    pub(super) fn apply(&self, action: Action, may_draw_later: bool) {
        let (theme, began) = (self.model().theme, now());
        self.update(action);
        self.hand_out_jobs();

        let model = self.model();
        if model.theme != theme {
            self.show_theme();
        }
        let is_ongoing = model.is_running() || !self.tickets.borrow().is_empty();
        let may_wait = may_draw_later && is_ongoing && !self.script.has_answer_for_mover(&model);
        self.owes_drawing.set(true);
        if may_wait || model.wants_frames() {
            self.request_frame();
        }
        if !may_wait {
            if now() - began > LONG_UPDATE_MS {
                // The browser can take input between a long update and its drawing.
                let store = self.clone();
                Timeout::new(0, move || store.redraw()).forget();
            } else {
                self.redraw();
            }
            let link = model.link();
            crash::remember(link.clone());
            self.follow_with_address(link);
            self.answer_mover();
        }
    }

    /// Reads the key afresh, as an event can be older than this tab's own last write.
    fn take_up(&self, key: String) {
        let stored = storage::load(&key);
        self.apply(Action::StoredElsewhere(key, stored), false);
    }

    fn update(&self, action: Action) {
        let effects = Rc::make_mut(&mut self.model.borrow_mut()).update(action);
        for effect in effects {
            match effect {
                Effect::Store { key, value } => _ = storage::save(&key, value.as_deref()),
                Effect::Keep(StorageWrite { key, seen, value }) => {
                    let stored = storage::load(&key);
                    self.update(if stored.as_deref() == seen.as_deref() {
                        let is_kept = storage::save(&key, value.as_deref());
                        Action::Stored(key, is_kept)
                    } else {
                        Action::StoredElsewhere(key, stored)
                    });
                }
                Effect::RunProgram(program) => self.run_program(program),
                Effect::Download { name, content } => {
                    transfer::download(&name, web_sys::Blob::from(content.0).into())
                }
            }
        }
    }

    /// The style sheets read the theme from the root element.
    fn show_theme(&self) {
        let _ = gloo_utils::document_element().set_attribute("data-theme", self.model().theme.word());
    }
}

impl Deref for Store {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
