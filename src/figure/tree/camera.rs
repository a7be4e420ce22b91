use super::{Faces, TreeProjection, VisibleTree};
use crate::figure::geometry::Viewport;

/// Following never shrinks a tree below these scales; it scrolls instead.
const READABLE_WHOLE: f64 = 0.5;
const READABLE_VECTORS: f64 = 0.72;
const READABLE_FOLDED: f64 = 0.8;
/// A small tree is magnified no more than this, and one that must scroll hardly at all.
const LARGEST_FIT: f64 = 1.6;
const LARGEST_SCROLLING: f64 = 1.1;

/// What is in the middle of the picture, and how large. It is kept in `f64` and drawing is relative to the
/// viewport, because SVG's own coordinates have only 32 bits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub x: f64,
    /// In levels from the root.
    pub depth: f64,
    pub scale: f64,
}

impl Camera {
    pub fn projection(self, tree: &VisibleTree, viewport: Viewport) -> TreeProjection<'_> {
        TreeProjection::new(self, tree, viewport)
    }

    /// All of the tree, however small that makes it.
    pub fn fitting(tree: &VisibleTree, viewport: Viewport) -> Self {
        let scale = TreeProjection::fitting_scale(tree, viewport).min(LARGEST_FIT);
        Self { x: 0.0, depth: 0.0, scale }.projection(tree, viewport).within_tree()
    }

    /// The current node in view, moving from `from` no more than it takes.
    pub fn following(tree: &VisibleTree, viewport: Viewport, scale: Option<f64>, from: Option<Self>) -> Self {
        let scale = scale.unwrap_or_else(|| match TreeProjection::fitting_scale(tree, viewport) {
            fitting if tree.is_whole && tree.style.faces == Faces::Vectors => {
                fitting.clamp(READABLE_VECTORS, LARGEST_FIT)
            }
            fitting if tree.is_whole => fitting.clamp(READABLE_WHOLE, LARGEST_FIT),
            fitting if fitting >= READABLE_FOLDED => fitting.min(LARGEST_FIT),
            // It has to scroll in any case, so it may as well use the width.
            _ => TreeProjection::scale_across(tree, viewport).clamp(READABLE_FOLDED, LARGEST_SCROLLING),
        });
        let Some(node) = tree.nodes.get(tree.current) else {
            return Self { x: 0.0, depth: 0.0, scale };
        };
        let camera = Self { scale, ..from.unwrap_or(Self { x: node.x, depth: 0.0, scale }) };
        camera.projection(tree, viewport).revealing(node).projection(tree, viewport).within_tree()
    }

    /// Part of the way to `goal`, or all of it once the rest is too little to see.
    pub fn towards(self, goal: Self, fraction: f64) -> Self {
        const TYPICAL_LEVEL: f64 = 60.0;
        let pixels = (goal.x - self.x).abs() * self.scale + (goal.depth - self.depth).abs() * TYPICAL_LEVEL;
        if pixels < 0.5 && (goal.scale / self.scale - 1.0).abs() < 0.002 {
            return goal;
        }
        let mix = |from: f64, to: f64| from + (to - from) * fraction;
        Self {
            x: mix(self.x, goal.x),
            depth: mix(self.depth, goal.depth),
            scale: mix(self.scale, goal.scale),
        }
    }
}
