//! Of two symbols, the one that each row has once is the queen, whatever the two may be.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::row::{Symbol, is_queen, unnumbered};

/// The two symbols of a text's grids, such as `1` on `-1`, `N` on `*` or `queen` on `none`.
pub struct Alphabet {
    queen: String,
    empty: String,
    /// How many cells at the start and at the end of a line are its labels.
    label: (usize, usize),
    /// Each character is a cell, with nothing between them.
    is_compact: bool,
}

impl Alphabet {
    /// Nothing if the first lines have no such grid, or draw it with symbols that need no translation.
    pub fn learn<'a>(lines: impl Iterator<Item = Cow<'a, str>>) -> Option<Self> {
        let opening: Vec<_> = lines.take(1000).filter(|line| line.len() < 1 << 20).collect();
        let labels = [(0, 0), (1, 0), (2, 0), (1, 1)];
        let mut ways = labels.into_iter().flat_map(|label| [(label, false), (label, true)]);
        let found = ways.find_map(|(label, is_compact)| Self::find(&opening, label, is_compact))?;
        let is_usual = known(&found.queen).zip(known(&found.empty)).is_some_and(|pair| !pair.0.is_plain());
        (!is_usual && !found.empty.chars().all(is_queen)).then_some(found)
    }

    /// It takes three rows in a run whose queen moves, as one list that is printed again is no grid.
    fn find(lines: &[Cow<str>], label: (usize, usize), is_compact: bool) -> Option<Self> {
        let (mut symbols, mut columns) = ((0, "", ""), Vec::new());
        for line in lines {
            let cells = cells(line, label, is_compact);
            if let Some((side, queen, empty)) = two_symbols(&cells) {
                if std::mem::replace(&mut symbols, (side, unnumbered(queen), empty)) != symbols {
                    columns.clear();
                }
                columns.extend((0..cells.len()).filter(|&at| cells[at] == queen).map(|at| at % side));
                columns.dedup();
                if columns.len() > 2 {
                    return Some(Self { queen: queen.into(), empty: empty.into(), label, is_compact });
                }
            } else if cells.len() == symbols.0 && cells.iter().collect::<BTreeSet<_>>().len() > 2 {
                columns.clear();
            }
        }
        None
    }

    /// A line of these symbols with `q` and `.` in their place. Any other line stays as it is.
    pub fn translate<'a>(&self, line: Cow<'a, str>) -> Cow<'a, str> {
        let cells = cells(&line, self.label, self.is_compact);
        let count = |symbol: &str| cells.iter().filter(|&&cell| cell == symbol).count();
        let (all, queens, empty) = (cells.len(), count(&self.queen), count(&self.empty));
        let is_row = (all > 3 && queens + empty == all) || (empty > 2 && empty * 2 > all);
        if !is_row {
            return line;
        }
        let (mut plain, mut seen) = (String::with_capacity(line.len()), 0);
        for piece in line.split_inclusive(|c| self.is_compact || is_separator(c)) {
            let (cell, separator) = piece.split_at(piece.trim_end_matches(is_separator).len());
            seen += usize::from(!cell.is_empty());
            let symbol = match cell {
                _ if cell.is_empty() || seen <= self.label.0 || seen > self.label.0 + all => cell,
                _ if cell == self.empty => known(cell).map_or(".", |_| cell),
                _ if unnumbered(cell) == unnumbered(&self.queen) => "q",
                _ => cell,
            };
            plain.extend([symbol, separator]);
        }
        plain.into()
    }
}

/// The side, the queen and the empty square, if the cells are a row or whole boards, with one queen a row.
fn two_symbols<'a>(cells: &[&'a str]) -> Option<(usize, &'a str, &'a str)> {
    let [first, second, third, fourth, ..] = *cells else { return None };
    let empty = if [second, third, fourth].contains(&first) { first } else { second };
    let queen = *cells.iter().find(|&&cell| cell != empty)?;
    let queens = |row: &[&str]| row.iter().filter(|&&cell| cell == queen).count();
    let side = cells.len() / queens(cells);
    let is_whole = side == cells.len() || cells.len().is_multiple_of(side * side);
    let is_grid = side > 3 && is_whole && cells.chunks(side).all(|row| row.len() == side && queens(row) == 1);
    (is_grid && cells.iter().all(|&cell| cell == queen || cell == empty)).then_some((side, queen, empty))
}

fn cells(line: &str, label: (usize, usize), is_compact: bool) -> Vec<&str> {
    let pieces = line.split_inclusive(|c| is_compact || is_separator(c));
    let cells = pieces.map(|piece| piece.trim_end_matches(is_separator)).filter(|cell| !cell.is_empty());
    let mut cells: Vec<&str> = cells.skip(label.0).collect();
    cells.truncate(cells.len().saturating_sub(label.1));
    cells
}

fn known(cell: &str) -> Option<Symbol> {
    Symbol::of(cell.parse().ok()?)
}

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | ':' | '|' | '"' | '[' | ']' | '(' | ')' | '{' | '}' | '<' | '>')
}
