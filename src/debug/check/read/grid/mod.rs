//! Boards that are drawn cell by cell.

mod alphabet;
mod columns;
mod cut;
mod fields;
mod legend;
mod line;
mod row;
mod tidy;

pub use alphabet::Alphabet;
pub use line::rows_in;
pub use row::{Row, is_queen};

use super::{ClassifiedLines, ParsedBoard, sift};
use legend::Legend;

/// The boards, and words for how they were read.
pub fn read(lines: &mut ClassifiedLines) -> (Vec<ParsedBoard>, Option<String>) {
    let ClassifiedLines { rows, layout, unreadable, .. } = lines;
    let mut rows = std::mem::take(rows);
    tidy::drop_rules(&mut rows);
    let (mut drawings, mut turned) = (Vec::new(), "");
    for section in rows.chunk_by_mut(|upper, lower| !layout.has_title_between(upper.line, lower.line)) {
        // A spreadsheet's empty rows around a title.
        if section.iter().all(Row::is_blank) {
            continue;
        }
        let ruler = layout.ruler_beside(section[0].line, section[section.len() - 1].line);
        let reversed = ruler.filter(|ruler| ruler.is_reversed);
        let (section, ranks_rise) = tidy::without_labels(section);
        for mut drawing in sift(cut::section(section, ruler.map(|ruler| &ruler.offsets[..])), unreadable) {
            if let Some(ruler) = reversed.filter(|ruler| ruler.offsets.len() == drawing.side) {
                // Black sees a chessboard with the files reversed and rank 1 at the top.
                drawing.mirror(ruler.has_letters && ranks_rise);
                turned = ", turned to follow their reversed labels";
            }
            drawings.push(drawing);
        }
    }
    let legend = Legend::of(&drawings);
    let boards = sift(drawings.iter().map(|drawing| legend.board(drawing)), unreadable);
    let words = (!boards.is_empty()).then(|| format!("grids{turned}, where {}", legend.words()));
    (boards, words)
}
