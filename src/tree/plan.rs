//! What a layout goes by, besides its source.

use indexmap::IndexMap;

use serde::{Deserialize, Serialize};

use super::{Path, TreeOptions};
use crate::scene::Viewport;

/// A whole tree with more nodes than this would not be drawn within a frame.
const MOST_NODES_ON_SCREEN: u64 = 9_000;

/// Branches that the user has opened (`true`) or folded by hand.
pub type Folds = IndexMap<Path, bool>;

#[derive(Clone)]
pub struct Plan {
    pub options: TreeOptions,
    pub surface: Surface,
    pub frame: Frame,
    pub folds: Folds,
    /// The most nodes in a tree that is drawn whole, even if the user asks for the whole tree.
    pub most_nodes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// Nodes that are still to come keep their room, so that nothing moves.
    Screen,
    /// Nothing shows what is to come, not even the room that it will take.
    Exercise,
    /// As a screen, but nothing can be scrolled or unfolded.
    Slide,
    /// Nothing will grow, and nothing can be clicked. The sheet is as large as the tree.
    Paper,
}

/// The pane, and what of the tree fills it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub viewport: Viewport,
    /// The branch of a growing tree that has the whole width; the root, unless the user has picked another.
    pub focus: Path,
    /// No text is smaller than this.
    pub least_text: f64,
}

/// A size is never NaN.
impl Eq for Frame {}

impl Default for Frame {
    fn default() -> Self {
        Self { viewport: Viewport::default(), focus: Path::default(), least_text: 9.0 }
    }
}

impl Plan {
    pub fn new(options: TreeOptions, surface: Surface) -> Self {
        Self {
            options,
            surface,
            frame: Frame::default(),
            folds: Folds::new(),
            most_nodes: MOST_NODES_ON_SCREEN,
        }
    }
}
