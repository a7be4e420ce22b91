//! Taking on new settings, from a link or from the page, and giving them back as a link.

use super::Model;
use crate::queens::target::Target;
use crate::state::learn::OpenLesson;
use crate::state::link::Link;
use crate::state::try_it::Draw;
use crate::state::{Context, Notice, Route, Settings, StepRange, link};

impl Model {
    /// The link to this moment. A finished homework's is its hand-in, however it is copied.
    pub fn link(&self) -> Link {
        let draw = &self.screens.draw;
        if self.settings.route == Route::OwnHomework && draw.is_finished() && self.lesson().is_none() {
            return Link::at_start(self.settings.for_hand_in(draw.drawing().moves()));
        }
        self.page_link()
    }

    /// An open lesson's link names the lesson, and not what that shows.
    pub fn page_link(&self) -> Link {
        let Some(lesson) = self.lesson() else { return self.screen_link() };
        let mut link = Link::to_lesson(lesson.options());
        link.settings.display = self.settings.display;
        link
    }

    pub(super) fn screen_link(&self) -> Link {
        // A trace is not in the link, so its step is only a detail.
        let is_trace = self.settings.route == Route::Check;
        let target = if is_trace { self.screens.search.current().place() } else { self.playback().place() };
        let program = self.screens.checker.runner.linked.clone().filter(|_| is_trace);
        Link { settings: (*self.settings).clone(), target, detail: self.screen().detail(), program }
    }

    pub(super) fn open_address(&mut self, text: &str) {
        match link::read(text) {
            Ok(reading) => {
                self.open(reading.link);
                self.notices.extend(reading.notices);
            }
            Err(notice) => self.notify(notice),
        }
    }

    pub(super) fn open(&mut self, mut link: Link) {
        if let Some(lesson) = OpenLesson::named_by(&link.settings.learn) {
            return self.show_lesson(lesson, link.settings.display);
        }
        // A student who opens their own hand-in is back at their homework.
        if let Some(own) = Draw::homework_of(&link.settings, &self.shelf) {
            link.settings = own;
        }
        self.show(link);
    }

    pub(super) fn show(&mut self, link: Link) {
        self.park();
        self.enter(link.settings);
        if let Some(program) = link.program {
            self.screens.checker.open_program(program);
        }
        self.open_moment(link.target, link.detail);
        if self.settings.route == Route::Practise {
            self.screens.practice.begin_here();
        }
        for tree in self.trees() {
            tree.reset();
        }
    }

    pub(super) fn enter(&mut self, settings: Settings) {
        self.screens.learn.open = None;
        self.interrupt();
        self.notices.retain(Notice::is_lasting);
        self.configure(settings);
    }

    pub(super) fn open_moment(&mut self, target: Target, detail: Option<u64>) {
        if self.settings.route == Route::Check {
            self.screens.search.current_mut().open(target);
        } else {
            self.playback_mut().open(target);
        }
        if let Some(detail) = detail {
            self.with_screen(|screen, context| screen.open_detail(detail, context));
        }
    }

    /// Takes settings from the page, and drops what held only for the old ones.
    pub(super) fn change_settings(&mut self, mut settings: Settings) {
        let old = self.settings.clone();
        if settings.route != old.route {
            self.park();
        } else if settings.problem.n != old.problem.n {
            self.screens.shown_mut(&settings).resize(&old, &mut settings, &self.shelf);
        }
        // One key holds the safety test's fine steps and arc consistency's.
        if settings.algorithm() != old.algorithm() {
            settings.code.is_fine = false;
        }
        let is_new_search = (&settings.problem, &settings.instance, settings.local_config())
            != (&old.problem, &old.instance, old.local_config());
        if is_new_search {
            // A range of steps means nothing in another search.
            settings.range = StepRange::ALL;
            self.interruptions += 1;
        }
        if is_new_search || settings.route != old.route {
            self.screens.learn.open = None;
        }
        let shows_the_same =
            |settings: &Settings| (settings.route, settings.tree, settings.rival, settings.hand.clone());
        let keeps_lesson = !is_new_search && shows_the_same(&settings) == shows_the_same(&old);
        self.notices
            .retain(|notice| notice.is_lasting() || (notice.topic == Notice::EXAMPLE && keeps_lesson));
        self.configure(settings);
    }

    fn configure(&mut self, mut settings: Settings) {
        for notice in settings.settle_clashes() {
            self.notify(notice);
        }
        let old = std::mem::replace(&mut self.settings, settings.into());
        self.screens.follow(&old, &mut context!(self));
    }
}
