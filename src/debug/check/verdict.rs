//! Attacks, duplicates and the usual size, without comparing every queen with every other.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::read::ParsedBoard;
use super::{CheckedBoard, Verdict};
use crate::board::Square;

pub fn judge(parsed: Vec<ParsedBoard>) -> Vec<CheckedBoard> {
    let mut firsts = HashMap::new();
    let originals: Vec<u32> =
        (0..).zip(&parsed).map(|(index, board)| *firsts.entry(board.identity()).or_insert(index)).collect();

    let judge_one = |(index, ParsedBoard { n, queens, blocked, line }): (u32, ParsedBoard)| {
        let (attack_count, attacks) = attacks(&queens, pairs_named(index));
        let verdict = match attack_count {
            0 if queens.len() == n as usize => Verdict::Solution,
            0 => Verdict::Partial,
            _ => Verdict::Conflict,
        };
        let duplicate_of = Some(originals[index as usize]).filter(|&original| original != index);
        CheckedBoard { n, queens, blocked, line, verdict, attack_count, attacks, duplicate_of }
    };
    (0..).zip(parsed).map(judge_one).collect()
}

/// The N of most boards. On a tie it is the one that comes first.
pub fn usual_size(boards: &[CheckedBoard]) -> u32 {
    let mut counts = HashMap::new();
    for (index, board) in boards.iter().enumerate() {
        counts.entry(board.n).or_insert((0, Reverse(index))).0 += 1;
    }
    counts.into_iter().max_by_key(|&(_, weight)| weight).map_or(0, |(n, _)| n)
}

/// Fewer far down a long list, so that the report stays small.
fn pairs_named(index: u32) -> usize {
    if index < 1000 { 100 } else { 6 }
}

/// The number of attacking pairs, and up to `limit` of them. Two queens share at most one line, and
/// k queens on a line make k(k − 1)/2 pairs.
fn attacks(queens: &[Square], limit: usize) -> (u64, Vec<(Square, Square)>) {
    let (mut count, mut pairs, mut sorted) = (0, Vec::new(), queens.to_vec());
    for (down, across) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        let line = |queen: &Square| down * i64::from(queen.row) + across * i64::from(queen.column);
        sorted.sort_unstable_by_key(|queen| (line(queen), *queen));
        for sharing in sorted.chunk_by(|a, b| line(a) == line(b)) {
            let k = sharing.len() as u64;
            count += k * (k - 1) / 2;
            pairs.extend(Square::clashes(sharing).take(limit - pairs.len()));
        }
    }
    pairs.sort_unstable();
    (count, pairs)
}

/// Whether the only duplicates are a second printing of the whole list, as a program makes that searches twice.
pub fn is_printed_again(boards: &[CheckedBoard]) -> bool {
    let different = boards.iter().take_while(|board| board.duplicate_of.is_none()).count();
    boards.len() == 2 * different
        && (0..).zip(&boards[different..]).all(|(index, board)| board.duplicate_of == Some(index))
}

/// Whether the boards are likelier moments of a search than its results: most differ from the one before in
/// one queen at most, and some have attacks or are alike.
pub fn look_like_steps(boards: &[CheckedBoard]) -> bool {
    let is_step = |pair: &&[CheckedBoard]| {
        pair[1].queens.iter().filter(|queen| pair[0].queens.binary_search(queen).is_err()).nth(1).is_none()
    };
    let is_flawed = |board: &&CheckedBoard| board.verdict != Verdict::Solution;
    boards.len() > 3
        && 2 * boards.iter().filter(is_flawed).count() > boards.len()
        && 2 * boards.windows(2).filter(is_step).count() > boards.len()
}
