//! Pictures: where things go, the shapes that show them, and the file formats that carry them.

pub mod export;
pub mod geometry;
pub mod growing;
pub mod huge_camera;
pub mod legend;
pub mod level_names;
pub mod scene;
pub mod scroll;
pub mod tree;
pub mod view_input;
