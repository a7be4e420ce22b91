//! Chess positions in Forsyth–Edwards Notation.

use super::tokens::Line;
use super::{ParsedBoard, ReadError};
use crate::board::Square;

pub fn read(line: &Line) -> Option<Result<ParsedBoard, ReadError>> {
    // Most lines have no slash, and splitting them all would be slow.
    line.text.find('/')?;
    let is_fen = |field: &&str| {
        field.matches('/').count() >= 3
            && field.split('/').all(|rank| !rank.is_empty())
            && field.chars().all(|c| c.is_ascii_digit() || "/qkrbnp".contains(c))
            // Without a piece it is a list with slashes, unless all its ranks are the same.
            && (field.contains(char::is_alphabetic) || field.split('/').all(|rank| rank == "8"))
    };
    let mut fields = line.text.split([' ', '\t', '"', ':', '=', ',', ';']).filter(is_fen);
    let first = fields.next()?;
    if fields.next().is_some() {
        return Some(Err(ReadError::at(line.number, "there are several FENs. Give each its own line")));
    }
    Some(position(line.number, first))
}

fn position(line: u32, field: &str) -> Result<ParsedBoard, ReadError> {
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
