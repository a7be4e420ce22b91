//! The parameter files of the CSP library: `letting n = 9`, with 0-based `init` and 1-based `blocks`.

use std::collections::BTreeMap;

use super::tokens::{Line, closes, opens};
use super::{ParsedBoard, ReadError};
use crate::board::Square;

pub const WORDS: &str = "a CSPLib instance: queens (init) count from 0, and blocked squares (blocks) from 1";

/// The numbers that follow each name, each with its line.
type Parameters<'a> = BTreeMap<&'a str, Vec<(u32, i32)>>;

pub fn read(text: &str) -> Option<Result<ParsedBoard, ReadError>> {
    if !text.contains("init") && !text.contains("blocks") {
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
    let is_instance = parameters.contains_key("init") || parameters.contains_key("blocks");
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
            let cause = format!("[{row}, {column}] is outside a {n}×{n} board, as {name} counts from {base}");
            Err(ReadError::at(line, cause))
        };
        pairs.iter().map(square).collect()
    };
    ParsedBoard::new(line, n as u32, squares("init", 0)?, squares("blocks", 1)?)
}
