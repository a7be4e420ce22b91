//! What the model needs of each screen. Each route has one.

use std::collections::VecDeque;

use super::kept::{Shelf, StorageWrite};
use super::{Device, Link, Move, Notice, Playback, Settings, Shared, Side, TreeViewState};
use crate::debug::program::UserProgram;
use crate::jobs::{Attachment, Job, Reply};
use crate::queens::target::Target;
use crate::scene::ViewInput;

/// The state of one screen. Only the screen on show is called, and the Search screen, which follows the settings everywhere.
pub trait Screen {
    /// The screen has come on show, or the settings have changed.
    fn on_settings(&mut self, context: &mut Context);

    /// Before the user's change of N takes effect, puts back the settings that go with the new size.
    fn resize(&mut self, _old: &Settings, _new: &mut Settings, _shelf: &Shelf) {}

    /// The work on the shelf may no longer be what the screen shows.
    fn on_stored(&mut self, _context: &mut Context) {}

    /// How far the screen has got within its link's moment.
    fn detail(&self) -> Option<u64> {
        None
    }

    fn open_detail(&mut self, _detail: u64, _context: &mut Context) {}

    /// Another screen has taken its place.
    fn leave(&mut self) {}

    /// Up to about `most` jobs whose answers are wanted now. Any other job is cancelled.
    fn jobs(&self, _most: usize) -> Vec<Job> {
        Vec::new()
    }

    /// Takes a reply, if its request is still being asked.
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
}

/// What a screen may ask of the model.
#[derive(Clone)]
pub(super) enum Command {
    Open(Box<Link>),
    Configure(Box<Settings>),
    Move(Move),
    Notify(Notice),
}

/// What the model asks the browser to do, besides jobs and frames.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Stores work, and then sends `Stored`. If storage has changed meanwhile, it sends `StoredElsewhere` instead.
    Keep(StorageWrite),
    /// Stores a preference, or with `None` drops it.
    Store {
        key: String,
        value: Option<String>,
    },
    /// Stops the program that is running, and runs this one if there is one.
    RunProgram(Option<UserProgram>),
    Download {
        name: String,
        content: Attachment,
    },
}

/// What a screen may know of the rest of the page, and its ways to affect it.
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub device: Device,
    pub shelf: &'a mut Shelf,
    pub(super) outbox: &'a mut Outbox,
}

#[derive(Clone, Default)]
pub(super) struct Outbox {
    pub commands: VecDeque<Command>,
    pub effects: Vec<Effect>,
}

impl Outbox {
    pub fn store(&mut self, key: &str, value: Option<String>) {
        self.effects.push(Effect::Store { key: key.to_owned(), value });
    }
}

/// The model carries these out after the action that is under way.
impl Context<'_> {
    pub fn open(&mut self, link: Link) {
        self.outbox.commands.push_back(Command::Open(link.into()));
    }

    pub fn go_to(&mut self, target: Target) {
        self.outbox.commands.push_back(Command::Move(Move::To(target)));
    }

    pub fn notify(&mut self, notice: Notice) {
        self.outbox.commands.push_back(Command::Notify(notice));
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        change(&mut settings);
        self.outbox.commands.push_back(Command::Configure(settings.into()));
    }

    pub fn request(&mut self, effect: Effect) {
        self.outbox.effects.push(effect);
    }

    pub fn store(&mut self, key: &str, value: Option<String>) {
        self.outbox.store(key, value);
    }
}
