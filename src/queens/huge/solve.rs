//! Local search after Sosič and Gu: place nearly every queen greedily, and repair the rest by swaps.
//!
//! The columns are always a permutation, so only diagonals can clash.
//!
//! A square is *safe* if no placed queen shares a diagonal with it. Random choices are made as in `local/mod.rs`.
//! A seed must give the same solution in every release, and `tests.rs` pins some.
//!
//! 1. **Shuffle.** For i from 1 to N, give row i column i, choose one of rows 1 to i, and swap their columns.
//! 2. **Place.** For each row from the top, look once through the columns of this row and those below it, for
//!    one that is safe here. Start below the row where the last was found, but not above this row, and wrap round
//!    from row N to this one. Swap the two rows' columns and place the queen. If there is none, the row keeps its
//!    column and waits.
//! 3. **Repair.** For each waiting row from the top, choose one of the N rows, up to min(4N, 10,000) times. A
//!    choice succeeds if that row is not waiting and, with its queen removed and the two columns swapped, both
//!    squares are safe and share no diagonal. Both queens are then placed.
//! 4. **Restart.** If a row runs out of choices, go to 1. The generator runs on.

use super::{Effort, Puzzle, in_batches};
use crate::queens::random::Random;

/// How many swaps one repair may try. A small board runs out of new ones much sooner.
const MOST_SWAPS: u32 = 10_000;
const SWAPS_PER_ROW: u32 = 4;

/// Ends for every puzzle: any shuffle may come up, and one that is a solution is kept as it is.
pub fn solve(Puzzle { n, seed }: Puzzle) -> (Vec<u32>, Effort) {
    let (mut random, mut effort) = (Random::new(seed, 0), Effort::default());
    loop {
        let (mut columns, mut diagonals) = (shuffled(n, &mut random), TakenDiagonals::new(n));
        let mut waiting = place(&mut columns, &mut diagonals, &mut effort.tries);
        effort.repairs = waiting.len() as u32;
        while !waiting.is_empty()
            && repair(&mut columns, &mut diagonals, &waiting, &mut random, &mut effort.tries)
        {
            waiting.remove(0);
        }
        if waiting.is_empty() {
            return (columns, effort);
        }
        effort.restarts += 1;
    }
}

/// Fisher and Yates's shuffle, inside out. Choosing a batch ahead lets the swaps wait for memory together.
fn shuffled(n: u32, random: &mut Random) -> Vec<u32> {
    let (mut columns, mut choices) = (vec![0; n as usize], Vec::new());
    in_batches(columns.len(), &mut |rows| {
        choices.clear();
        choices.extend(rows.clone().map(|row| random.below(row as u32 + 1) as usize));
        for (row, &other) in rows.zip(&choices) {
            columns[row] = columns[other];
            columns[other] = row as u32 + 1;
        }
    });
    columns
}

/// Gives each row the next unused column that is safe. Returns the rows for which none is.
///
/// The search goes round and round the unused columns. Starting from the first each time would meet the
/// same awkward ones again, and take more than twice the tries.
fn place(columns: &mut [u32], diagonals: &mut TakenDiagonals, tries: &mut u64) -> Vec<usize> {
    let (mut waiting, mut next) = (Vec::new(), 0);
    in_batches(columns.len(), &mut |rows| {
        for row in rows {
            next = next.max(row);
            let found = (next..columns.len()).chain(row..next).find(|&other| {
                *tries += 1;
                diagonals.are_free(row, columns[other])
            });
            if let Some(other) = found {
                columns.swap(row, other);
                diagonals.toggle(row, columns[row]);
                next = other + 1;
            } else {
                waiting.push(row);
            }
        }
    });
    waiting
}

/// Swaps the first waiting row's column with that of a random placed queen, so that both are safe.
/// Says whether it found such a queen.
fn repair(
    columns: &mut [u32],
    diagonals: &mut TakenDiagonals,
    waiting: &[usize],
    random: &mut Random,
    tries: &mut u64,
) -> bool {
    let (row, n) = (waiting[0], columns.len() as u32);
    for _ in 0..MOST_SWAPS.min(SWAPS_PER_ROW * n) {
        *tries += 1;
        let other = random.below(n) as usize;
        if waiting.contains(&other) {
            continue;
        }
        let (ours, theirs) = (columns[row], columns[other]);
        diagonals.toggle(other, theirs);
        let are_apart = row.abs_diff(other) != ours.abs_diff(theirs) as usize;
        if are_apart && diagonals.are_free(row, theirs) && diagonals.are_free(other, ours) {
            columns.swap(row, other);
            diagonals.toggle(row, theirs);
            diagonals.toggle(other, ours);
            return true;
        }
        diagonals.toggle(other, theirs);
    }
    false
}

/// A bit for each diagonal that holds a queen: 5 MB for ten million queens.
struct TakenDiagonals {
    n: usize,
    bits: Vec<u32>,
}

impl TakenDiagonals {
    fn new(n: u32) -> Self {
        Self { n: n as usize, bits: vec![0; (4 * n as usize).div_ceil(32)] }
    }

    /// The rising diagonals are numbered below 2N, and the falling ones from there.
    fn through(&self, row: usize, column: u32) -> [usize; 2] {
        [row + column as usize, 3 * self.n + row - column as usize]
    }

    fn are_free(&self, row: usize, column: u32) -> bool {
        // Tests both diagonals with one branch, as the processor cannot predict either test.
        let [rising, falling] = self.through(row, column).map(|line| self.bits[line / 32] >> (line % 32));
        (rising | falling) & 1 == 0
    }

    /// Puts a queen down, or removes it.
    fn toggle(&mut self, row: usize, column: u32) {
        for line in self.through(row, column) {
            self.bits[line / 32] ^= 1 << (line % 32);
        }
    }
}
