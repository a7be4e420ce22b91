//! Cuts rows into square boards.

use super::columns;
use super::row::{Row, Symbol};
use crate::board::Square;
use crate::debug::check::ReadError;
use crate::prose::pluralize;

/// One board whose symbols have no meaning yet. The plainly empty squares are left out.
pub struct DrawnGrid {
    pub line: u32,
    pub side: usize,
    pub cells: Vec<(Square, Symbol)>,
}

impl DrawnGrid {
    pub fn mirror(&mut self, rows_too: bool) {
        let last = self.side as u32 - 1;
        for (Square { row, column }, _) in &mut self.cells {
            (*row, *column) = (if rows_too { last - *row } else { *row }, last - *column);
        }
        self.cells.sort_unstable();
    }
}

/// What tells how a block of rows holds its boards.
#[derive(Clone, Copy)]
struct GridShape {
    width: usize,
    height: usize,
    queens: usize,
}

impl GridShape {
    /// The side of a board that would fill one row.
    fn root(self) -> Option<usize> {
        Some(self.width.isqrt()).filter(|&side| side > 2 && side * side == self.width)
    }

    /// Whether the rows hold so many queens that each is a whole board.
    fn is_flattened(self) -> bool {
        self.root().is_some_and(|side| self.queens * 2 / self.height > side)
    }

    fn is_side_by_side(self) -> bool {
        let Self { width, height, queens } = self;
        height > 2 && width > height && width.is_multiple_of(height) && queens * 4 > width * 3
    }

    fn lacks_rows(self) -> bool {
        self.height < self.width && !self.is_flattened() && !self.is_side_by_side()
    }
}

/// The boards in rows that have no title between them.
pub fn section(rows: &mut [Row], ruler: Option<&[u32]>) -> Vec<Result<DrawnGrid, ReadError>> {
    let paragraphs = rows.chunk_by(|upper, lower| lower.line <= upper.line + 1);
    let lengths: Vec<usize> = paragraphs.map(<[Row]>::len).collect();
    let queens_in = |row: &Row| row.count_if(|symbol| !matches!(symbol, Symbol::Other(_) | Symbol::ZERO));
    let (mut drawings, mut start, mut end, mut queens) = (Vec::new(), 0, 0, 0);
    for (index, &length) in lengths.iter().enumerate() {
        queens += rows[end..end + length].iter().map(queens_in).sum::<usize>();
        end += length;
        let shape = GridShape { width: rows[start].cells.len(), height: end - start, queens };
        // A blank line does not end a board that still lacks rows and queens.
        let next_fits = lengths.get(index + 1).is_some_and(|next| shape.height + next <= shape.width);
        if !(shape.lacks_rows() && next_fits) {
            drawings.extend(block(&mut rows[start..end], ruler, shape));
            (start, queens) = (end, 0);
        }
    }
    drawings
}

fn block(rows: &mut [Row], ruler: Option<&[u32]>, shape: GridShape) -> Vec<Result<DrawnGrid, ReadError>> {
    let (width, odd_rows) = columns::assign(rows, ruler);
    let (shape, height, line) = (GridShape { width, ..shape }, shape.height, rows[0].line);
    let refuse = |cause: &str| vec![Err(ReadError::at(line, cause))];
    let has_spare_rows = height > width && !height.is_multiple_of(width);
    let is_rule = |row: &Row| has_spare_rows && row.only_symbol().is_some_and(Symbol::draws_rules);
    let kept: Vec<&Row> = rows.iter().filter(|row| !is_rule(row)).collect();
    let is_stacked = !kept.is_empty() && kept.len().is_multiple_of(width) && (width > 1 || height == 1);
    let is_side_by_side = odd_rows == 0 && shape.is_side_by_side();
    match shape.root().filter(|_| odd_rows == 0 && (height == 1 || shape.is_flattened())) {
        Some(_) if is_side_by_side => refuse(
            "these lines could be boards side by side, or one board each. Put a blank line between boards",
        ),
        Some(side) => rows.iter().map(|row| Ok(draw(side, (0..side).map(|part| (row, part))))).collect(),
        None if is_side_by_side => {
            (0..width / height).map(|part| Ok(draw(height, rows.iter().map(|row| (row, part))))).collect()
        }
        // A row is blamed only if most others agree on a width that makes square boards.
        None if is_stacked && odd_rows * 3 <= height => {
            kept.chunks(width).map(|rows| stacked(rows, odd_rows > 0)).collect()
        }
        None => refuse("the form was not recognised, as the rows that were found make no square board"),
    }
}

fn stacked(rows: &[&Row], may_be_ragged: bool) -> Result<DrawnGrid, ReadError> {
    let side = rows.len();
    let Some((number, odd)) = (1..).zip(rows).find(|(_, row)| may_be_ragged && row.cells.len() != side)
    else {
        return Ok(draw(side, rows.iter().map(|&row| (row, 0))));
    };
    let squares = pluralize(odd.cells.len() as u64, "square");
    Err(ReadError::at(odd.line, format!("row {number} has {squares}, but the other rows have {side}")))
}

/// Each row of the board is one part of a row of the text, and the parts are `side` columns wide.
fn draw<'a>(side: usize, parts: impl Iterator<Item = (&'a Row, usize)>) -> DrawnGrid {
    let (mut line, mut cells) = (u32::MAX, Vec::new());
    for (y, (row, part)) in (0..).zip(parts) {
        let start = |part: usize| row.cells.partition_point(|cell| (cell.offset as usize) < part * side);
        let marked = row.cells[start(part)..start(part + 1)].iter().filter(|cell| !cell.symbol.is_plain());
        cells.extend(marked.map(|cell| (Square::new(y, cell.offset % side as u32), cell.symbol)));
        line = line.min(row.line);
    }
    DrawnGrid { line, side, cells }
}
