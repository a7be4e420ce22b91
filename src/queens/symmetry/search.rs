//! Lists the solutions that begin with some given columns.

use super::{Grouping, MAX_INDEXED_N, Solution};

const ROWS: usize = MAX_INDEXED_N as usize;

/// What there is of `grouping` in the branch whose first rows have their queens in the columns `prefix`.
pub fn list(n: u8, prefix: &[u8], grouping: Grouping) -> Vec<Solution> {
    let mut found = Vec::new();
    for first in (0..n).filter(|first| prefix.first().is_none_or(|given| given == first)) {
        let mut open = match grouping {
            Grouping::Solutions => [(1 << n) - 1; ROWS],
            Grouping::Classes => open_to_first_of_class(n, first),
        };
        open[0] &= 1 << first;
        for (open, column) in open.iter_mut().zip(prefix) {
            *open &= 1 << column;
        }
        BranchSearch { n, open, columns: [0; ROWS], found: &mut found }.fill(0, 0, 0, 0);
    }
    if grouping == Grouping::Classes {
        found.retain(|solution| *solution == solution.first_of_class());
    }
    found
}

/// Any edge can be turned into the top row. So in the first solution of a class, no queen on an edge is
/// nearer to a corner than the top one, in the column `first`, is to the top left.
fn open_to_first_of_class(n: u8, first: u8) -> [u32; ROWS] {
    let last = n - 1;
    let is_open = |row: u8, column: u8| {
        let (down, across) = (row.min(last - row), column.min(last - column));
        down.min(across) > 0 || down.max(across) >= first
    };
    let mut open = [0; ROWS];
    for row in 0..n {
        open[usize::from(row)] =
            (0..n).filter(|&column| is_open(row, column)).map(|column| 1 << column).sum();
    }
    open
}

struct BranchSearch<'a> {
    n: u8,
    /// The columns that each row may use, as bits.
    open: [u32; ROWS],
    columns: [u8; ROWS],
    found: &'a mut Vec<Solution>,
}

impl BranchSearch<'_> {
    /// The masks are the squares of `row` that are attacked from straight above and along each diagonal.
    fn fill(&mut self, row: usize, straight: u32, falling: u32, rising: u32) {
        let mut free = self.open[row] & !(straight | falling | rising);
        while free != 0 {
            let column = free.trailing_zeros();
            let bit = 1 << column;
            free ^= bit;
            self.columns[row] = column as u8;
            if row + 1 == usize::from(self.n) {
                self.found.push(Solution::new(self.n, self.columns));
            } else {
                self.fill(row + 1, straight | bit, (falling | bit) << 1, (rising | bit) >> 1);
            }
        }
    }
}
