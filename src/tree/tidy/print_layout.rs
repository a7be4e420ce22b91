//! Points the page's camera at all of a tree, on a sheet as large as that takes.

use super::{Camera, LETTERS, TidyPicture, TidyTree, TreeProjection};
use crate::scene::{Scene, Viewport, text_width};
use crate::tree::{NodeKind, legend};

/// Beyond this, TeX and the programs that turn SVG into pixels run out of range.
const WIDEST: f64 = 20_000.0;
/// A tree wider than `WIDEST` is shrunk to this width, and its nodes are drawn as dots.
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
}
impl<'a> PrintLayout<'a> {
    pub fn new(layout: &'a TidyTree) -> Self {
        let (left, right) = reach(layout);
        let scale = if right - left > WIDEST { PANORAMA / (right - left) } else { 1.0 };
        let across = (right - left) * scale;
        let viewport =
            Viewport { width: (across + Viewport::default().gutter()).max(NARROWEST), height: 0.0 };
        let camera = Camera { x: f64::midpoint(left, right), depth: 0.0, scale };
        // A wide tree needs tall levels, or its edges would lie flat on each other.
        let level = if layout.is_whole { (across / 16.0).clamp(84.0, 170.0) } else { 96.0 };
        Self { projection: TreeProjection { camera, layout, viewport, level } }.with_level(level)
    }

    /// The tree with its levels spread to fill a pane, and the scale at which it then fits.
    pub fn filling(layout: &'a TidyTree, pane: Viewport) -> (Self, f64) {
        let natural = Self::new(layout);
        let across = (pane.width / natural.projection.viewport.width).min(1.2);
        let level = (pane.height / across - MARGINS) / layout.tree.outline.height.max(1) as f64;
        let spread = natural.with_level(level.clamp(70.0, 170.0));
        (
            spread,
            across.min(pane.height / spread.projection.viewport.height) * natural.projection.camera.scale,
        )
    }

    /// The same tree with its levels this far apart.
    pub fn with_level(mut self, level: f64) -> Self {
        let height = level * self.projection.layout.tree.outline.height as f64 + MARGINS;
        (self.projection.level, self.projection.viewport.height) = (level, height);
        self.projection.camera.depth = (height / 2.0 - ABOVE_ROOT) / level;
        self
    }

    pub fn remark(&self) -> Option<&'static str> {
        (self.projection.camera.scale < 1.0)
            .then_some("A tree this wide is drawn in dots. Folded, it has labels.")
    }

    pub fn scene(&self) -> Scene {
        let [mut tree, gutter] = TidyPicture::plain(self.projection).scenes();
        tree.texts.extend(gutter.texts);
        tree
    }

    pub fn scene_with_legend(&self) -> Scene {
        let mut scene = self.scene();
        legend::append(&mut scene, &self.projection.layout.tree.legend());
        scene
    }
}

/// The tree's span, and the captions under its solutions, for which a folded layout keeps no room.
fn reach(layout: &TidyTree) -> (f64, f64) {
    let solutions = layout.tree.nodes.iter().filter(|node| node.status.kind == NodeKind::Solution);
    solutions.fold(layout.span, |(left, right), node| {
        let half = text_width(&layout.tree.solution_caption(node), LETTERS, true) / 2.0 + 1.0;
        (left.min(layout.x(node) - half), right.max(layout.x(node) + half))
    })
}
