//! How wide a grid is, and which column each of its cells is in.

use super::row::{Row, Symbol};

/// Makes each cell's offset its column, and gives the width and how many rows have another.
pub fn assign(rows: &mut [Row], ruler: Option<&[u32]>) -> (usize, usize) {
    if let Some(width) = align(rows, ruler) {
        return (width, 0);
    }
    for row in rows.iter_mut() {
        (0..).zip(&mut row.cells).for_each(|(column, cell)| cell.offset = column);
    }
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    let (_, &mut usual, _) = widths.select_nth_unstable(rows.len() / 2);
    let odd_rows = widths.iter().filter(|&&width| width != usual).count();
    side_with_blanks(rows).map_or((usual, odd_rows), |side| (side, 0))
}

/// Turns each cell's position in the text into a column, and returns the side of the board.
fn align(rows: &mut [Row], ruler: Option<&[u32]>) -> Option<usize> {
    let height = rows.len();
    let offsets = || rows.iter().flat_map(|row| &row.cells).map(|cell| cell.offset);
    let (left, right) = (offsets().min()?, offsets().max()?);
    let span = (right - left) as usize;
    let only_queens = rows.iter().all(|row| row.count(Symbol::Queen) == row.cells.len());
    let (side, column): (usize, &dyn Fn(u32) -> u32) = match ruler {
        _ if height < 3 => return None,
        _ if is_checkered(rows) => (span + 1, &|offset| offset - left),
        _ if !only_queens || rows.iter().all(|row| row.cells.len() == height) => return None,
        Some(labels) => (labels.len(), &move |offset| nearest(labels, offset)),
        None => {
            // The outermost queens of a full board stand on its edges.
            let pitch = (span / (height - 1)) as u32;
            let is_even = pitch > 0 && span.is_multiple_of(height - 1);
            if !is_even || offsets().any(|offset| (offset - left) % pitch != 0) {
                return None;
            }
            (height, &move |offset| (offset - left) / pitch)
        }
    };
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
        cell.offset = column(cell.offset);
    }
    Some(side)
}

/// Dots and spaces alternate, as the colours of a chessboard do.
fn is_checkered(rows: &[Row]) -> bool {
    let is_drawn = |row: &Row| row.symbols().all(|symbol| matches!(symbol, Symbol::DOT | Symbol::Queen));
    let cells = (0..).zip(rows).flat_map(|(y, row)| row.cells.iter().map(move |cell| (y, cell)));
    let mut colours = cells.filter(|at| at.1.symbol == Symbol::DOT).map(|(y, dot)| (y + dot.offset) % 2);
    let first = colours.next();
    rows.iter().all(|row| is_drawn(row) && row.count(Symbol::DOT) > 0) && colours.all(|c| Some(c) == first)
}

fn nearest(labels: &[u32], offset: u32) -> u32 {
    let right = labels.partition_point(|&label| label < offset).min(labels.len() - 1);
    std::cmp::min_by_key(right, right.saturating_sub(1), |&label| labels[label].abs_diff(offset)) as u32
}

/// The side of a board with blank cells, whose rows may have lost or gained some at their ends.
fn side_with_blanks(rows: &[Row]) -> Option<usize> {
    if rows.iter().all(|row| row.count(Symbol::BLANK) == 0) {
        return None;
    }
    let widest = rows.iter().map(|row| row.cells.len()).max()?;
    let last_used = |row: &Row| row.cells.iter().rposition(|cell| cell.symbol != Symbol::BLANK);
    let last = rows.iter().filter_map(last_used).max()?;
    [widest, widest - 1].into_iter().find(|&side| side > last && rows.len().is_multiple_of(side))
}
