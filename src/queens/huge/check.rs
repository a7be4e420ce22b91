//! A check in linear time. It knows nothing of the solver, so that one mistake cannot fool both.

use super::in_batches;

/// Whether there are `n` queens, all on the board, on `n` different columns and diagonals of each kind.
pub fn is_solution(n: u32, columns: &[u32]) -> bool {
    columns.len() == n as usize
        && columns.iter().all(|column| (1..=n).contains(column))
        && are_distinct(columns, |_, column| column)
        && are_distinct(columns, |row, column| row + column)
        && are_distinct(columns, |row, column| n + row - column)
}

/// Marks each queen's line, which is numbered up to 2N, and counts the marks.
fn are_distinct(columns: &[u32], line_of: impl Fn(u32, u32) -> u32) -> bool {
    let mut marks = vec![0_u64; 2 * columns.len() / 64 + 1];
    in_batches(columns.len(), &mut |rows| {
        for (row, &column) in (rows.start as u32 + 1..).zip(&columns[rows]) {
            let line = line_of(row, column) as usize;
            marks[line / 64] |= 1 << (line % 64);
        }
    });
    marks.iter().map(|word| word.count_ones() as usize).sum::<usize>() == columns.len()
}
