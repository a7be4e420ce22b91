//! A board that has been read, and not yet judged.

use super::ReadError;
use crate::board::Square;
use crate::prose::grouped;

/// The largest board that a text may claim.
pub const MAX_SIZE: u32 = 10_000_000;

pub struct ParsedBoard {
    pub n: u32,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub line: u32,
}

impl ParsedBoard {
    pub(super) fn new(
        line: u32,
        n: u32,
        mut queens: Vec<Square>,
        mut blocked: Vec<Square>,
    ) -> Result<Self, ReadError> {
        if !(1..=MAX_SIZE).contains(&n) {
            return Err(ReadError::at(line, format!("N must be from 1 to {}", grouped(MAX_SIZE.into()))));
        }
        queens.sort_unstable();
        blocked.sort_unstable();
        blocked.dedup();
        if let Some([twice, _]) = queens.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(ReadError::at(line, format!("two queens stand on the square {twice}")));
        }
        if let Some(square) = queens.iter().find(|queen| blocked.binary_search(queen).is_ok()) {
            return Err(ReadError::at(line, format!("a queen stands on the blocked square {square}")));
        }
        Ok(Self { n, queens, blocked, line })
    }

    /// What two printings of the same board have in common.
    pub fn identity(&self) -> (u32, &[Square], &[Square]) {
        (self.n, &self.queens, &self.blocked)
    }
}
