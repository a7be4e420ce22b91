//! The tree as textbooks draw it: whole, or with all but the current path folded. It can be any size, so a
//! camera shows a part of it.

mod arrange;
mod camera;
mod paint;
mod print_layout;
mod projection;
mod select;

pub use arrange::{LETTERS, NODE_SIDE};
pub use camera::Camera;
pub use paint::{TidyPicture, overview};
pub use print_layout::{MARGINS, PrintLayout};
pub use projection::{Detail, TreeProjection};

use super::{FigureStyle, Outline, Plan, ShownTree, StoredTree, Surface, TreeNode, TreeOptions, TreeSource};

pub struct TidyTree {
    pub tree: ShownTree,
    /// One for each node.
    places: Vec<Place>,
    /// The leftmost and the rightmost edge.
    pub span: (f64, f64),
    /// Whether branches are open unless folded. Otherwise each level is a row of slots, one for each choice.
    pub is_whole: bool,
    /// Whether it is whole and far too large to read at once, so that it is best seen from afar.
    pub is_panorama: bool,
}

/// At scale 1.
#[derive(Clone, Copy, Default)]
struct Place {
    x: f64,
    /// The width of a node that shows its partial vector.
    pill: Option<f64>,
}

impl TidyTree {
    pub fn new(source: &impl TreeSource, outline: Outline, plan: &Plan) -> Self {
        let mut layout = select::nodes(source, outline, plan);
        layout.arrange();
        layout
    }

    pub fn x(&self, node: &TreeNode) -> f64 {
        self.places[node.index].x
    }

    fn pill_width(&self, node: &TreeNode) -> Option<f64> {
        self.places[node.index].pill
    }

    /// A student's drawing on paper. It is never folded.
    pub fn of_drawing(drawing: &StoredTree, style: FigureStyle) -> Self {
        Self::new(drawing, drawing.outline(), &Plan::new(TreeOptions::whole(style), Surface::Paper))
    }
}
