//! Which symbol of the grids is the queen, and which blocks a square.

use super::cut::DrawnGrid;
use super::row::{MARKS, Symbol};
use crate::debug::check::ReadError;
use crate::debug::check::read::ParsedBoard;

#[derive(Clone, Copy)]
pub enum Legend {
    /// Q, a crown or a number is a queen, and all else is empty.
    Queens,
    MarkIsQueen(char),
    MarksAreBlocked,
}

impl Legend {
    pub fn of(drawings: &[DrawnGrid]) -> Self {
        let symbols = || drawings.iter().flat_map(|drawing| &drawing.cells).map(|&(_, symbol)| symbol);
        if symbols().next().is_none() || symbols().any(|symbol| !matches!(symbol, Symbol::Other(_))) {
            return Self::Queens;
        }
        let is_once_a_row = |&mark: &char| {
            drawings.iter().any(|drawing| {
                let marked = drawing.cells.iter().filter(|&&(_, symbol)| symbol == Symbol::Other(mark));
                marked.map(|(square, _)| square.row as usize).eq(0..drawing.side)
            })
        };
        MARKS.chars().chain('a'..='z').find(is_once_a_row).map_or(Self::MarksAreBlocked, Self::MarkIsQueen)
    }

    pub fn board(self, drawing: &DrawnGrid) -> Result<ParsedBoard, ReadError> {
        let has_letter = drawing.cells.iter().any(|&(_, symbol)| symbol == Symbol::Queen);
        let (mut queens, mut blocked) = (Vec::new(), Vec::new());
        for &(square, symbol) in &drawing.cells {
            match (self, symbol) {
                (_, Symbol::Number(number)) if has_letter || number < 0 || number as usize > drawing.side => {
                    let cause = format!("the {number} on square {square} is no queen or empty square");
                    return Err(ReadError::at(drawing.line, cause));
                }
                (_, Symbol::Queen | Symbol::Number(_)) => queens.push(square),
                (Self::MarkIsQueen(mark), Symbol::Other(c)) if c == mark => queens.push(square),
                (Self::MarksAreBlocked, _) => blocked.push(square),
                _ => {}
            }
        }
        ParsedBoard::new(drawing.line, drawing.side as u32, queens, blocked)
    }

    pub fn words(self) -> String {
        match self {
            Self::Queens => "a queen is Q, a crown, a number or the symbol that each row has once".to_owned(),
            Self::MarkIsQueen(mark) => format!("{mark} is a queen, as each row has one"),
            Self::MarksAreBlocked => "marked squares are blocked, as not every row has one".to_owned(),
        }
    }
}
