//! The chessboard: its squares, and how queens attack.

mod square;

pub use square::{Attack, Square};
