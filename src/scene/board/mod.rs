//! The chessboard, large and small.

mod climb;
mod grid;
mod layout;
mod moment;
mod picture;
mod turned;
mod words;

pub use grid::{Grid, thumbnail};
pub use layout::{MOST_DOTS, dotted_board};
pub use picture::{BoardPicture, Piece};
pub use turned::turned_board;
