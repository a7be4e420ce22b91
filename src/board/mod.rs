//! The chessboard: its squares, and how queens attack.

mod square;
mod symmetry;

pub use square::{Attack, Square};
pub(crate) use symmetry::Symmetry;
