use std::sync::Arc;

use super::playback::Computed;
use super::tree_view::{SourceVersion, Wishes};
use super::{Playback, Shared, TreeViewState};
use crate::queens::target::Target;
use crate::queens::tree::SearchSource;
use crate::search::{Problem, Space};

/// One tree search on screen: where it is, and how its tree is viewed.
#[derive(Clone)]
pub struct Pane {
    pub search: Computed,
    pub tree_view: Shared<TreeViewState>,
}

impl Pane {
    pub fn new(space: Arc<Space>) -> Self {
        Self { search: Computed::new(space), tree_view: Shared::default() }
    }

    /// Starts over if `problem` is another search's, and says whether it was. Another goal or order is the same search
    /// with another end or on its side, so it keeps the step.
    pub fn show(&mut self, problem: &Problem) -> bool {
        let is_new = *problem != self.search.space().problem;
        if is_new {
            let old = std::mem::replace(&mut self.search, Computed::new(Space::of_valid(problem)));
            let (new, was) = (&self.search.space().problem, &old.space().problem);
            let order = if was.is_plain() { new.order } else { was.order };
            if *new == (Problem { goal: new.goal, order, ..was.clone() }) {
                self.search.open(old.walk.tally().map_or(old.place(), |tally| Target::Step(tally.steps())));
            }
            self.tree_view.reset();
        }
        is_new
    }

    pub fn refresh(&mut self, wishes: Wishes) -> &mut Shared<TreeViewState> {
        let Computed { walk, sizes, .. } = &self.search;
        let version = SourceVersion::Search { moment: walk.moment(), is_counted: sizes.timeline().is_some() };
        self.tree_view.show(
            &SearchSource::new(walk, sizes, wishes.labels, wishes.options.ahead),
            version,
            wishes,
        );
        &mut self.tree_view
    }
}
