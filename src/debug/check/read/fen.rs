//! Chess positions in Forsyth–Edwards Notation.

use super::tokens::Line;
use super::{ParsedBoard, ReadError};
use crate::board::Square;

pub fn read(line: &Line) -> Vec<Result<ParsedBoard, ReadError>> {
    let is_fen = |field: &&str| {
        field.matches('/').count() >= 3
            && field.split('/').all(|rank| !rank.is_empty())
            && field.chars().all(|c| c.is_ascii_digit() || "/qkrbnp".contains(c))
            // Without a piece it is a list with slashes, unless all its ranks are the same.
            && (field.contains(char::is_alphabetic) || field.split('/').all(|rank| rank == "8"))
    };
    // Most lines have no slash, and splitting them all would be slow.
    let text = if line.text.contains('/') { line.text } else { "" };
    let fens = text.split([' ', '\t', '"', ':', '=', ',', ';']).filter(is_fen);
    fens.map(|fen| board(line.number, fen)).collect()
}

fn board(line: u32, field: &str) -> Result<ParsedBoard, ReadError> {
    if let Some(piece) = field.matches(['k', 'r', 'b', 'n', 'p']).next() {
        return Err(ReadError::at(line, format!("the FEN holds a piece that is not a queen ({piece})")));
    }
    let (n, mut queens) = (field.split('/').count() as u32, Vec::new());
    for (row, rank) in (0..).zip(field.split('/')) {
        let length = |gap: &str| if gap.is_empty() { 0 } else { gap.parse().unwrap_or(u32::MAX) };
        let mut gaps = rank.split('q').map(length);
        let mut width = gaps.next().unwrap_or(0);
        for gap in gaps {
            queens.push(Square::new(row, width));
            width = width.saturating_add(gap).saturating_add(1);
        }
        if width != n {
            let cause = format!("row {} of the FEN has {width} squares, but there are {n} rows", row + 1);
            return Err(ReadError::at(line, cause));
        }
    }
    ParsedBoard::new(line, n, queens, Vec::new())
}
