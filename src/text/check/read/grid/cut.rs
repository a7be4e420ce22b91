//! Cuts rows into square boards.

use super::columns;
use super::row::Row;
use super::symbol::{Symbol, draws_rules};
use crate::board::Square;
use crate::text::check::ReadError;
use crate::text::check::read::layout::TextLayout;
use crate::text::notation::pluralize;

/// One board whose symbols have no meaning yet. The plainly empty squares are left out.
pub struct Drawing {
    pub line: u32,
    pub side: usize,
    pub cells: Vec<(Square, Symbol)>,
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
pub fn section(rows: &mut [Row], layout: &TextLayout) -> Vec<Result<Drawing, ReadError>> {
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
            let ruler = layout.ruler_above(rows[start].line);
            let rows = &mut rows[start..end];
            match columns::assign(rows, ruler).and_then(|width| block(rows, GridShape { width, ..shape })) {
                Ok(boards) => drawings.extend(boards.into_iter().map(Ok)),
                Err(error) => drawings.push(Err(error)),
            }
            (start, queens) = (end, 0);
        }
    }
    drawings
}

fn block(rows: &[Row], shape: GridShape) -> Result<Vec<Drawing>, ReadError> {
    let refuse = |cause| Err(ReadError::at(rows[0].line, cause));
    if shape.width == 1 && shape.height > 1 {
        return refuse("these rows show no empty squares, so their columns cannot be told");
    }
    match shape.root().filter(|_| shape.height == 1 || shape.is_flattened()) {
        Some(_) if shape.is_side_by_side() => refuse(
            "these lines could be boards side by side, or one board each. Put a blank line between boards",
        ),
        Some(side) => Ok(rows.iter().map(|row| flattened(row, side)).collect()),
        None if shape.is_side_by_side() => Ok(side_by_side(rows, shape)),
        None => stacked(rows, shape),
    }
}

fn flattened(row: &Row, side: usize) -> Drawing {
    let fold =
        |(Square { column, .. }, symbol)| (Square::new(column / side as u32, column % side as u32), symbol);
    Drawing { line: row.line, side, cells: cells([row]).map(fold).collect() }
}

fn side_by_side(rows: &[Row], GridShape { width, height: side, .. }: GridShape) -> Vec<Drawing> {
    let empty = |_| Drawing { line: rows[0].line, side, cells: Vec::new() };
    let mut drawings: Vec<Drawing> = (0..width / side).map(empty).collect();
    for (Square { row, column }, symbol) in cells(rows) {
        drawings[column as usize / side].cells.push((Square::new(row, column % side as u32), symbol));
    }
    drawings
}

fn stacked(rows: &[Row], GridShape { width, height, .. }: GridShape) -> Result<Vec<Drawing>, ReadError> {
    let has_spare_rows = height > width && !height.is_multiple_of(width);
    let is_rule = |row: &Row| has_spare_rows && row.only_symbol().is_some_and(draws_rules);
    let kept: Vec<&Row> = rows.iter().filter(|row| !is_rule(row)).collect();
    if kept.is_empty() || !kept.len().is_multiple_of(width) {
        let (height, width) = (pluralize(height as u64, "row"), pluralize(width as u64, "square"));
        return Err(ReadError::at(
            rows[0].line,
            format!("the grid has {height} of {width}, but a board is square"),
        ));
    }
    let draw = |board: &[&Row]| Drawing {
        line: board[0].line,
        side: width,
        cells: cells(board.iter().copied()).collect(),
    };
    Ok(kept.chunks(width).map(draw).collect())
}

fn cells<'a>(rows: impl IntoIterator<Item = &'a Row>) -> impl Iterator<Item = (Square, Symbol)> {
    (0..).zip(rows).flat_map(|(y, row)| {
        let marked = row.cells.iter().filter(|cell| !cell.symbol.is_plain());
        marked.map(move |cell| (Square::new(y, cell.offset), cell.symbol))
    })
}
