//! The part of a state-space tree that is shown: which nodes, where, and through what camera.

mod camera;
mod geometry;
mod grow;
mod layout;
mod lens;
mod options;
mod outline;
mod style;
#[cfg(test)]
mod tests;
mod trail;
mod trim;

pub use camera::Camera;
pub use geometry::{Point, Viewport};
pub use grow::Folds;
pub use layout::NODE_SIDE;
pub use lens::{Detail, Lens};
pub use options::{Shape, TreeOptions};
pub use outline::{Fold, Kind, Outline, TreeNode, Visit};
pub use style::{Faces, FigureStyle, Marks, Numbering};
pub use trail::Trail;
