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
    let mention = |style, numbers, ends_group| Mention { line: line.number, style, numbers, ends_group };
    let all = |style, pairs: Vec<_>| pairs.into_iter().map(|pair| mention(style, pair, false)).collect();
    let is_sure = |(link, pairs): &(&str, Vec<Mention>)| pairs.len() > 2 || is_plain_link(line, link);
    let by_link = || linked(line).filter(is_sure).unwrap_or_default().1;
    if runs.iter().any(|run| run.is_list() && run.entries.len() > 1) {
        return Some(by_link()).filter(|pairs| pairs.len() > 1).unwrap_or_default();
    }
    let pairs = runs.iter().filter(|run| run.entries.len() == 2 && (run.is_bracketed || !run.is_doubtful));
    let pair = |run: &Run| mention(MentionStyle::Pair, [run.entries[0], run.entries[1]], run.ends_group);
    let readings: [&dyn Fn() -> Vec<Mention>; 5] = [
        &|| all(MentionStyle::Named, named(line)),
        &|| pairs.clone().filter(|run| run.is_bracketed).map(pair).collect(),
        &by_link,
        &|| pairs.clone().map(pair).collect(),
        &|| all(MentionStyle::Chess, chess_squares(line)),
    ];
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
            // A `}` drops an unfinished square, so that it is not completed with a number of the next one.
            ("}", _) => (axis, pair) = (None, [None; 2]),
            _ if line.is_word(index) => axis = None,
            _ => {}
        }
    }
    // On a large chessboard, `c3` and `r5` are squares.
    if found.len() * 4 < line.numbers().count() { Vec::new() } else { found }
}

/// Numbers are pairs if the same link joins every two, and something else stands between the pairs, as in
/// `1/2, 2/4`, `{1: 2, 2: 4}` and `Q_1 = 2, Q_2 = 4`. An odd number before them belongs to a title.
pub fn linked<'a>(line: &Line<'a>) -> Option<(&'a str, Vec<Mention>)> {
    let start = line.indices().find(|&at| opens(line.at(at)) && line.is_number(at + 1)).unwrap_or(0);
    let numbers: Vec<usize> = (start..line.tokens.len()).filter(|&at| line.is_number(at)).collect();
    let gap = |a: usize, b: usize| line.tokens[a].end as usize..line.tokens[b].start as usize;
    let between = |a, b| line.text[gap(a, b)].trim();
    let (title, pairs) = numbers.as_rchunks();
    let &[key, value] = pairs.first().filter(|_| title.is_empty() || pairs.len() > 2)?;
    let joint = between(key, value);
    let alternates = pairs.iter().all(|&[key, value]| between(key, value) == joint)
        && pairs.windows(2).all(|two| between(two[0][1], two[1][0]) != joint);
    let is_turned = joint.ends_with("row") || matches!(line.before(key), "col" | "column");
    let style = if is_turned { MentionStyle::Named } else { MentionStyle::Pair };
    let mention = |&[key, value]: &[usize; 2]| {
        let [row, column] = if is_turned { [value, key] } else { [key, value] };
        let numbers = [line.value(row)?, line.value(column)?];
        Some(Mention { line: line.number, style, numbers, ends_group: line.at(value + 1) == "}" })
    };
    alternates.then(|| (joint, pairs.iter().filter_map(mention).collect()))
}

/// Whether a line with only one or two pairs clearly names squares: `q[0] = 3`, or `Queen 1 goes in column 3`.
fn is_plain_link(line: &Line, joint: &str) -> bool {
    const NAMES: [&str; 9] = ["q", "queen", "queens", "row", "r", "x", "col", "column", "board"];
    let names_axis = ["col", "column", "row"].iter().any(|axis| joint.ends_with(axis));
    (names_axis && matches!(line.words().next(), Some("q" | "queen")))
        || (joint.contains([':', '=', '-', '/', '→', ']']) && line.words().all(|word| NAMES.contains(&word)))
}

/// `b4` and `Qb4`.
pub fn chess_squares(line: &Line) -> Vec<[i32; 2]> {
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
        let is_name = (word == "q" && !is_large) || matches!(line.at(index + 2), ":" | "=");
        let file = word.strip_prefix('q').filter(|file| !file.is_empty()).unwrap_or(word);
        let is_file = !is_name && (file.len() == 1 || is_large);
        Some([line.value(index + 1)?, file_number(file).filter(|_| is_file)?])
    };
    squares.iter().filter_map(square).collect()
}
