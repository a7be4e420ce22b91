//! The lines around boards: titles and rulers.

use super::tokens::{Line, file_number};

#[derive(Default)]
pub struct TextLayout {
    pub titles: Vec<u32>,
    /// The line of each row of column labels, and the offset of each label.
    pub rulers: Vec<(u32, Vec<u32>)>,
}

impl TextLayout {
    pub fn has_title_between(&self, upper: u32, lower: u32) -> bool {
        let next = self.titles.partition_point(|&line| line <= upper);
        self.titles.get(next).is_some_and(|&line| line < lower)
    }

    pub fn ruler_above(&self, line: u32) -> Option<&[u32]> {
        let above = &self.rulers[..self.rulers.partition_point(|ruler| ruler.0 < line)];
        above.last().map(|ruler| &ruler.1[..])
    }
}

/// Where the labels of `a b c d`, `0 1 2 3` or `c1 c2 c3 c4` stand.
pub fn ruler(line: &Line) -> Option<Vec<u32>> {
    let (mut offsets, mut last) = (Vec::new(), None);
    for index in line.indices() {
        let token = line.at(index);
        let is_prefix = matches!(token, "c" | "col" | "column" | "q") && line.is_number(index + 1);
        if is_prefix || matches!(token, "|" | "," | ";" | "\"" | "#" | "row" | "rank" | "index") {
            continue;
        }
        if token == ":" && offsets.is_empty() {
            continue;
        }
        let label = line.value(index).or(file_number(token))?;
        if !last.map_or(matches!(label, 0 | 1), |last| label == last + 1) {
            return None;
        }
        last = Some(label);
        offsets.push(line.tokens[index].start);
    }
    (offsets.len() > 2).then_some(offsets)
}
