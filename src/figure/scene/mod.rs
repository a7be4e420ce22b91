//! Pictures as shapes with roles, not colours. The page and the exports draw the same scenes.

pub mod board;
pub mod chart;
#[cfg(test)]
pub mod checks;
pub mod conflicts;
mod figure;
pub mod growth;
pub mod highlight;
pub mod huge;
mod jump;
pub mod marks;
mod paint;
pub mod probes;
pub mod qr;
mod queen;
mod shapes;
pub mod totals;
pub mod tree;

pub use figure::{Figure, decimal};
pub use paint::{Ink, Layer, Paint};
pub use queen::QUEEN;
pub use shapes::{Anchor, Bounds, Queen, Scene, Text, text_width};
