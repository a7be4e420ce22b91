//! Which runs of numbers are lists, and which are rulers, matrices, counters or strays.

use std::collections::HashSet;

use super::grid::Row;
use super::layout::TextLayout;
use super::runs::{GAP, Run};
use crate::debug::check::ListShape;

/// `1 2 3 4` is a ruler beside a grid, or above lines that start with a counter.
pub fn drop_rulers(runs: &mut Vec<Run>, rows: &[Row], layout: &TextLayout) {
    let is_ruler = |(index, run): (usize, &Run)| {
        let near = rows.partition_point(|row| row.line + 2 < run.line);
        let is_beside_grid = rows.get(near).is_some_and(|row| row.line <= run.line + 2);
        let is_heading = runs.get(index + 1).is_some_and(|next| next.entries.len() == run.entries.len() + 1);
        (is_beside_grid || is_heading) && layout.rulers.binary_search_by_key(&run.line, |r| r.line).is_ok()
    };
    let mut rulers = runs.iter().enumerate().map(is_ruler).collect::<Vec<_>>().into_iter();
    runs.retain(|_| rulers.next() == Some(false));
}

/// Among words, strings of digits are names, codes or dates, unless they are all that the text has.
pub fn drop_codes(runs: &mut Vec<Run>, has_grids: bool) {
    let is_code = |run: &Run| {
        run.is_digit_string && !run.is_alone && !is_permutation(&run.entries) && !is_cells(&run.entries)
    };
    let codes = runs.iter().filter(|run| is_code(run)).count();
    if has_grids || codes == 1 || runs.iter().any(|run| !run.is_digit_string && !run.is_doubtful) {
        runs.retain(|run| !is_code(run));
    }
}

/// Where most runs look like the rows of a matrix, those join the rows of the grids.
pub fn move_matrices(runs: &mut Vec<Run>, rows: &mut Vec<Row>) {
    let is_sure = |run: &Run| !run.is_doubtful || run.entries.iter().all(|&entry| entry <= 1);
    let is_row = |run: &Run| is_cells(&run.entries) && is_sure(run);
    let rows_of = || runs.iter().filter(|run| is_row(run)).map(|run| &run.entries);
    let (count, width) = (rows_of().count(), rows_of().map(Vec::len).max().unwrap_or(1));
    // Lines of nothing but noughts that fill no board are lists.
    let is_drawn = count.is_multiple_of(width) || rows_of().flatten().any(|&entry| entry != 0);
    let are_most = count * 2 > runs.len() && (width >= 9 || (count > 1 && is_drawn));
    let has_zero = rows_of().flatten().any(|&entry| entry == 0);
    // Beside grids, a bare run of noughts is an empty or a broken row.
    let (takes_all, has_grids) = (are_most || rows.iter().any(Row::has_zeros), !rows.is_empty());
    let moves = |run: &mut Run| has_zero && is_row(run) && (takes_all || (has_grids && !run.is_bracketed));
    rows.extend(runs.extract_if(.., moves).map(|run| Row::of_numbers(run.line, &run.entries)));
    rows.sort_by_key(|row| row.line);
}

/// Noughts and ones, or noughts around a numbered queen, perhaps with labels at the ends.
fn is_cells(entries: &[i32]) -> bool {
    let are_bits = |entries: &[i32]| entries.iter().all(|&entry| matches!(entry, 0 | 1));
    let marked = entries.iter().filter(|&&entry| entry != 0).count();
    let is_numbered = marked == 1 && !entries.contains(&GAP);
    let is_labelled = || entries.len() > 4 && marked <= 3 && are_bits(&entries[1..entries.len() - 1]);
    entries.len() > 2 && (are_bits(entries) || is_numbered || is_labelled())
}

