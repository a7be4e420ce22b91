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
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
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
