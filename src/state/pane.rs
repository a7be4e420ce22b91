use std::sync::Arc;

use super::playback::Computed;
use super::tree_view::{Subject, least_text};
use super::{Settings, Shared, TreeViewState};
use crate::figure::tree::TreeOptions;
use crate::search::Space;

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

    /// Starts over if `space` is another search's, and says whether it was.
    pub fn show(&mut self, space: Arc<Space>) -> bool {
        let is_new = space != *self.search.space();
        if is_new {
            self.search = Computed::new(space);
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
