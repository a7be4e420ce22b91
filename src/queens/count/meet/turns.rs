//! The solutions that a half or a quarter turn leaves unchanged, which Burnside's lemma asks for.

use super::MAX_N;
use super::shares::{Share, Subtotal};
use crate::bits::BitSet;

/// The branches at this depth are dealt out to the shares in turn.
const DEALT_DEPTH: u8 = 2;

/// Counts one share of both kinds.
pub fn count(n: u8, share: Share) -> Subtotal {
    let mut search = TurnSearch { n, share, branches: 0, queens: [n / 2; _], found: Subtotal::default() };
    // A half turn keeps the middle row of an odd board, so that row's queen is on the centre square.
    let centre = if n % 2 == 1 { TakenLines::through(n, n / 2, n / 2) } else { TakenLines::default() };
    search.fill(0, centre);
    search.found
}

/// Sets of lines under attack.
#[derive(Clone, Copy, Default)]
struct TakenLines {
    columns: u32,
    rising: u64,
    falling: u64,
}

impl TakenLines {
    /// Those through a square and through its image under a half turn.
    fn through(n: u8, row: u8, column: u8) -> Self {
        let (far_row, far_column) = (n - 1 - row, n - 1 - column);
        Self {
            columns: 1 << column | 1 << far_column,
            rising: 1 << (row + column) | 1 << (far_row + far_column),
            falling: 1 << (far_row + column) | 1 << (row + far_column),
        }
    }

    fn with(self, other: Self) -> Self {
        Self {
            columns: self.columns | other.columns,
            rising: self.rising | other.rising,
            falling: self.falling | other.falling,
        }
    }
}

/// Backtracking on the top half, in which every queen brings its image on the bottom half.
struct TurnSearch {
    n: u8,
    share: Share,
    branches: u32,
    /// The column of each row's queen.
    queens: [u8; MAX_N as usize],
    found: Subtotal,
}

impl TurnSearch {
    fn fill(&mut self, row: u8, taken: TakenLines) {
        let n = self.n;
        if row == DEALT_DEPTH.min(n / 2) {
            self.branches += 1;
            if !self.share.has(self.branches) {
                return;
            }
        }
        if row == n / 2 {
            // Each stands for its mirror image too.
            self.found.half_turn += 2;
            self.found.quarter_turn += 2 * u64::from(self.survives_quarter_turn());
            return;
        }
        let far_row = n - 1 - row;
        let attacked = taken.columns | (taken.rising >> row | taken.falling >> far_row) as u32;
        // On a long diagonal a queen would attack its own image.
        let long_diagonals = 1 << row | 1 << far_row;
        let open = BitSet::below(if row == 0 { n / 2 } else { n }).bits() & !long_diagonals;
        for column in BitSet::from_bits(open & !attacked).iter() {
            self.queens[usize::from(row)] = column;
            self.queens[usize::from(far_row)] = n - 1 - column;
            self.fill(row + 1, taken.with(TakenLines::through(n, row, column)));
        }
    }

    fn survives_quarter_turn(&self) -> bool {
        let queen_of = |row: u8| self.queens[usize::from(row)];
        (0..self.n).all(|row| queen_of(queen_of(row)) == self.n - 1 - row)
    }
}
