//! The parameter files of the CSP library: `letting n = 9`, with 0-based `init` and 1-based `blocks`.

use super::tokens::{Line, closes, opens};
use super::{Contents, ParsedBoard, ReadError, Reading};
use crate::board::Square;

/// A name, its line, and each of its numbers with its line.
struct Parameter<'a> {
    name: &'a str,
    line: u32,
    values: Vec<(u32, i32)>,
    open_brackets: i32,
}

pub fn read(text: &str) -> Option<Result<Contents, ReadError>> {
    if !text.contains("init") && !text.contains("blocks") {
        return None;
    }
    let mut parameters: Vec<Parameter> = Vec::new();
    for (number, text) in (1..).zip(text.lines()) {
        let line = Line::new(number, text.split(['$', '%']).next().unwrap_or(text));
        for index in line.indices() {
            let token = line.at(index);
            if line.is_word(index) && matches!(line.at(index + 1), "=" | "be") {
                parameters.push(Parameter {
                    name: token,
                    line: number,
                    values: Vec::new(),
                    open_brackets: 0,
                });
            } else if let Some(last) = parameters.last_mut() {
                last.open_brackets += i32::from(opens(token)) - i32::from(closes(token));
                last.values.extend(line.value(index).map(|value| (number, value)));
            }
        }
    }
    parameters.iter().any(|p| matches!(p.name, "init" | "blocks")).then(|| contents(&parameters))
}

fn contents(parameters: &[Parameter]) -> Result<Contents, ReadError> {
    let mut sizes = parameters.iter().filter(|parameter| parameter.name == "n");
    let Some(&(line, n)) = sizes.next().and_then(|size| size.values.first()) else {
        return Err(ReadError::at(
            parameters[0].line,
            "the size is missing. Add a line such as “letting n = 8”",
        ));
    };
    if let Some(second) = sizes.next() {
        return Err(ReadError::at(second.line, "a second instance starts here. Check one at a time"));
    }
    let squares = |name, base: i32| {
        let mut squares = Vec::new();
        for parameter in parameters.iter().filter(|parameter| parameter.name == name) {
            let ((pairs, []), 0) = (parameter.values.as_chunks(), parameter.open_brackets) else {
                return Err(ReadError::at(parameter.line, format!("{name} is not a whole list of pairs")));
            };
            for &[(line, row), (_, column)] in pairs {
                if row.min(column) < base || row.max(column) - base >= n {
                    let cause =
                        format!("[{row}, {column}] is outside a {n}×{n} board, as {name} counts from {base}");
                    return Err(ReadError::at(line, cause));
                }
                squares.push(Square::new((row - base) as u32, (column - base) as u32));
            }
        }
        Ok(squares)
    };
    let position = ParsedBoard::new(line, n as u32, squares("init", 0)?, squares("blocks", 1)?)?;
    let words = "Read as a CSPLib instance: queens (init) count from 0, and blocked squares (blocks) from 1.";
    let reading = Reading { words: words.to_owned(), base: None, axis: None, size: None };
    Ok(Contents {
        reading,
        positions: vec![position],
        unreadable: Vec::new(),
        stated_total: None,
        remarks: Vec::new(),
    })
}
