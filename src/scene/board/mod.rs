//! The chessboard, large and small.

mod climb;
mod grid;
mod moment;
mod picture;
mod turned;

pub use grid::{Grid, thumbnail};
pub use picture::{BoardPicture, Piece};
pub use turned::turned_board;
