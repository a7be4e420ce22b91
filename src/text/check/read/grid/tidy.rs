//! Takes rules and labels from among the rows.

use std::collections::HashSet;

use super::row::Row;
use super::symbol::{Symbol, draws_rules};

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
        Some(c) if draws_rules(c) => symbols.contains(&c) && widths.contains(&row.cells.len()),
        Some(c) => symbols.contains(&c),
    });
}

/// The rows without their labels. Where rows have labels, the blank ones around them are no rows.
pub fn without_labels(rows: &mut [Row]) -> &mut [Row] {
    let first = rows.iter().position(|row| !row.is_blank()).unwrap_or(0);
    let end = rows.iter().rposition(|row| !row.is_blank()).map_or(0, |last| last + 1);
    let had_labels = [true, false].map(|is_left| drop_labels(&mut rows[first..end], is_left));
    if had_labels.contains(&true) { &mut rows[first..end] } else { rows }
}

/// Numbers at one end are labels if they count the rows, up or down.
fn drop_labels(rows: &mut [Row], is_left: bool) -> bool {
    let end = |row: &Row| if is_left { 0 } else { row.cells.len() - 1 };
    let label =
        |row: &Row| row.cells[end(row)].symbol.number().filter(|_| row.cells.len() > 1).map(i64::from);
    let Some(labels) = rows.iter().map(label).collect::<Option<Vec<_>>>() else { return false };
    let [first, second, third, ..] = labels[..] else { return false };
    let step = second - first;
    let counts = step.abs() == 1
        && third == second + step
        && labels.windows(2).all(|pair| pair[1] == pair[0] + step || pair[1] == first);
    if counts {
        for row in rows {
            row.cells.remove(end(row));
        }
    }
    counts
}
