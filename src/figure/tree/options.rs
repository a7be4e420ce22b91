use super::FigureStyle;

use crate::choice::choices;

/// What a tree shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "independent switches of one menu")]
pub struct TreeOptions {
    pub shape: TreeShape,
    pub style: FigureStyle,
    /// Show the squares that were refused.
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
    /// Whole while that is readable, else folded.
    #[default]
    Auto,
    /// Only the current path is open.
    Folded,
    Whole,
}

choices!(TreeShape {
    Auto => "auto" "Whole if it fits",
    Folded => "folded" "Folded",
    Whole => "whole" "Whole tree",
});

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
