//! Takes rules and labels from among the rows.

use std::collections::BTreeSet;

use super::row::{Row, Symbol};

/// A row of one symbol is a rule, unless that symbol and about that width are those of the other rows.
pub fn drop_rules(rows: &mut Vec<Row>) {
    let mixed = || rows.iter().filter(|row| row.only_symbol().is_none());
    let widths: BTreeSet<usize> = mixed().map(|row| row.cells.len()).collect();
    let mut symbols = BTreeSet::new();
    symbols.extend(mixed().flat_map(Row::symbols));
    rows.retain(|row| match row.only_symbol() {
        None => true,
        Some(only) if widths.is_empty() => matches!(only, Symbol::DOT | Symbol::ZERO) && row.cells.len() > 3,
        Some(Symbol::DOT | Symbol::ZERO) if widths.contains(&row.cells.len()) => true,
        Some(only) => symbols.contains(&only) && (!only.draws_rules() || widths.contains(&row.cells.len())),
    });
}

/// The rows without their labels, and whether those count up. Blank rows around labelled ones are dropped.
pub fn without_labels(rows: &mut [Row]) -> (&mut [Row], bool) {
    let first = rows.iter().position(|row| !row.is_blank()).unwrap_or(0);
    let end = rows.iter().rposition(|row| !row.is_blank()).map_or(0, |last| last + 1);
    let [left, right] = [true, false].map(|is_left| drop_labels(&mut rows[first..end], is_left));
    let step = left.or(right);
    (if step.is_some() { &mut rows[first..end] } else { rows }, step == Some(1))
}

/// Numbers at one end are labels if they count the rows, up or down. It gives their step.
fn drop_labels(rows: &mut [Row], is_left: bool) -> Option<i64> {
    let end = |row: &Row| if is_left { 0 } else { row.cells.len() - 1 };
    let label = |row: &Row| match row.cells[end(row)].symbol {
        Symbol::Number(number) if row.cells.len() > 1 => Some(i64::from(number)),
        _ => None,
    };
    let labels = rows.iter().map(label).collect::<Option<Vec<_>>>()?;
    let [first, second, third, ..] = labels[..] else { return None };
    let step = second - first;
    let counts = step.abs() == 1
        && third == second + step
        && labels.windows(2).all(|pair| pair[1] == pair[0] + step || pair[1] == first);
    for row in rows.iter_mut().filter(|_| counts) {
        row.cells.remove(end(row));
    }
    counts.then_some(step)
}
