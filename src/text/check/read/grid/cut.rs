//! Cuts rows into square boards.

use super::columns;
use super::row::{Cell, Row};
use super::symbol::{Symbol, draws_rules};
use crate::board::Square;
use crate::text::check::ReadError;
use crate::text::notation::pluralize;

/// One board whose symbols have no meaning yet. The plainly empty squares are left out.
pub struct Drawing {
    pub line: u32,
    pub side: usize,
    pub cells: Vec<(Square, Symbol)>,
}

impl Drawing {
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
pub fn section(rows: &mut [Row], ruler: Option<&[u32]>) -> Vec<Result<Drawing, ReadError>> {
    let paragraphs = rows.chunk_by(|upper, lower| lower.line <= upper.line + 1);
    let lengths: Vec<usize> = paragraphs.map(<[Row]>::len).collect();
    let queens_in = |row: &Row| row.count_if(|symbol| !matches!(symbol, Symbol::Other(_)));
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

fn block(rows: &mut [Row], ruler: Option<&[u32]>, shape: GridShape) -> Vec<Result<Drawing, ReadError>> {
    let Some(width) = columns::assign(rows, ruler) else { return ragged(rows) };
    let (shape, height) = (GridShape { width, ..shape }, shape.height);
    let refuse = |cause: &str| vec![Err(ReadError::at(rows[0].line, cause))];
    let has_spare_rows = height > width && !height.is_multiple_of(width);
    let is_rule = |row: &Row| has_spare_rows && row.only_symbol().is_some_and(draws_rules);
    let kept: Vec<&Row> = rows.iter().filter(|row| !is_rule(row)).collect();
    match shape.root().filter(|_| height == 1 || shape.is_flattened()) {
        Some(_) if shape.is_side_by_side() => refuse(
            "these lines could be boards side by side, or one board each. Put a blank line between boards",
        ),
        Some(side) => rows.iter().map(|row| Ok(draw(row.line, side, row.cells.chunks(side)))).collect(),
        None if shape.is_side_by_side() => side_by_side(rows, width / height),
        None if kept.is_empty() || !kept.len().is_multiple_of(width) || (width == 1 && height > 1) => {
            let (height, width) = (pluralize(height as u64, "row"), pluralize(width as u64, "square"));
            refuse(&format!("the form was not recognised, as it seems to have {height} of {width}"))
        }
        None => kept.chunks(width).map(|rows| Ok(whole(rows))).collect(),
    }
}

/// A row is blamed only if the others agree on a width that makes square boards.
fn ragged(rows: &[Row]) -> Vec<Result<Drawing, ReadError>> {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    let (_, &mut side, _) = widths.select_nth_unstable(rows.len() / 2);
    let odd_rows = widths.iter().filter(|&&width| width != side).count();
    if side < 3 || !rows.len().is_multiple_of(side) || odd_rows * 3 > rows.len() {
        return vec![Err(ReadError::at(
            rows[0].line,
            "the form was not recognised, as the rows seem uneven",
        ))];
    }
    let board = |rows: &[Row]| {
        let Some((number, odd)) = (1..).zip(rows).find(|(_, row)| row.cells.len() != side) else {
            return Ok(whole(&Vec::from_iter(rows)));
        };
        let squares = pluralize(odd.cells.len() as u64, "square");
        Err(ReadError::at(odd.line, format!("row {number} has {squares}, but the other rows have {side}")))
    };
    rows.chunks(side).map(board).collect()
}

fn side_by_side(rows: &[Row], boards: usize) -> Vec<Result<Drawing, ReadError>> {
    let side = rows.len();
    let parts = |board| rows.iter().map(move |row| row.cells.chunks(side).nth(board).unwrap_or_default());
    (0..boards).map(|board| Ok(draw(rows[0].line, side, parts(board)))).collect()
}

fn whole(rows: &[&Row]) -> Drawing {
    draw(rows[0].line, rows.len(), rows.iter().map(|row| &row.cells[..]))
}

fn draw<'a>(line: u32, side: usize, rows: impl Iterator<Item = &'a [Cell]>) -> Drawing {
    let cells = (0..).zip(rows).flat_map(|(y, cells)| {
        let marked = cells.iter().filter(|cell| !cell.symbol.is_plain());
        marked.map(move |cell| (Square::new(y, cell.offset % side as u32), cell.symbol))
    });
    Drawing { line, side, cells: cells.collect() }
}
