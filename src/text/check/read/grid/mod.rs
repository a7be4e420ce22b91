//! Boards that are drawn cell by cell.

mod columns;
mod cut;
mod fields;
mod legend;
mod line;
mod row;
mod symbol;
mod tidy;

pub use line::{has_queen, rows_in};
pub use row::Row;

use super::ParsedBoard;
use super::layout::TextLayout;
use super::unreadable::Unreadable;
use legend::Legend;

/// The boards, and words for how they were read.
pub fn read(
    mut rows: Vec<Row>,
    layout: &TextLayout,
    unreadable: &mut Unreadable,
) -> (Vec<ParsedBoard>, Option<String>) {
    tidy::drop_rules(&mut rows);
    let mut drawings = Vec::new();
    for section in rows.chunk_by_mut(|upper, lower| !layout.has_title_between(upper.line, lower.line)) {
        // A spreadsheet's empty rows around a title.
        if section.iter().all(Row::is_blank) {
            continue;
        }
        drawings.extend(unreadable.sift(cut::section(tidy::without_labels(section), layout)));
    }
    let legend = Legend::of(&drawings);
    let positions = unreadable.sift(drawings.iter().map(|drawing| legend.position(drawing)));
    let words = (!positions.is_empty()).then(|| legend.words());
    (positions, words)
}
