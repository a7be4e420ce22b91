//! The classic scalar search with three bitmasks: the yardstick for the faster kernels.

/// The nodes of the backtracking tree for `n` queens, the root included.
pub fn nodes(n: u8) -> u64 {
    below(crate::search::bits::below(n), 0, 0, 0)
}

fn below(board: u32, straight: u32, rising: u32, falling: u32) -> u64 {
    let (mut nodes, mut candidates) = (1, board & !(straight | rising | falling));
    while candidates != 0 {
        let queen = candidates & candidates.wrapping_neg();
        candidates ^= queen;
        nodes += below(board, straight | queen, (rising | queen) >> 1, (falling | queen) << 1);
    }
    nodes
}
