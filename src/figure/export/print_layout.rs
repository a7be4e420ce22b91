//! Points the page's camera at all of a tree, on a sheet as large as that takes.

use crate::figure::geometry::Viewport;
use crate::figure::legend;
use crate::figure::scene::tree::TreePicture;
use crate::figure::scene::{Scene, text_width};
use crate::figure::tree::{Camera, LETTERS, NodeKind, TreeProjection, VisibleTree};
use crate::text::notation::Naming;

/// Beyond this, TeX and the programs that turn SVG into pixels run out of range.
const WIDEST: f64 = 20_000.0;
/// The width at which a wider tree is drawn, in dots.
const PANORAMA: f64 = 2_400.0;
/// A narrower viewport would get a phone's short names for its levels.
const NARROWEST: f64 = 480.0;
const ABOVE_ROOT: f64 = 38.0;
const BELOW_LEAVES: f64 = 52.0;
/// The height that a figure takes besides its levels.
pub const MARGINS: f64 = ABOVE_ROOT + BELOW_LEAVES;

#[derive(Clone, Copy)]
pub struct PrintLayout<'a> {
    pub projection: TreeProjection<'a>,
    naming: Naming,
}

impl<'a> PrintLayout<'a> {
    pub fn new(tree: &'a VisibleTree, naming: Naming) -> Self {
        let (left, right) = reach(tree, naming);
        let scale = if right - left > WIDEST { PANORAMA / (right - left) } else { 1.0 };
        let across = (right - left) * scale;
        let viewport =
            Viewport { width: (across + Viewport::default().gutter()).max(NARROWEST), height: 0.0 };
        let camera = Camera { x: f64::midpoint(left, right), depth: 0.0, scale };
        // A wide tree needs tall levels, or its edges would lie flat on each other.
        let level = if tree.is_whole { (across / 16.0).clamp(84.0, 170.0) } else { 96.0 };
        Self { projection: TreeProjection { camera, tree, viewport, level }, naming }.with_level(level)
    }

    /// The same tree with its levels this far apart.
    pub fn with_level(mut self, level: f64) -> Self {
        let height = level * self.projection.tree.lines.len() as f64 + MARGINS;
        (self.projection.level, self.projection.viewport.height) = (level, height);
        self.projection.camera.depth = (height / 2.0 - ABOVE_ROOT) / level;
        self
    }

    pub fn remark(&self) -> Option<&'static str> {
        (self.projection.camera.scale < 1.0)
            .then_some("A tree this wide is drawn in dots. Folded, it has labels.")
    }

    pub fn scene(&self) -> Scene {
        let [mut tree, gutter] = self.picture().scenes();
        tree.texts.extend(gutter.texts);
        legend::append(&mut tree, &legend::marks_in(self.projection.tree));
        tree
    }

    pub fn picture(&self) -> TreePicture<'a> {
        let Self { projection, naming } = *self;
        TreePicture {
            projection,
            naming,
            attended: [None; 2],
            profile: None,
            is_hurried: false,
            most_labelled: usize::MAX,
            smallest_text: 0.0,
        }
    }
}

/// The tree's span, and the tuples under its solutions, for which a folded layout keeps no room.
fn reach(tree: &VisibleTree, naming: Naming) -> (f64, f64) {
    let solutions = tree.nodes.iter().enumerate().filter(|(_, node)| node.kind == NodeKind::Solution);
    solutions.fold(tree.span, |(left, right), (index, node)| {
        let half = text_width(&format!("✓ {}", naming.tuple(&tree.queens(index))), LETTERS, true) / 2.0 + 1.0;
        (left.min(node.x - half), right.max(node.x + half))
    })
}
