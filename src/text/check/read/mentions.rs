//! The squares that one line names.

use super::runs::Run;
use super::tokens::{Line, file_number, opens};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MentionStyle {
    /// `(2, 3)`, `2: 3` or `q[2] = 3`.
    Pair,
    /// `row 2, column 3` in either order; the row is kept first.
    Named,
    /// `c2`; the rank is kept first.
    Chess,
}

#[derive(Clone, Copy)]
pub struct Mention {
    pub line: u32,
    pub style: MentionStyle,
    pub numbers: [i32; 2],
    /// The brackets around its board close after it.
    pub ends_group: bool,
}

pub fn mentions_in(line: &Line, runs: &[Run]) -> Vec<Mention> {
    // `5-2,4-4` is one run, but its dashes alternate with commas.
    let is_link = line.text.contains('-') && line.text.contains(',') && !keyed(line).is_empty();
    if !is_link && runs.iter().any(|run| run.is_list() && run.entries.len() > 1) {
        return Vec::new();
    }
    let mention = |style, numbers, ends_group| Mention { line: line.number, style, numbers, ends_group };
    let all = |style, pairs: Vec<_>| pairs.into_iter().map(|pair| mention(style, pair, false)).collect();
    let is_pair = |run: &&Run| run.entries.len() == 2 && (run.is_bracketed || !run.is_doubtful);
    let pairs = || {
        let pairs = runs.iter().filter(is_pair);
        pairs
            .map(|run| mention(MentionStyle::Pair, [run.entries[0], run.entries[1]], run.ends_group))
            .collect()
    };
    let (by_name, by_key) =
        (|| all(MentionStyle::Named, named(line)), || all(MentionStyle::Pair, keyed(line)));
    let as_chess = || all(MentionStyle::Chess, chess(line));
    let readings: [&dyn Fn() -> Vec<Mention>; 4] = [&by_name, &by_key, &pairs, &as_chess];
    readings.iter().map(|reading| reading()).find(|mentions| !mentions.is_empty()).unwrap_or_default()
}

/// `row 2, column 3`, `r2c3` and `x = 3, y = 2`.
fn named(line: &Line) -> Vec<[i32; 2]> {
    let (mut found, mut axis, mut pair) = (Vec::new(), None, [None; 2]);
    for index in line.indices() {
        match (line.at(index), line.value(index)) {
            ("r" | "row" | "y", _) => axis = Some(0),
            ("c" | "col" | "column" | "x", _) => axis = Some(1),
            (_, Some(value)) => {
                if let Some(axis) = axis.take() {
                    pair[axis] = Some(value);
                }
                if let [Some(row), Some(column)] = pair {
                    found.push([row, column]);
                    pair = [None; 2];
                }
            }
            // Half a square must not take its other half from the next.
            ("}", _) => (axis, pair) = (None, [None; 2]),
            _ if line.is_word(index) => axis = None,
            _ => {}
        }
    }
    // On a large chessboard, `c3` and `r5` are squares.
    if found.len() * 4 < line.numbers().count() { Vec::new() } else { found }
}

/// `{1: 3, 2: 1}`, `q[0] = 3`, `board[0][3]`, `Queen 1 -> column 3` and the `5-2,4-4` of links.
fn keyed(line: &Line) -> Vec<[i32; 2]> {
    const NAMES: [&str; 11] = ["q", "queen", "queens", "row", "r", "x", "col", "column", "in", "at", "is"];
    let start = line.indices().find(|&index| opens(line.at(index))).unwrap_or(0);
    let numbers: Vec<usize> = (start..line.tokens.len()).filter(|&at| line.is_number(at)).collect();
    let (pairs, []) = numbers.as_chunks() else { return Vec::new() };
    let is_linked = |&[key, value]: &[usize; 2]| {
        let is_link = |at| matches!(line.at(at), ":" | "=" | "-" | ">" | "→" | "]" | "col" | "column");
        (key + 1..value).any(is_link)
            && (key + 1..value)
                .all(|at| is_link(at) || matches!(line.at(at), "\"" | "[") || NAMES.contains(&line.at(at)))
    };
    let is_titled = (start..line.tokens.len()).any(|at| line.is_word(at) && !NAMES.contains(&line.at(at)));
    if is_titled || !pairs.iter().all(is_linked) {
        return Vec::new();
    }
    pairs.iter().filter_map(|&[key, value]| Some([line.value(key)?, line.value(value)?])).collect()
}

/// `b4` and `Qb4`.
fn chess(line: &Line) -> Vec<[i32; 2]> {
    let is_square = |&index: &usize| {
        let ends = !line.is_glued(index + 2) || !line.is_word(index + 2);
        let starts = !line.is_glued(index) || !line.is_number(index - 1);
        line.is_word(index) && line.is_number(index + 1) && line.is_glued(index + 1) && starts && ends
    };
    let squares: Vec<usize> = line.indices().filter(is_square).collect();
    // Only on a large board is q a file, and not the piece.
    let is_large = squares.len() > 16;
    let square = |&index: &usize| {
        let word = line.at(index);
        let is_name = word == "q" && (!is_large || matches!(line.at(index + 2), ":" | "="));
        let file = word.strip_prefix('q').filter(|file| !file.is_empty()).unwrap_or(word);
        let is_file = !is_name && (file.len() == 1 || is_large);
        Some([line.value(index + 1)?, file_number(file).filter(|_| is_file)?])
    };
    squares.iter().filter_map(square).collect()
}
