//! The solutions that a list lacks.

use std::collections::HashSet;

use super::{Board, Missing, Verdict};
use crate::board::Square;
use crate::search::BitSet;

/// The next size would take seconds, and its solutions do not fit in a text. A fuzzer would spend all its
/// time on this one.
const LARGEST_N: u32 = if cfg!(fuzzing) { 8 } else { 14 };
const SHOWN: usize = 100;

pub fn among(boards: &[Board]) -> Option<Missing> {
    let Board { n, blocked, .. } = boards.first()?;
    let full = boards.iter().filter(|board| board.queens.len() >= *n as usize);
    if full.count() < 2 || boards.iter().any(|board| board.n != *n || board.blocked != *blocked) {
        return None;
    }
    if *n > LARGEST_N {
        return Some(Missing::TooLarge);
    }
    let solutions = boards.iter().filter(|board| board.verdict == Verdict::Solution);
    let listed: HashSet<&[Square]> = solutions.map(|board| &board.queens[..]).collect();
    let mut open = vec![BitSet::below(*n as u8).bits(); *n as usize];
    for square in blocked {
        open[square.row as usize] &= !(1 << square.column);
    }
    let (mut total, mut first) = (0, Vec::new());
    each_solution(&open, [0; 3], &mut Vec::new(), &mut |queens| {
        total += 1;
        if first.len() < SHOWN && !listed.contains(queens) {
            first.push(queens.to_vec());
        }
    });
    Some(Missing::Known { total, count: total - listed.len() as u64, first })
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
