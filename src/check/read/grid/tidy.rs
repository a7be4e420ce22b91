//! Takes rules and labels from among the rows, and fills in the cells that are only blanks.

use std::collections::HashSet;

use super::row::{Cell, Row, Symbol};

const BLANK: Symbol = Symbol::Other(' ');

/// A row of one symbol is a rule, unless that symbol and about that width are those of the other rows.
pub fn drop_rules(rows: &mut Vec<Row>) {
    let (mut symbols, mut widths) = (HashSet::new(), HashSet::new());
    for row in rows.iter().filter(|row| row.only_symbol().is_none()) {
        widths.insert(row.cells.len());
        let mut last = None;
        for symbol in row.symbols() {
            if let Symbol::Other(c) = symbol
                && last.replace(c) != Some(c)
            {
                symbols.insert(c);
            }
        }
    }
    rows.retain(|row| match row.only_symbol() {
        None => true,
        Some(c) if widths.is_empty() => matches!(c, '.' | '0') && row.cells.len() > 3,
        Some(c @ ('-' | '*' | '#' | '_' | ' ')) => symbols.contains(&c) && widths.contains(&row.cells.len()),
        Some(c) => symbols.contains(&c),
    });
}

/// Numbers at either end are labels if they count the rows, up or down.
pub fn drop_labels(rows: &mut [Row]) {
    for is_left in [true, false] {
        let label = |row: &Row| {
            let cell = if is_left { row.cells.first() } else { row.cells.last() };
            cell?.symbol.number().filter(|_| row.cells.len() > 1).map(i64::from)
        };
        let Some(labels) = rows.iter().map(label).collect::<Option<Vec<_>>>() else { continue };
        let [first, second, third, ..] = labels[..] else { continue };
        let step = second - first;
        let counts = labels.windows(2).all(|pair| pair[1] == pair[0] + step || pair[1] == first);
        if step.abs() == 1 && third == second + step && counts {
            for row in rows.iter_mut() {
                row.cells.remove(if is_left { 0 } else { row.cells.len() - 1 });
            }
        }
    }
}

/// The side of a board whose cells are told by where they stand, after each offset is made a column.
pub fn align(rows: &mut [Row], ruler: Option<&[u32]>) -> Option<usize> {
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
            if pitch == 0
                || !span.is_multiple_of(height - 1)
                || offsets().any(|offset| (offset - left) % pitch != 0)
            {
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
    let is_dot = |cell: &&Cell| cell.symbol == Symbol::Other('.');
    let mut colours = (0..)
        .zip(rows)
        .flat_map(|(y, row)| row.cells.iter().filter(is_dot).map(move |cell| (y + cell.offset) % 2));
    let first = colours.next();
    rows.iter().all(|row| {
        row.cells.iter().any(|cell| is_dot(&cell))
            && row.count(Symbol::Queen) + row.count(Symbol::Other('.')) == row.cells.len()
    }) && colours.all(|colour| Some(colour) == first)
}

fn nearest(labels: &[u32], offset: u32) -> u32 {
    let right = labels.partition_point(|&label| label < offset).min(labels.len() - 1);
    let is_left = right > 0 && labels[right - 1].abs_diff(offset) < labels[right].abs_diff(offset);
    (right - usize::from(is_left)) as u32
}

/// The side of a board with blank cells, whose rows may have lost or gained some at their ends.
pub fn side_with_blanks(rows: &[Row]) -> Option<usize> {
    if rows.iter().all(|row| row.count(BLANK) == 0) {
        return None;
    }
    let widest = rows.iter().map(|row| row.cells.len()).max()?;
    let used =
        rows.iter().filter_map(|row| row.cells.iter().rposition(|cell| cell.symbol != BLANK)).max()? + 1;
    [widest, widest - 1].into_iter().find(|&side| side >= used && rows.len().is_multiple_of(side))
}
