//! The parameter files of the CSP library: `letting n = 9`, with 0-based `init` and 1-based `blocks`.

use std::collections::{BTreeMap, BTreeSet};

use super::tokens::{Line, closes, opens};
use super::{ParsedBoard, ReadError};
use crate::board::Square;

pub const WORDS: &str = "a CSPLib instance: queens (init) count from 0, and blocked squares (blocks) from 1";

/// The numbers that follow each name, each with its line.
type Parameters<'a> = BTreeMap<&'a str, Vec<(u32, i32)>>;

/// The lists that make a text an instance.
const LISTS: [&str; 3] = ["init", "blocks", "diags"];

pub fn read(text: &str) -> Option<Result<ParsedBoard, ReadError>> {
    if !LISTS.iter().any(|name| text.contains(name)) {
        return None;
    }
    let (mut parameters, mut name, mut depth) = (Parameters::new(), "", 0);
    for (number, text) in (1..).zip(text.lines()) {
        let line = Line::new(number, text.split(['$', '%']).next().unwrap_or(text));
        for index in line.indices() {
            if line.is_word(index) && matches!(line.at(index + 1), "=" | "be") {
                name = line.at(index);
            }
            depth += i32::from(opens(line.at(index))) - i32::from(closes(line.at(index)));
            parameters.entry(name).or_default().extend(line.value(index).map(|value| (number, value)));
        }
    }
    let is_instance = LISTS.iter().any(|name| parameters.contains_key(name));
    is_instance.then(|| board(&parameters, depth == 0))
}

fn board(parameters: &Parameters, is_closed: bool) -> Result<ParsedBoard, ReadError> {
    let values = |name| parameters.get(name).map_or(&[][..], Vec::as_slice);
    let &[(line, n)] = values("n") else {
        return Err(ReadError::new("Give one CSPLib instance, with one size such as “letting n = 8”."));
    };
    let squares = |name, base: i32| {
        let ((pairs, []), true) = (values(name).as_chunks(), is_closed) else {
            return Err(ReadError::at(line, "this instance has a list of pairs that is cut short"));
        };
        let square = |&[(line, row), (_, column)]: &[(u32, i32); 2]| {
            if row.min(column) >= base && row.max(column) - base < n {
                return Ok(Square::new((row - base) as u32, (column - base) as u32));
            }
            let cause =
                format!("[{row}, {column}] is outside the {n}×{n} board, as {name} counts from {base}");
            Err(ReadError::at(line, cause))
        };
        pairs.iter().map(square).collect()
    };
    let mut blocked: Vec<Square> = squares("blocks", 1)?;
    blocked.extend(on_diagonals(values("diags"), n).ok_or_else(|| {
        ReadError::at(
            line,
            format!(
                "excluded diagonals need N up to {LARGEST_WITH_DIAGONALS}, and each a number and a 0 or a 1"
            ),
        )
    })?);
    ParsedBoard::new(line, n as u32, squares("init", 0)?, blocked)
}

const LARGEST_WITH_DIAGONALS: i32 = 1_000;

/// `[d, 1]` excludes row + column = d, and `[d, 0]` excludes row − column = d − (n − 1).
fn on_diagonals(values: &[(u32, i32)], n: i32) -> Option<Vec<Square>> {
    let (pairs, []) = values.as_chunks() else { return None };
    let diagonals: BTreeSet<(i32, i32)> =
        pairs.iter().map(|&[(_, number), (_, kind)]| (number, kind)).collect();
    let mut squares = Vec::new();
    for (number, kind) in diagonals {
        if !(1..=LARGEST_WITH_DIAGONALS).contains(&n)
            || !(0..2 * n - 1).contains(&number)
            || !(0..2).contains(&kind)
        {
            return None;
        }
        let columns = (0..n).map(|row| (row, if kind == 1 { number - row } else { row - number + n - 1 }));
        squares.extend(
            columns
                .filter(|square| (0..n).contains(&square.1))
                .map(|(row, column)| Square::new(row as u32, column as u32)),
        );
    }
    Some(squares)
}
