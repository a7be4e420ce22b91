use super::{TidyTree, TreeProjection};
use crate::scene::Viewport;
use crate::tree::Faces;

/// Following never shrinks a tree below these scales; it scrolls instead.
const READABLE_WHOLE: f64 = 0.5;
const READABLE_VECTORS: f64 = 0.72;
const READABLE_FOLDED: f64 = 0.8;
/// A small tree is magnified no more than this, and one that must scroll hardly at all.
const LARGEST_FIT: f64 = 2.0;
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
    pub fn projection(self, layout: &TidyTree, viewport: Viewport) -> TreeProjection<'_> {
        TreeProjection::new(self, layout, viewport)
    }

    /// All of the tree, however small that makes it.
    pub fn fitting(layout: &TidyTree, viewport: Viewport) -> Self {
        let scale = TreeProjection::fitting_scale(layout, viewport).min(LARGEST_FIT);
        Self { x: 0.0, depth: 0.0, scale }.projection(layout, viewport).within_tree()
    }

    /// The current node in view, moving from `from` no more than it takes.
    pub fn following(layout: &TidyTree, viewport: Viewport, scale: Option<f64>, from: Option<Self>) -> Self {
        let scale = scale.unwrap_or_else(|| match TreeProjection::fitting_scale(layout, viewport) {
            fitting if layout.is_whole && layout.tree.style.faces == Faces::Vectors => {
                fitting.clamp(READABLE_VECTORS, LARGEST_FIT)
            }
            fitting if layout.is_whole => fitting.clamp(READABLE_WHOLE, LARGEST_FIT),
            fitting if fitting >= READABLE_FOLDED => fitting.min(LARGEST_FIT),
            // It has to scroll in any case, so it may as well use the width.
            _ => TreeProjection::scale_across(layout, viewport).clamp(READABLE_FOLDED, LARGEST_SCROLLING),
        });
        let Some(node) = layout.tree.current.map(|current| &layout.tree.nodes[current]) else {
            return Self { x: 0.0, depth: 0.0, scale };
        };
        let camera = Self { scale, ..from.unwrap_or(Self { x: layout.x(node), depth: 0.0, scale }) };
        camera.projection(layout, viewport).revealing(node).projection(layout, viewport).within_tree()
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
