//! What titles say of the size of the board, the order of a pair and the number of solutions.

use super::ParsedBoard;
use super::tokens::Line;
use crate::prose::{grouped, pluralize};

#[derive(Default)]
pub struct Statements {
    /// Each with its line.
    sizes: Vec<(u32, u32)>,
    totals: Vec<(u32, u64)>,
    /// A heading such as `col,row` says so.
    pub has_columns_first: bool,
}

impl Statements {
    pub fn note(&mut self, line: &Line) {
        // `col,row` or `(column, row)`, but not the start of `column, row and diagonal`.
        let ends_in_axes = || matches!(line.words().collect::<Vec<_>>()[..], [.., "col" | "column", "row"]);
        self.has_columns_first |= line.text.contains("col") && ends_in_axes() && line.numbers().count() < 2;
        for index in line.indices() {
            let Some(value) = line.value(index).and_then(|value| u32::try_from(value).ok()) else { continue };
            if is_size(line, index) {
                self.sizes.push((line.number, value));
            } else if let Some(total) = total(line, index, value) {
                self.totals.push((line.number, total));
            }
        }
    }

    /// The size that was last stated on or above a line.
    pub fn size_at(&self, line: u32) -> Option<u32> {
        self.sizes[..self.sizes.partition_point(|size| size.0 <= line)].last().map(|size| size.1)
    }

    /// The number of solutions, if the text states just one.
    pub fn total(&self) -> Option<u64> {
        if let [(_, total)] = self.totals[..] { Some(total) } else { None }
    }

    pub fn disagreements(&self, boards: &[ParsedBoard], unreadable: usize) -> impl Iterator<Item = String> {
        let size = boards.iter().find_map(|&ParsedBoard { line, n, .. }| {
            let stated = self.size_at(line).filter(|&stated| stated != n)?;
            Some(format!("The text says N = {stated}, but the board on line {line} has N = {n}."))
        });
        let held = (boards.len() + unreadable) as u64;
        let total = self.total().filter(|&total| total != held).map(|total| {
            let (line, total, held) = (self.totals[0].0, grouped(total), pluralize(held, "board"));
            format!("Line {line} states a total of {total}, but the text holds {held}.")
        });
        size.into_iter().chain(total)
    }
}

/// `N = 8`, `size: 8`, `number of queens: 8`, `8x8` and `8-queens`.
fn is_size(line: &Line, index: usize) -> bool {
    let is_link = |&at: &usize| matches!(line.at(at), "=" | ":" | "?" | "\"" | "is" | "," | ";");
    let name = (0..index).rev().take(4).find(|at| !is_link(at));
    let is_name = |at| matches!((line.before(at), line.at(at)), (_, "n" | "size") | ("of", "queens"));
    let (next, after) = (line.at(index + 1), line.at(index + 2));
    let is_dimension = next == "x"
        && after == line.at(index)
        && line.is_glued(index + 1) == line.is_glued(index + 2)
        && after.len() < 9
        && line.value(index) > Some(1);
    (name.is_some_and(is_name) && !line.is_number(index + 1))
        || is_dimension
        || (next == "-" && matches!(after, "queens" | "queen"))
}

/// `92 solutions` and `Total solutions = 14,200`.
fn total(line: &Line, index: usize, value: u32) -> Option<u64> {
    let is_plural = |at| matches!(line.at(at), "solutions" | "arrangements" | "answers");
    let is_thousands = |at| line.at(at) == "," && line.is_glued(at + 1) && line.at(at + 1).len() == 3;
    let is_tail = index > 0 && is_thousands(index - 1);
    let (mut total, mut next) = (u64::from(value), index + 1);
    while !is_tail && is_thousands(next) {
        total = total.saturating_mul(1000).saturating_add(line.value(next + 1)?.unsigned_abs().into());
        next += 2;
    }
    let is_last = line.tokens.len() <= next + 1 && matches!(line.at(next), "" | "." | "!");
    let is_announced = matches!(line.before(index), ":" | "=" | "is")
        && ((index.saturating_sub(7)..index).any(is_plural) || line.before(index - 1) == "total");
    (!is_tail && (is_plural(next) || (is_last && is_announced))).then_some(total)
}
