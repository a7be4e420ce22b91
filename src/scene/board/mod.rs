//! The chessboard, large and small.

mod climb;
mod grid;
mod moment;
mod picture;

pub use grid::{Grid, thumbnail};
pub use picture::{BoardPicture, Piece};
