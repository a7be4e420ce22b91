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
