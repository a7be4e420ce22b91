use super::{Lens, Outline, Viewport};

/// Following never shrinks a tree below these scales; it scrolls instead.
const READABLE_WHOLE: f64 = 0.5;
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
    pub fn lens(self, outline: &Outline, viewport: Viewport) -> Lens<'_> {
        Lens::new(self, outline, viewport)
    }

    /// All of the tree, however small that makes it.
    pub fn fitting(outline: &Outline, viewport: Viewport) -> Self {
        let scale = Lens::fitting_scale(outline, viewport).min(LARGEST_FIT);
        Self { x: 0.0, depth: 0.0, scale }.lens(outline, viewport).within_tree()
    }

    /// The current node in view, moving from `from` no more than it takes.
    pub fn following(outline: &Outline, viewport: Viewport, scale: Option<f64>, from: Option<Self>) -> Self {
        let scale = scale.unwrap_or_else(|| match Lens::fitting_scale(outline, viewport) {
            fitting if outline.is_whole => fitting.clamp(READABLE_WHOLE, LARGEST_FIT),
            fitting if fitting >= READABLE_FOLDED => fitting.min(LARGEST_FIT),
            // It has to scroll in any case, so it may as well use the width.
            _ => Lens::scale_across(outline, viewport).clamp(READABLE_FOLDED, LARGEST_SCROLLING),
        });
        let Some(node) = outline.nodes.get(outline.current) else {
            return Self { x: 0.0, depth: 0.0, scale };
        };
        let camera = Self { scale, ..from.unwrap_or(Self { x: node.x, depth: 0.0, scale }) };
        camera.lens(outline, viewport).revealing(node).lens(outline, viewport).within_tree()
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
