//! The part of a state-space tree that is shown: which nodes, where, and through what camera.

mod camera;
mod describe;
mod drawn;
mod grow;
mod layout;
mod move_tree;
mod options;
mod overlay;
mod projection;
mod reach;
mod style;
#[cfg(test)]
mod tests;
mod trim;
mod visible;

pub use camera::Camera;
pub use describe::describe_node;
pub use drawn::{Flag, Stage};
pub use grow::Folds;
pub use layout::{LETTERS, NODE_SIDE};
pub use move_tree::MoveTree;
pub use options::{TreeOptions, TreeShape};
pub use overlay::{Corner, preview_corner};
pub use projection::{Detail, TreeProjection};
pub use reach::Reach;
pub use style::{Faces, FigureStyle, Marks};
pub use visible::{Fold, NodeKind, TreeNode, VisibleTree, Visit, close};
