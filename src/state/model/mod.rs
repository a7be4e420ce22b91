//! The whole state of the page, and its one update.

/// What a screen is given. It is a macro so that the screens can be borrowed beside it.
macro_rules! context {
    ($model:expr) => {
        Context {
            settings: &$model.settings,
            device: $model.device,
            shelf: &mut $model.shelf,
            outbox: &mut $model.outbox,
        }
    };
}

mod dialogs;
mod exporting;
mod history;
mod keeping;
mod navigation;
mod opening;
mod screens;
mod shortcuts;
mod talking;
mod teaching;
mod transport;

use std::rc::Rc;

pub use screens::Screens;
pub use shortcuts::Shortcut;
use transport::Transport;

use super::dialogs::Dialogs;
use super::kept::{Shelf, Storage};
use super::screen::{Command, Outbox};
use super::{
    Action, Context, Device, Effect, Embedding, Notice, Playback, Route, Screen, Settings, Shared, Speed,
    Theme, TreeViewState,
};
use crate::choice::Choice;
use crate::jobs::{Job, JobError};
use crate::queens::snapshot::Snapshot;
use crate::scene::ViewInput;

const THEME_KEY: &str = "theme";
const LETTER_KEYS_KEY: &str = "letter-keys";

#[derive(Clone)]
pub struct Model {
    pub settings: Shared<Settings>,
    pub screens: Screens,
    pub shelf: Shelf,
    pub dialogs: Dialogs,
    pub notices: Vec<Notice>,
    pub theme: Theme,
    /// Whether single letters, digits and signs are shortcuts. Speech input types them by accident.
    pub has_letter_keys: bool,
    pub device: Device,
    pub is_blank: bool,
    /// Rises whenever a move is cut short or replaced, so a script can tell that its own was overtaken.
    pub interruptions: u64,
    transport: Transport,
    outbox: Outbox,
    navigation: navigation::Navigation,
    /// A job that a worker has failed at. While it is still wanted, no job is handed out until the user asks.
    failure: Option<(Rc<Job>, JobError)>,

    has_warned_of_storage: bool,
}

/// A first visit, on a small machine.
impl Default for Model {
    fn default() -> Self {
        let device = Device { workers: 2, spare_memory: 1 << 30, reduces_motion: false, is_framed: false };
        Self::new(device, &|_| None)
    }
}

impl Model {
    pub fn new(device: Device, storage: Storage) -> Self {
        let settings = Settings::default();
        let shelf = Shelf::load(storage);
        let mut model = Self {
            screens: Screens::new(&settings, &shelf, storage),
            shelf,
            settings: settings.into(),
            dialogs: Dialogs::new(storage),
            notices: Vec::new(),
            theme: storage(THEME_KEY).and_then(|word| Theme::from_word(&word)).unwrap_or_default(),
            has_letter_keys: storage(LETTER_KEYS_KEY).as_deref() != Some("off"),
            device,
            is_blank: false,
            interruptions: 0,
            transport: Transport::default(),
            outbox: Outbox::default(),
            navigation: navigation::Navigation::default(),
            failure: None,

            has_warned_of_storage: false,
        };
        model.flush_shelf();
        model.settle();
        model.settle_trees();
        model
    }

