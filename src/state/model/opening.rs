//! Taking on new settings, from a link or from the page, and giving them back as a link.

use super::Model;
use crate::queens::target::Target;
use crate::search::Problem;
use crate::state::learn::OpenLesson;
use crate::state::link::Link;
use crate::state::{Context, Notice, Route, Settings, StepRange, link};

/// The search that was on show before an exercise.
#[derive(Clone)]
pub(super) struct SearchLeft {
    problem: Problem,
    place: Target,
}

impl Model {
    /// The link to this moment. In a lesson, it names the lesson and not the search that is shown.
    pub fn link(&self) -> Link {
        let Some(lesson) = self.lesson() else {
            return Link::new((*self.settings).clone(), self.linked_place());
        };
        let mut link = Link::to_lesson(lesson.options());
        link.settings.display = self.settings.display;
        link
    }

    /// A trace is not in the link, so neither is its step.
    pub(super) fn linked_place(&self) -> Target {
        if self.settings.route == Route::Check {
            self.screens.search.current().place()
        } else {
            self.playback().place()
        }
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

    pub(super) fn open(&mut self, link: Link) {
        match OpenLesson::named_by(&link.settings.learn) {
            Some(lesson) => self.show_lesson(lesson, link.settings.display),
            None => self.show(link),
        }
    }

    pub(super) fn show(&mut self, link: Link) {
        self.screens.learn.open = None;
        self.interrupt();
        self.notices.retain(Notice::is_lasting);
        self.search_left = None;
        self.configure(link.settings);
        if self.settings.route == Route::Check {
            self.screens.search.current_mut().open(link.target);
        } else {
            self.playback_mut().open(link.target);
        }
        if self.settings.route == Route::Practise {
            self.screens.practice.begin_here();
        }
        for tree in self.trees() {
            tree.reset();
        }
    }

    /// Takes settings from the page, and drops what held only for the old ones.
    pub(super) fn change_settings(&mut self, mut settings: Settings) {
        let old = self.settings.clone();
        if (settings.route, settings.problem.n) != (old.route, old.problem.n) {
            settings.solution = 1;
        }
        let is_same_board = (&settings.problem, &settings.hand) == (&old.problem, &old.hand);
        let is_entering = is_same_board
            && settings.route != old.route
            && (settings.route.is_exercise() || old.route.is_exercise());
        self.note_search_left(&settings);
        let resumed = self.search_left.take_if(|_| !settings.route.is_exercise()).filter(|_| is_entering);
        if let Some(SearchLeft { problem, .. }) = &resumed {
            settings.problem = problem.clone();
        }
        self.screens.shown(&settings).restore(&old, &mut settings, is_entering);

        let is_new_search =
            (&settings.problem, settings.local_config()) != (&old.problem, old.local_config());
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
        self.notices.retain(|notice| notice.is_lasting() || (notice.topic == Notice::LESSON && keeps_lesson));
        self.configure(settings);
        if let Some(SearchLeft { place, .. }) = resumed {
            self.screens.search.current_mut().open(place);
        }
    }

    /// An exercise has a board of its own, so the search's is put aside meanwhile.
    fn note_search_left(&mut self, new: &Settings) {
        if !self.settings.route.is_exercise() && new.route.is_exercise() {
            let place = self.screens.search.current().place();
            self.search_left = Some(SearchLeft { problem: self.settings.problem.clone(), place });
        }
    }

    fn configure(&mut self, mut settings: Settings) {
        for notice in settings.settle_clashes() {
            self.notify(notice);
        }
        self.last_routes.insert(settings.route.view(), settings.route);
        let old = std::mem::replace(&mut self.settings, settings.into());
        let context =
            &mut Context { settings: &self.settings, device: self.device, outbox: &mut self.outbox };
        self.screens.follow(&old, context);
    }
}
