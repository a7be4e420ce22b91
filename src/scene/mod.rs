//! Pictures as shapes whose colours are roles, and the writers that turn them into files. It knows no puzzle.

pub mod article;
pub mod chart;
#[cfg(test)]
pub mod checks;
mod figure;
mod geometry;
mod paint;
mod palette;
pub mod qr;
pub mod scroll;
mod shapes;
pub mod slides;
pub mod svg;
pub mod tikz;
mod view_input;

pub use figure::{Figure, Stroke, decimal, path_data};
pub use geometry::{Moved, Point, Rect, Viewport, crossing};
pub use paint::{Ink, Layer, Paint};
pub use palette::{Colours, hex};
pub use shapes::{Anchor, PlacedScene, Scene, Sprite, Text, text_width};
pub use view_input::{Relative, ViewInput};
