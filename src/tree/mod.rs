//! State-space trees of any puzzle, from a source to a picture.
//!
//! A [`TreeSource`] gives nodes when asked. A [`Layout`] picks those to show and gives them coordinates.
//! [`Look::of`] decides how each is drawn, the painters place that, and the legend lists the looks in use.
//! All words about a node come from the source's [`Vocabulary`].
//!
//! A `Drawing` is made and marked against any `Rules`. `tests.rs` takes a puzzle that is not queens through all of it.

mod cards;
mod describe;
pub mod dot;
pub mod drawing;
pub mod growing;
mod history;
mod jump;
mod layout;
pub mod legend;
mod level_names;
mod look;
mod node;
mod options;
mod path;
mod plan;
mod shown;
mod size;
mod source;
mod stored;
mod style;
#[cfg(test)]
mod tests;
pub mod tidy;
mod wording;

pub use cards::{Corner, preview_corner};
pub use history::{History, HistorySource, Turn};
pub use layout::Layout;
pub use legend::LegendEntry;
pub use look::{Glyph, Look};
pub use node::{Fold, Label, NodeKind, SlipBadge, Status, Tint, TreeNode, Visit};
pub use options::{TreeOptions, TreeShape};
pub use path::Path;
pub use plan::{Folds, Frame, Plan, Surface};
pub use shown::ShownTree;
pub use size::BranchSize;
pub use source::{Below, Include, Now, Origin, Outline, SourceNode, TreeSize, TreeSource};
pub use stored::{StoredNode, StoredTree};
pub use style::{Faces, FigureStyle, Numbering, RejectionStyle};
pub use wording::Vocabulary;
