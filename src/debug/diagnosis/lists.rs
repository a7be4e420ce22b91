//! Bugs in how the solutions are collected, which leave the search itself correct.

use std::collections::BTreeMap;

use super::{Diagnosis, SIZES, wording};
use crate::debug::check::{CheckedBoard, Findings, Missing, Verdict};
use crate::queens::count::{Program, bitmask};
use crate::search::Order;

/// Counting the solutions of a larger board would keep the student waiting.
const LARGEST_COUNTED: u32 = 12;

pub fn solution_count(n: u32) -> Option<u64> {
    (*SIZES.start()..=LARGEST_COUNTED).contains(&n).then(|| Program::Bitmask.count(n as u8))
}

/// Every entry of the list is the one working board, as the search left it.
pub fn stored_without_copy(boards: &[CheckedBoard]) -> Option<Diagnosis> {
    let (first, later) = boards.split_first()?;
    if later.is_empty() || later.iter().any(|board| board.queens != first.queens) {
        return None;
    }
    let (count, is_empty) = (boards.len() as u64, first.queens.is_empty());
    let is_one_each = solution_count(first.n) == Some(count);
    // A correct program may well print its answer twice, or an empty board before and after.
    let fits = match count {
        2 => is_one_each && first.verdict != Verdict::Solution,
        _ => is_one_each || is_empty,
    };
    fits.then(|| wording::stored_without_copy(count, is_empty, is_one_each))
}

/// For a text in which the reader finds no board, as its boards are too empty to be known as such.
pub fn of_refused_text(text: &str) -> Option<Diagnosis> {
    let count = empty_lists(text).or_else(|| empty_grids(text))?;
    Some(wording::stored_without_copy(count, true, false))
}

/// How many empty lists the text has, if some board has that many solutions.
fn empty_lists(text: &str) -> Option<u64> {
    let tight: String = text.split_whitespace().collect();
    let count = tight.matches("[]").count() as u64;
    let is_only_lists = tight.contains("[[],[]")
        || (count > 2 && text.lines().filter(|line| line.trim_end().ends_with("[]")).count() as u64 == count);
    (is_only_lists && (0..=LARGEST_COUNTED).any(|n| solution_count(n) == Some(count))).then_some(count)
}

/// How many grids of a single symbol the text has, if that is one for each solution.
fn empty_grids(text: &str) -> Option<u64> {
    let mut rows_by_width = BTreeMap::<u32, u64>::new();
    for line in text.lines() {
        let mut cells = line.chars().filter(|&c| !c.is_whitespace() && !"[]|,'\"".contains(c));
        let Some(symbol) = cells.next() else { continue };
        if let Some(width) = cells.try_fold(1, |width, cell| (cell == symbol).then_some(width + 1)) {
            *rows_by_width.entry(width).or_default() += 1;
        }
    }
    rows_by_width
        .into_iter()
        .find_map(|(n, rows)| solution_count(n).filter(|count| count * u64::from(n) == rows))
}

/// Half of the first line was searched and the result mirrored, but the middle square is its own image.
pub fn mirrored_at_odd_n(boards: &[CheckedBoard], findings: &Findings) -> Option<Diagnosis> {
    let n = findings.size as u8;
    let Some(Missing::Known { total, count: missing, .. }) = findings.missing else { return None };
    if n.is_multiple_of(2) || boards.iter().any(|board| board.verdict != Verdict::Solution) {
        return None;
    }
    let (count, central) = (boards.len() as u64, bitmask::solutions(n, n / 2));
    [Order::Rows, Order::Columns].into_iter().find_map(|order| {
        let listed =
            boards.iter().filter(|board| board.queens.contains(&order.square(0, n / 2))).count() as u64;
        let (others, all_others) = (count - listed, total - central);
        if others == all_others && listed == 0 && missing == central {
            Some(wording::middle_missing(order, central))
        } else if others == all_others && listed == 2 * central && missing == 0 {
            Some(wording::middle_twice(order, central))
        } else {
            let is_half = 2 * others == all_others && (listed == 0 || listed == central);
            (is_half && findings.stated_total == Some(2 * count))
                .then(|| wording::total_doubled(order, 2 * count, total))
        }
    })
}
