//! An open lesson decides what the page shows. The settings come from its current moment, and do not name the lesson.

use super::Model;
use crate::queens::target::Target;
use crate::scene::ViewInput;
use crate::state::learn::{Clicked, LearnAction, OpenLesson};
use crate::state::link::LinkReading;
use crate::state::{DisplayMode, Route, link};

impl Model {
    pub fn lesson(&self) -> Option<&OpenLesson> {
        self.screens.learn.open.as_ref()
    }

    /// Whether a lesson keeps the search at its moment.
    pub fn is_held_still(&self) -> bool {
        self.lesson()
            .is_some_and(|open| !open.moment().has_transport && open.moment().played_span().is_none())
    }

    /// Whether the page holds back what would give away the answer to a lesson's or a talk's question.
    pub fn is_asking(&self) -> bool {
        self.lesson().is_some_and(OpenLesson::is_asking)
    }

    /// Only the first screen offers a lesson, and only until its search begins.
    pub fn offers_lesson(&self) -> bool {
        self.settings.route == Route::Search
            && !self.is_guest()
            && !self.is_busy()
            && self.link().to_string().is_empty()
    }

    pub(super) fn show_lesson(&mut self, lesson: OpenLesson, display: DisplayMode) {
        match link::read(&lesson.moment().link) {
            Ok(LinkReading { mut link, notices }) => {
                link.settings.display = display;
                let span = lesson.moment().played_span();
                if let Some(span) = span {
                    link.settings.range = span;
                    (link.target, link.detail) = (Target::START, None);
                }
                self.show(link);
                self.notices.extend(notices);
                if let Some(span) = span {
                    let start = self.playback().target_at(span.from);
                    self.playback_mut().open(start);
                }
                self.screens.search.enlarged = None;
                self.screens.learn.open = Some(lesson);
                // What a still screen points at may lie far from the current node.
                if self.is_held_still() {
                    for tree in self
                        .trees()
                        .into_iter()
                        .filter(|tree| tree.tidy().is_some_and(|view| view.layout.is_whole))
                    {
                        tree.apply(ViewInput::Fit);
                        tree.snap();
                    }
                }
            }
            Err(notice) => self.notify(notice),
        }
    }

    pub(super) fn update_lesson(&mut self, action: LearnAction) {
        let Some(lesson) = &mut self.screens.learn.open else { return };
        match action {
            LearnAction::Pick(pick) => lesson.pick(pick),
            LearnAction::Reveal => lesson.reveal(),
            LearnAction::Turn(direction) => return self.turn(direction),
        }
        let shown = lesson
            .moment()
            .question
            .as_ref()
            .and_then(|question| question.reveals)
            .filter(|_| lesson.is_revealed());
        if let Some(step) = shown {
            self.playback_mut().open(Target::Step(step));
        }
    }

    /// In a tree that is held still, choosing a node answers the question, and neither folds it nor goes to it.
    pub(super) fn point_in_lesson(&mut self, input: ViewInput) {
        let Some(view) = self.screens.search.pane.tree_view.tidy() else { return };
        let path = match input {
            ViewInput::Click(at) => {
                let hit = view.projection().hit(at);
                hit.map(|hit| view.layout.tree.nodes[hit.node].path)
            }
            ViewInput::Choose => view.focus,
            _ => None,
        };
        if let Some(path) = path {
            self.update_lesson(LearnAction::Pick(Clicked::Node(path)));
        }
    }
}
