//! What the model needs of each screen. A screen is a view, or one tab of a view.

use std::collections::VecDeque;

use super::{Action, Device, Effect, Notice, Playback, Settings, Shared, Shortcut, TreeViewState};
use crate::figure::view_input::ViewInput;
use crate::jobs::{Job, Reply};

/// The state of one screen. Only the screen on show is called.
pub trait Screen {
    /// The screen has come on show, or the settings have changed.
    fn follow(&mut self, context: &mut Context);

    /// Before the page takes on `new` settings that show this screen, puts back those that go with its work.
    /// `is_entering` says that another screen was on show, and that nothing but the screen is to change.
    fn restore(&self, _old: &Settings, _new: &mut Settings, _is_entering: bool) {}

    /// Takes what another tab has stored. Unlike the other methods, this is called on every screen.
    fn stored_elsewhere(&mut self, _key: &str, _value: &str, _context: &mut Context) {}

    /// Another screen has taken its place.
    fn leave(&mut self) {}

    /// Up to about `most` jobs whose answers are wanted now. Any other job is cancelled.
    fn jobs(&self, _most: usize) -> Vec<Job> {
        Vec::new()
    }

    /// Takes a reply, if its question is still being asked.
    fn accept(&mut self, _reply: &Reply, _context: &mut Context) {}

    fn wants_frames(&self) -> bool {
        false
    }

    fn tick(&mut self, _seconds: f64, _context: &mut Context) {}

    /// The search that links and scripts move here, if the screen has one of its own.
    fn playback(&self) -> Option<&dyn Playback> {
        None
    }

    fn playback_mut(&mut self) -> Option<&mut dyn Playback> {
        None
    }

    fn trees(&self) -> Vec<&TreeViewState> {
        Vec::new()
    }

    /// The screen's trees, brought up to date with its playback.
    fn refresh_trees(&mut self, _settings: &Settings) -> Vec<&mut Shared<TreeViewState>> {
        Vec::new()
    }

    fn view_input(&mut self, _side: Side, _input: ViewInput, _context: &mut Context) {}

    /// What a key does here, apart from the transport and the camera.
    fn shortcut(&self, _shortcut: Shortcut) -> Option<Action> {
        None
    }
}

/// Which picture is meant. Only a race has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Own,
    Rival,
}

/// What a screen may know of the rest of the page, and its ways to affect it.
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub device: Device,
    pub(super) outbox: &'a mut Outbox,
}

#[derive(Clone, Default)]
pub(super) struct Outbox {
    pub actions: VecDeque<Action>,
    pub effects: Vec<Effect>,
}

impl Context<'_> {
    /// Has the model take another action after this one.
    pub fn send(&mut self, action: Action) {
        self.outbox.actions.push_back(action);
    }

    pub fn notify(&mut self, notice: Notice) {
        self.send(Action::Notify(notice));
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        self.send(self.settings.changed(change));
    }

    pub fn request(&mut self, effect: Effect) {
        self.outbox.effects.push(effect);
    }

    pub fn store(&mut self, key: &str, value: Option<String>) {
        self.request(Effect::Store { key: key.to_owned(), value });
    }
}
