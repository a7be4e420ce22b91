//! Which of the squares that a text names make one board.

use std::collections::HashSet;

use super::layout::TextLayout;
use super::mentions::Mention;

/// Beside whole boards, a square or two on a line are a debug print.
pub fn drop_strays(mentions: &mut Vec<Mention>, skipped: &mut Vec<u32>) {
    let mut kept = Vec::new();
    for line in mentions.chunk_by(|a, b| a.line == b.line) {
        if line.len() > 3 { kept.extend(line) } else { skipped.push(line[0].line) }
    }
    *mentions = kept;
}

pub fn boards<'a>(mentions: &'a [Mention], layout: &TextLayout) -> impl Iterator<Item = &'a [Mention]> {
    let (mut groups, mut rows, mut start, mut end) = (Vec::new(), HashSet::new(), 0, 0);
    for part in mentions.chunk_by(|a, b| a.line == b.line && !a.ends_group) {
        if let Some(last) = mentions[start..end].last() {
            let is_apart = part[0].line > last.line + 1 && end - start > 1;
            let repeats = part.len() > 1 && part.iter().any(|mention| rows.contains(&mention.numbers[0]));
            let is_titled = is_apart && layout.has_title_between(last.line, part[0].line);
            let restarts = is_apart && rows.contains(&part[0].numbers[0]);
            if last.ends_group || last.style != part[0].style || repeats || is_titled || restarts {
                groups.push(&mentions[start..end]);
                (start, rows) = (end, HashSet::new());
            }
        }
        rows.extend(part.iter().map(|mention| mention.numbers[0]));
        end += part.len();
    }
    groups.extend(Some(&mentions[start..]).filter(|rest| !rest.is_empty()));
    groups.into_iter().flat_map(|group| group.chunks(period(group)))
}

/// Boards with nothing between them go through the same rows again and again.
fn period(group: &[Mention]) -> usize {
    let row = |index: usize| group[index].numbers[0];
    let repeats = |&period: &usize| {
        period > 3
            && group.len().is_multiple_of(period)
            && (period..group.len()).all(|index| row(index) == row(index - period))
    };
    (1..group.len()).find(|&index| row(index) == row(0)).filter(repeats).unwrap_or(group.len())
}
