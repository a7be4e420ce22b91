use std::sync::Arc;

use super::playback::Computed;
use super::tree_view::{Subject, least_text};
use super::{Playback, Settings, Shared, Target, TreeViewState};
use crate::figure::tree::TreeOptions;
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

    /// Starts over if `space` is another search's, and says whether it was. Another goal is the same search
    /// with another end, so it keeps the moment.
    pub fn show(&mut self, space: Arc<Space>) -> bool {
        let is_new = space != *self.search.space();
        if is_new {
            let old = std::mem::replace(&mut self.search, Computed::new(space));
            if self.search.space().problem
                == (Problem { goal: self.search.space().problem.goal, ..old.space().problem.clone() })
            {
                self.search.open(old.walk.tally().map_or(old.place(), |tally| Target::Step(tally.steps())));
            }
            self.tree_view.reset();
        }
        is_new
    }

    pub fn refresh(&mut self, options: TreeOptions, settings: &Settings) -> &mut Shared<TreeViewState> {
        let Computed { walk, sizes, .. } = &self.search;
        self.tree_view.show(Subject::Search { walk, sizes, options }, least_text(settings));
        &mut self.tree_view
    }
}
