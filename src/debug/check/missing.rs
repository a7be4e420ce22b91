//! The solutions that a list lacks.

use std::collections::HashSet;

use super::{CheckedBoard, Missing, Verdict};
use crate::bits::BitSet;
use crate::board::Square;

/// The largest N for which missing solutions are listed. The next would take seconds, and its solutions do
/// not fit in a text. It is lower for fuzzing, to keep each run short.
const LARGEST_N: u32 = if cfg!(fuzzing) { 8 } else { 14 };
/// The largest N whose total is shown beside a single solution. Counting more would delay the verdict.
const LARGEST_LONE_N: u32 = if cfg!(fuzzing) { 8 } else { 12 };
const SHOWN: usize = 100;

/// Boards of another size than `n` play no part.
pub fn among(boards: &[CheckedBoard], n: u32) -> Option<Missing> {
    let boards = || boards.iter().filter(|board| board.n == n);
    let blocked = &boards().next()?.blocked;
    let full = boards().filter(|board| board.queens.len() >= n as usize);
    if full.count() < 2 || boards().any(|board| board.blocked != *blocked) {
        return None;
    }
    if n > LARGEST_N {
        return Some(Missing::TooLarge);
    }
    let solutions = boards().filter(|board| board.verdict == Verdict::Solution);
    let listed: HashSet<&[Square]> = solutions.map(|board| &board.queens[..]).collect();
    let mut first = Vec::new();
    let total = count_solutions(n, blocked, |queens| {
        if first.len() < SHOWN && !listed.contains(queens) {
            first.push(queens.to_vec());
        }
    });
    Some(Missing::Known { total, count: total - listed.len() as u64, first })
}

/// How many solutions there are in all, if `boards` is just one of them.
pub fn total_beside(boards: &[CheckedBoard]) -> Option<u64> {
    let [CheckedBoard { n, blocked, verdict: Verdict::Solution, .. }] = boards else { return None };
    (*n <= LARGEST_LONE_N).then(|| count_solutions(*n, blocked, |_| {}))
}

fn count_solutions(n: u32, blocked: &[Square], mut visit: impl FnMut(&[Square])) -> u64 {
    let mut open = vec![BitSet::below(n as u8).bits(); n as usize];
    for square in blocked {
        open[square.row as usize] &= !(1 << square.column);
    }
    let mut total = 0;
    each_solution(&open, [0; 3], &mut Vec::new(), &mut |queens| {
        total += 1;
        visit(queens);
    });
    total
}

/// `open` holds the unblocked columns of each row that is still to fill.
fn each_solution(
    open: &[u32],
    [straight, rising, falling]: [u32; 3],
    queens: &mut Vec<Square>,
    found: &mut impl FnMut(&[Square]),
) {
    let Some((row, later)) = open.split_first() else { return found(queens) };
    for column in BitSet::from_bits(row & !(straight | rising | falling)).iter() {
        let bit = 1 << column;
        queens.push(Square::new(queens.len() as u32, column.into()));
        each_solution(later, [straight | bit, (rising | bit) >> 1, (falling | bit) << 1], queens, found);
        queens.pop();
    }
}
