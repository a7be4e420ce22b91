//! Which of the squares that a text names make one board.

use std::collections::HashSet;

use super::layout::TextLayout;
use super::lists::is_permutation;
use super::mentions::Mention;

/// Takes lines with the same wording as squares, if their numbers cover the rows of a board and lie on it.
pub fn adopt_worded(worded: &[(String, Mention)], mentions: &mut Vec<Mention>, skipped: &mut Vec<u32>) {
    let lines: HashSet<u32> = mentions.iter().map(|mention| mention.line).collect();
    for alike in worded.chunk_by(|(link, upper), (next, lower)| link == next && lower.line <= upper.line + 2)
    {
        let group: Vec<Mention> = alike.iter().map(|pair| pair.1).collect();
        let board = &group[..period(&group)];
        let rows: Vec<i32> = board.iter().map(|mention| mention.numbers[0]).collect();
        let on_board = rows.iter().min()..=rows.iter().max();
        let stays_on = board.iter().all(|mention| on_board.contains(&Some(&mention.numbers[1])));
        let is_among_squares = |line| lines.contains(&(line - 1)) || lines.contains(&(line + 1));
        if rows.len() > 3 && is_permutation(&rows) && stays_on {
            mentions.extend(group);
        } else if !alike[0].0.contains(char::is_alphabetic) {
            skipped.extend(group.iter().map(|mention| mention.line).filter(|&line| is_among_squares(line)));
        }
    }
    mentions.sort_by_key(|mention| mention.line);
}

/// Beside whole boards, a square or two on a line are a debug print.
pub fn drop_strays(mentions: &mut Vec<Mention>, skipped: &mut Vec<u32>) {
    let lines = mentions.chunk_by(|a, b| a.line == b.line);
    let (kept, strays): (Vec<_>, Vec<_>) = lines.partition(|line| line.len() > 3);
    skipped.extend(strays.iter().map(|line| line[0].line));
    *mentions = kept.concat();
}

pub fn boards<'a>(mentions: &'a [Mention], layout: &TextLayout) -> Vec<&'a [Mention]> {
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
    groups.into_iter().flat_map(|group| group.chunks(period(group))).collect()
}

/// Boards with nothing between them go through the same rows, or the same columns, again and again.
fn period(group: &[Mention]) -> usize {
    let along = |axis: usize| {
        let at = |index: usize| group[index].numbers[axis];
        let period = (1..group.len()).find(|&index| at(index) == at(0))?;
        let repeats = (period..group.len()).all(|index| at(index) == at(index - period));
        (period > 3 && group.len().is_multiple_of(period) && repeats).then_some(period)
    };
    let is_one_board = || is_permutation(&group.iter().map(|mention| mention.numbers[0]).collect::<Vec<_>>());
    along(0).or_else(|| along(1).filter(|_| !is_one_board())).unwrap_or(group.len())
}
