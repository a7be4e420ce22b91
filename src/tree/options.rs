use super::{FigureStyle, TreeSize};
use crate::choice::choices;

/// What a tree shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "independent switches of one menu")]
pub struct TreeOptions {
    pub shape: TreeShape,
    pub style: FigureStyle,
    /// Show the choices that were rejected.
    pub rejected: bool,
    /// Show what the search has not reached yet.
    pub ahead: bool,
    /// In a whole tree, fold finished branches that hold no solution.
    pub fold_failures: bool,
    /// Show the number of nodes at each depth.
    pub profile: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum TreeShape {
    /// Whole while that is readable, and else growing. A textbook style that is too large to be whole is folded.
    #[default]
    Auto,
    /// All that has been searched, with the older branches in miniature.
    Growing,
    /// Only the current path is open.
    Folded,
    Whole,
}

choices!(TreeShape {
    Auto => "auto" "Automatic",
    Growing => "growing" "Growing",
    Folded => "folded" "Folded",
    Whole => "whole" "Whole tree",
});

impl TreeOptions {
    pub fn whole(style: FigureStyle) -> Self {
        Self { shape: TreeShape::Whole, style, ..Self::default() }
    }

    /// Whether the whole tree is small enough to be read in one piece.
    pub fn is_readable_whole(self, size: TreeSize) -> bool {
        const MOST_TRIES: u64 = 70;
        if self.rejected { size.tries_at_most(MOST_TRIES) } else { size.places_at_most(MOST_TRIES / 2) }
    }
}

impl Default for TreeOptions {
    fn default() -> Self {
        Self {
            shape: TreeShape::Auto,
            style: FigureStyle::default(),
            rejected: true,
            ahead: false,
            fold_failures: false,
            profile: false,
        }
    }
}