    /// Takes an action and those that follow from it, and says what the browser should do.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let is_unseen = matches!(action, Action::Tick { is_drawn: false, .. });
        self.apply(action);
        while let Some(command) = self.outbox.commands.pop_front() {
            match command {
                Command::Open(link) => self.open(*link),
                Command::Configure(settings) => self.change_settings(*settings),
                Command::Move(how) => self.move_by_user(how),
                Command::Notify(notice) => self.notify(notice),
            }
        }
        self.flush_shelf();
        self.settle();
        if !(is_unseen && self.is_running()) {
            self.settle_trees();
        }
        std::mem::take(&mut self.outbox.effects)
    }

    fn apply(&mut self, action: Action) {
        let is_held_still = self.is_held_still();
        let (screens, context) = (&mut self.screens, &mut context!(self));
        match action {
            Action::Open(link) => self.open(*link),
            Action::OpenAddress(text) => self.open_address(&text),
            Action::Show(purpose) => self.go(self.route_for(purpose)),
            Action::Go(route) => self.go(route),
            Action::JobFailed(job, error) => self.failure = Some((job, error)),
            Action::Retry => {
                self.failure = None;
                screens.series.restart_clock();
            }
            Action::Configure(settings) => self.change_settings(*settings),
            Action::Move(how) => self.move_by_user(how),
            Action::Scrub(place) => self.scrub(place),
            Action::RunOrPause => self.run_or_pause(),
            Action::Pause => self.interrupt(),
            Action::Tick { seconds, effort, .. } => self.tick(seconds, effort),
            Action::Answered(reply) => {
                self.dialogs.accept(&reply);
                screens.accept(&reply, context);
            }
            Action::View(
                _,
                input @ (ViewInput::Click(_) | ViewInput::Choose | ViewInput::Toggle | ViewInput::Hover(_)),
            ) if is_held_still => self.point_in_lesson(input),
            Action::View(side, input) => screens.shown_mut(context.settings).view_input(side, input, context),
            Action::Notify(notice) => self.notify(notice),
            Action::Dismiss(topic) => self.notices.retain(|notice| notice.topic != topic),
            Action::Dialog(action) => self.update_dialog(action),
            Action::SetTheme(theme) => self.set_theme(theme),
            Action::ToggleContrast => {
                self.set_theme(if self.theme == Theme::Contrast { Theme::System } else { Theme::Contrast })
            }
            Action::SetLetterKeys(are_on) => {
                context.store(LETTER_KEYS_KEY, (!are_on).then(|| "off".to_owned()));
                self.has_letter_keys = are_on;
            }
            Action::Blank => {
                self.is_blank = !self.is_blank;
                self.transport.pause();
            }
            Action::Stored(key, is_kept) => self.note_stored(&key, is_kept),
            Action::StoredElsewhere(key, value) => self.take_up(&key, value.as_deref()),
            Action::BringBack(versions) => self.bring_back(&versions),
            Action::ToggleEnlarged(pane) => screens.search.toggle_enlarged(pane),
            Action::Experiment(action) => screens.search.experiment.update(action),
            Action::Estimate(action) => screens.estimate.update(action, context),
            Action::Hand(action) => screens.hand.update(action, context),
            Action::Check(action) => screens.checker.update(action, context),
            Action::Guess(guess) => screens.practice.guess(guess, context),
            Action::Draw(action) => screens.draw.update(action, context),
            Action::Homework(action) => screens.homework.update(action, context),
            Action::Learn(action) => self.update_lesson(action),
            Action::Draft(action) => self.update_draft(action),
            Action::Gallery(action) => screens.gallery.update(action, context),
            Action::Series(action) => screens.series.update(action, context),
            Action::Programs(action) => screens.programs.update(action),
            Action::Huge(action) => screens.huge.update(action),
        }
    }

    fn set_theme(&mut self, theme: Theme) {
        self.outbox.store(THEME_KEY, Some(theme.word().to_owned()));
        self.theme = theme;
    }

    /// The action that changes some of the settings that hold now.
    pub fn changed(&self, change: impl FnOnce(&mut Settings)) -> Action {
        let mut settings = (*self.settings).clone();
        change(&mut settings);
        Action::Configure(Box::new(settings))
    }

    fn tick(&mut self, seconds: f64, effort: u32) {
        if self.screen().wants_frames() {
            self.with_screen(|screen, context| screen.tick(seconds, context));
        }
        if self.is_easing() {
            for tree in self.trees().into_iter().filter(|tree| tree.is_moving()) {
                tree.ease(seconds);
            }
        }
        self.advance_run(seconds, effort);
    }

    /// Brings all that follows from the moment up to date.
    fn settle(&mut self) {
        self.keep_to_range();
        if let Some(notice) = self.playback_mut().take_notice() {
            self.notify(notice);
        }
        if self.progress().is_done || !self.has_transport() {
            self.transport.pause();
        }
        if self.failure.as_ref().is_some_and(|(job, _)| !self.wanted_jobs().contains(job)) {
            self.failure = None;
        }
    }

    fn settle_trees(&mut self) {
        let eases = self.eases_trees();
        for tree in self.trees().into_iter().filter(|tree| !eases && tree.is_moving()) {
            tree.snap();
        }
    }

    /// The trees on show, brought up to date.
    fn trees(&mut self) -> Vec<&mut Shared<TreeViewState>> {
        if self.screen().trees().is_empty() {
            return Vec::new();
        }
        self.screens.shown_mut(&self.settings).refresh_trees(&self.settings)
    }

    fn screen(&self) -> &dyn Screen {
        self.screens.shown(&self.settings)
    }

    fn with_screen(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context)) {
        let context = &mut context!(self);
        act(self.screens.shown_mut(&self.settings), context);
    }

    /// The search that links and scripts move: the screen's own, or else the Search view's.
    pub fn playback(&self) -> &dyn Playback {
        self.screen().playback().unwrap_or_else(|| self.screens.search.current())
    }

    fn playback_mut(&mut self) -> &mut dyn Playback {
        if self.screen().playback().is_none() {
            return self.screens.search.current_mut();
        }
        self.screens.shown_mut(&self.settings).playback_mut().expect("the screen has a playback")
    }

    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot =
            self.playback().queens_snapshot().unwrap_or_else(|| self.screens.search.pane.search.snapshot());
        if self.settings.route == Route::Hand {
            snapshot.queens.clone_from(&self.settings.hand.queens);
        }
        snapshot
    }

    pub fn is_embedded(&self) -> bool {
        let embedding = self.settings.display.embedding;
        embedding == Embedding::Always || (embedding == Embedding::Auto && self.device.is_framed)
    }

    /// Whether queens slide.
    pub fn has_motion(&self) -> bool {
        !(self.device.reduces_motion || self.is_hurried())
    }

    /// A tree's older parts move slowly even in a fast run, so they ease at higher speeds than queens slide.
    fn eases_trees(&self) -> bool {
        let is_brisk_run = self.is_running() && self.settings.speed <= Speed::Hundred;
        self.has_motion() || (is_brisk_run && !self.device.reduces_motion)
    }

    fn is_easing(&self) -> bool {
        self.screen().trees().iter().any(|tree| tree.is_moving())
    }

    pub fn wants_frames(&self) -> bool {
        self.is_running() || self.screen().wants_frames() || self.is_easing()
    }

    /// Whether frames are wanted for nothing but easing.
    pub fn only_eases(&self) -> bool {
        self.is_easing() && !self.is_running() && !self.screen().wants_frames()
    }

    /// The jobs whose answers are wanted now, the most urgent first. Any other job may be dropped.
    pub fn jobs(&self) -> Vec<Job> {
        if self.failure.is_some() { Vec::new() } else { self.wanted_jobs() }
    }

    pub fn worker_error(&self) -> Option<JobError> {
        self.failure.as_ref().map(|&(_, error)| error)
    }

    fn wanted_jobs(&self) -> Vec<Job> {
        // Two for each worker, so that none waits for the page between two jobs.
        let most = 2 * self.device.workers;
        let mut jobs = Vec::from_iter(self.dialogs.job());
        jobs.extend(self.screen().jobs(most));
        if self.screen().playback().is_none() && !self.playback().is_settled() {
            jobs.extend(self.playback().jobs(most));
        }
        jobs
    }

    fn notify(&mut self, notice: Notice) {
        self.notices.retain(|old| old.topic != notice.topic);
        self.dialogs.notice_topic = self.dialogs.open.as_ref().map(|_| notice.topic);
        self.notices.push(notice);
    }
}