/// First entries that count the lines are dropped, if the rest then make better boards.
fn drop_counters(runs: &mut [Run]) {
    for table in runs.chunk_by_mut(|upper, lower| upper.entries.len() == lower.entries.len()) {
        let first = table[0].entries[0];
        let counts = table.len() > 1
            && table[0].entries.len() > 4
            && table.iter().zip(i64::from(first)..).all(|(run, count)| i64::from(run.entries[0]) == count);
        let permutations = |skip| table.iter().filter(|run| is_permutation(&run.entries[skip..])).count();
        if counts && permutations(1) > permutations(0) {
            for run in table {
                run.entries.remove(0);
            }
        }
    }
}

/// A doubtful run stays if it looks like a board, or has the size of the boards around it.
pub fn drop_strays(runs: &mut Vec<Run>, drawn_size: Option<usize>, skipped: &mut Vec<u32>) {
    let is_sure = |run: &Run| run.entries.len() > 1 && (!run.is_doubtful || is_permutation(&run.entries));
    let mut sizes: HashSet<usize> = drawn_size.into_iter().collect();
    sizes.extend(runs.iter().filter(|run| is_sure(run)).map(|run| run.entries.len()));
    let has_boards = !sizes.is_empty() || runs.iter().any(|run| run.entries.len() > 1);
    runs.retain(|run| {
        let length = run.entries.len();
        let is_near = run.entries.iter().all(|&entry| entry <= 2 * length as i32);
        let stays = match length {
            1 => !has_boards || run.is_bracketed,
            _ if sizes.is_empty() => is_near || run.is_alone,
            _ => is_sure(run) || (sizes.contains(&length) && (is_near || run.is_alone)),
        };
        skipped.extend((!stays && length > 1).then_some(run.line));
        stays
    });
}

/// Whether they are the numbers from 0 or from 1, in any order.
pub fn is_permutation(entries: &[i32]) -> bool {
    let mut sorted = entries.to_vec();
    sorted.sort_unstable();
    matches!(sorted[0], 0 | 1) && sorted.iter().zip(sorted[0]..).all(|(&entry, count)| entry == count)
}

/// Makes the lists what the shape says. `false` if nothing in the text suggests that shape.
pub fn reshape(shape: ListShape, runs: &mut Vec<Run>, lone_numbers: &[(u32, i32)]) -> bool {
    let is_list = |run: &Run| run.entries.len() > 3;
    match shape {
        ListShape::Plain => {
            drop_counters(runs);
            return true;
        }
        ListShape::SkipFirst => {
            let is_lone_board =
                |run: &Run| run.entries[0] > 1 && run.entries[0] as usize != run.entries.len() - 1;
            let mut long: Vec<&mut Run> = runs.iter_mut().filter(|run| run.entries.len() > 4).collect();
            if long.is_empty() || matches!(&long[..], [only] if is_lone_board(only)) {
                return false;
            }
            for run in &mut long {
                run.entries.remove(0);
            }
        }
        ListShape::ZeroIsEmpty => {
            let filled = |run: &Run| run.entries.iter().take_while(|&&entry| entry > 0).count();
            let ends_in_zeros =
                |run: &Run| filled(run) > 0 && run.entries[filled(run)..].iter().all(|&entry| entry == 0);
            let needs_it = |run: &Run| run.entries.contains(&0) && !is_permutation(&run.entries);
            if !runs.iter().all(ends_in_zeros)
                || !runs.iter().any(needs_it)
                || !runs.iter().all(|run| run.entries.contains(&0))
            {
                return false;
            }
            runs.iter_mut()
                .flat_map(|run| &mut run.entries)
                .filter(|entry| **entry == 0)
                .for_each(|entry| *entry = GAP);
        }
        ListShape::OnePerLine => {
            let as_run = |column: &[(u32, i32)]| Run {
                line: column[0].0,
                entries: column.iter().map(|&(_, entry)| entry).collect(),
                ..Run::default()
            };
            *runs = lone_numbers
                .chunk_by(|upper, lower| upper.0 + 1 == lower.0)
                .map(as_run)
                .filter(is_list)
                .collect();
        }
    }
    runs.iter().any(is_list)
}
