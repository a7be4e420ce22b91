//! The board for those who cannot see it.

use super::BoardPicture;
use crate::board::Square;

impl BoardPicture {
    /// One square in words, for a screen reader that is moving over the board.
    pub fn describe_square(&self, square: Square) -> String {
        let what = match square {
            _ if self.has_queen(square) => "queen",
            _ if self.blocked.contains(&square) => "blocked",
            _ if self.attacked.contains(&square) => "attacked",
            _ => "empty",
        };
        format!("{}, {what}", self.naming.square(square))
    }

    /// The picture in words, for its accessible name.
    pub fn describe(&self) -> String {
        let standing =
            self.pieces.iter().filter(|piece| !piece.is_ghost && Some(piece.square) != self.refused);
        let squares: Vec<String> = standing.map(|piece| self.naming.square(piece.square)).collect();
        let queens = if squares.is_empty() {
            "no queens".to_owned()
        } else {
            format!("queens on {}", squares.join(", "))
        };
        format!("Board, {n} by {n}, with {queens}", n = self.naming.n)
    }
}
