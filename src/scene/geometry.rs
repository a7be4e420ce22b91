pub use kurbo::{Point, Rect};

pub trait Moved {
    fn moved(self, right: f64, down: f64) -> Self;
}

impl Moved for Point {
    fn moved(self, right: f64, down: f64) -> Self {
        self + (right, down)
    }
}

/// The size of a picture's pane, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Viewport {
    pub width: f64,
    pub height: f64,
}

impl Viewport {
    /// The width of the strip on the left that names a tree's levels.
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

/// How far along a straight line it enters and leaves a box, from 0 to 1 (Liang and Barsky's clipping).
pub fn crossing(area: Rect, from: Point, to: Point) -> Option<(f64, f64)> {
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for (start, end, low, high) in [(from.x, to.x, area.x0, area.x1), (from.y, to.y, area.y0, area.y1)] {
        if start.max(end) <= low || start.min(end) >= high {
            return None;
        }
        // A line that is parallel to these sides gives infinities, which limit nothing.
        let (one, other) = ((low - start) / (end - start), (high - start) / (end - start));
        (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
    }
    (enters < leaves).then_some((enters, leaves))
}
