//! A board as a file.

use std::fmt::Write;

const QUEENS_PER_PIECE: usize = 1 << 16;

/// `(2, 4, 1, 3)` and a line end, in pieces, so that the whole text is never in memory.
pub fn tuple_in_pieces(columns: &[u32]) -> impl Iterator<Item = String> {
    let pieces = columns.chunks(QUEENS_PER_PIECE).enumerate().map(|(index, queens)| {
        let (mut piece, mut before) = (String::new(), if index == 0 { "(" } else { ", " });
        for column in queens {
            piece.push_str(std::mem::replace(&mut before, ", "));
            let _ = write!(piece, "{column}");
        }
        piece
    });
    pieces.chain([")\n".to_owned()])
}
