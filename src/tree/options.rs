use super::FigureStyle;

/// What a tree shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "independent switches of one menu")]
pub struct TreeOptions {
    pub shape: Shape,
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
pub enum Shape {
    /// Whole while that is readable, else folded.
    #[default]
    Auto,
    /// Only the current path is open.
    Folded,
    Whole,
}

impl Default for TreeOptions {
    fn default() -> Self {
        Self {
            shape: Shape::Auto,
            style: FigureStyle::default(),
            rejected: true,
            ahead: false,
            fold_failures: false,
            profile: false,
        }
    }
}
