//! The classic scalar search with three bitmasks: the yardstick for the faster kernels.

use crate::bits::BitSet;

/// The nodes of the backtracking tree for `n` queens, the root included.
#[cfg_attr(feature = "page", allow(dead_code, reason = "only the worker is timed"))]
pub fn nodes(n: u8) -> u64 {
    below::<true>(BitSet::below(n).bits(), 0, 0, 0)
}

/// The solutions that have their first queen in `column`.
pub fn solutions(n: u8, column: u8) -> u64 {
    let queen = 1 << column;
    below::<false>(BitSet::below(n).bits(), queen, queen >> 1, queen << 1)
}

fn below<const COUNTS_EVERY_NODE: bool>(board: u32, straight: u32, rising: u32, falling: u32) -> u64 {
    let mut count = u64::from(COUNTS_EVERY_NODE || straight == board);
    let mut candidates = board & !(straight | rising | falling);
    while candidates != 0 {
        let queen = candidates & candidates.wrapping_neg();
        candidates ^= queen;
        count += below::<COUNTS_EVERY_NODE>(
            board,
            straight | queen,
            (rising | queen) >> 1,
            (falling | queen) << 1,
        );
    }
    count
}
