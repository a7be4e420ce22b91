//! A search that treats rows and columns alike: each needs a queen, so the tightest goes first.

use super::PartialBoard;
use crate::bits::BitSet;
use crate::board::Square;
use crate::search::MAX_N;

/// A position, as the squares that are still free.
#[derive(Clone, Copy)]
pub struct FreeSquares {
    empty_rows: u32,
    empty_columns: u32,
    /// The free columns of each empty row. A row with a queen holds only hers.
    free: [u32; MAX_N as usize],
}

/// The free squares of one row or one column: one of the two sets has a single member.
#[derive(Clone, Copy)]
pub struct FreeLine {
    rows: u32,
    columns: u32,
}

impl FreeLine {
    pub fn len(self) -> u32 {
        self.rows.count_ones() * self.columns.count_ones()
    }

    pub fn squares(self) -> impl Iterator<Item = (u8, u8)> {
        BitSet::from_bits(self.rows)
            .iter()
            .flat_map(move |row| BitSet::from_bits(self.columns).iter().map(move |column| (row, column)))
    }
}

impl FreeSquares {
    pub fn new(board: &PartialBoard) -> Self {
        let all = BitSet::below(board.n).bits();
        let mut open = Self { empty_rows: all, empty_columns: all, free: [all; _] };
        for square in &board.blocked {
            open.free[square.row as usize] &= !(1 << square.column);
        }
        board.queens.iter().fold(open, |open, queen| open.with((queen.row as u8, queen.column as u8)))
    }

    pub fn is_full(&self) -> bool {
        self.empty_rows == 0
    }

    pub fn queens(&self, n: u8) -> Vec<Square> {
        let queen = |row: u8| Square::new(row.into(), self.free[usize::from(row)].trailing_zeros());
        BitSet::from_bits(BitSet::below(n).bits() & !self.empty_rows).iter().map(queen).collect()
    }

    /// The position with one more queen.
    pub fn with(mut self, (row, column): (u8, u8)) -> Self {
        let queen = 1 << column;
        self.empty_rows &= !(1 << row);
        self.empty_columns &= !queen;
        self.free[usize::from(row)] = queen;
        for other in BitSet::from_bits(self.empty_rows).iter() {
            let distance = other.abs_diff(row);
            self.free[usize::from(other)] &= !(queen | queen << distance | queen >> distance);
        }
        self
    }

    /// The row or column with the fewest free squares. At a dead end it has none.
    pub fn tightest(&self) -> FreeLine {
        let (mut line, mut fewest) = (FreeLine { rows: 0, columns: 0 }, u32::MAX);
        // `more_than[k]` holds the columns with more than k free squares, so all are counted at once.
        let mut more_than = [0; 4];
        for row in BitSet::from_bits(self.empty_rows).iter() {
            let columns = self.free[usize::from(row)];
            if columns.count_ones() < fewest {
                (line, fewest) = (FreeLine { rows: 1 << row, columns }, columns.count_ones());
            }
            for k in (1..more_than.len()).rev() {
                more_than[k] |= more_than[k - 1] & columns;
            }
            more_than[0] |= columns;
        }
        let tighter = more_than
            .iter()
            .take(fewest as usize)
            .find_map(|roomy| BitSet::from_bits(self.empty_columns & !roomy).lowest());
        tighter.map_or(line, |column| self.column(column))
    }

    fn column(&self, column: u8) -> FreeLine {
        let rows = BitSet::from_bits(self.empty_rows)
            .iter()
            .filter(|&row| BitSet::from_bits(self.free[usize::from(row)]).contains(column));
        FreeLine { rows: rows.fold(0, |set, row| set | 1 << row), columns: 1 << column }
    }

    pub fn count(&self) -> u64 {
        if self.is_full() {
            return 1;
        }
        self.tightest().squares().map(|square| self.with(square).count()).sum()
    }

    /// Positions that share this one's completions among them: `least` or more, if the tree is that wide.
    pub fn split(self, least: usize) -> Vec<Self> {
        let mut level = vec![self];
        // All positions of a level have the same number of queens, so only the first is tested for being full.
        while level.len() < least && level.first().is_some_and(|open| !open.is_full()) {
            let children = |open: Self| open.tightest().squares().map(move |square| open.with(square));
            level = level.into_iter().flat_map(children).collect();
        }
        level
    }
}
