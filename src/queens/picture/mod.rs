//! The chessboard, large and small.

mod backjump;
mod board;
mod domains;
mod grid;
mod local;
mod moment;
mod queen;
mod setup;
mod turned;
mod words;

pub use board::{BoardPicture, Piece};
pub use grid::{Grid, thumbnail};
pub use queen::{QUEEN, queen_sprite};
pub use setup::{MOST_DOTS, dotted_board};
pub use turned::turned_board;
