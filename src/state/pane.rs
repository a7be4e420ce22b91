use std::sync::Arc;

use super::playback::Computed;
use super::{Shared, TreeViewState};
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

    pub fn refresh(&mut self, options: TreeOptions) -> &mut TreeViewState {
        self.tree_view.refresh(&self.search.walk, &self.search.sizes, options);
        &mut self.tree_view
    }
}
