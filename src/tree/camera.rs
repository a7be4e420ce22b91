use super::{Lens, Outline};

/// Following never shrinks a tree below these scales; it scrolls instead.
const READABLE_WHOLE: f64 = 0.5;
const READABLE_FOLDED: f64 = 0.8;
const LARGEST_FIT: f64 = 1.6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

/// The size of the picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: f64,
    pub height: f64,
}

impl Viewport {
    /// The width of the strip on the left that names the levels.
    pub fn gutter(self) -> f64 {
        if self.is_narrow() { 16.0 } else { 62.0 }
    }

    pub fn is_narrow(self) -> bool {
        self.width < 480.0
    }
}

impl Default for Viewport {
    fn default() -> Self {
        Self { width: 900.0, height: 480.0 }
    }
}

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
            _ => Lens::scale_across(outline, viewport).clamp(READABLE_FOLDED, 1.1),
        });
        let Some(node) = outline.nodes.get(outline.current) else {
            return Self { x: 0.0, depth: 0.0, scale };
        };
        let camera = Self { scale, ..from.unwrap_or(Self { x: node.x, depth: 0.0, scale }) };
        camera.lens(outline, viewport).revealing(node).lens(outline, viewport).within_tree()
    }

    /// Part of the way to `goal`, or all of it once the rest is too little to see.
    pub fn towards(self, goal: Self, fraction: f64) -> Self {
        let pixels = (goal.x - self.x).abs() * self.scale + (goal.depth - self.depth).abs() * 60.0;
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
