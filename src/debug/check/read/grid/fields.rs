//! A row whose cells are the fields between bars, tabs or commas, some of them blank.

use super::row::{Cell, Row, Symbol, is_queen, unnumbered};
use crate::debug::check::read::tokens::{Line, closes};

pub fn row_with_blanks(line: &Line) -> Option<Row> {
    // The `],` after a list has two empty fields too.
    let fields = fields(line.text).filter(|_| !closes(line.at(0)))?;
    let cells = (0..).zip(fields).map(|(offset, field)| Some(Cell { symbol: symbol(field)?, offset }));
    let row = Row { line: line.number, cells: cells.collect::<Option<_>>()? };
    let (length, blanks, numbers) = (row.cells.len(), row.count(Symbol::BLANK), row.count_numbers());
    let marks = length - blanks - numbers - row.count(Symbol::Queen);
    // One blank after numbers or marks is only a trailing delimiter.
    let has_blank_cell = blanks > 1 || (blanks == 1 && numbers + marks == 0);
    let is_sparse = numbers <= 2 && marks < 2 + blanks / 3;
    (length > 1 && has_blank_cell && is_sparse).then_some(row)
}

fn fields(text: &str) -> Option<Vec<&str>> {
    let is_boxed = text.contains('[') && text.contains("[ ]");
    let delimiter =
        if is_boxed { ']' } else { ['|', '\t', ';', ','].into_iter().find(|&c| text.contains(c))? };
    let mut fields: Vec<&str> = text.split(delimiter).collect();
    // What stands outside a frame is a margin or a label.
    if is_boxed || delimiter == '|' {
        fields.pop_if(|field| !field.contains(is_queen) && field.trim() != "_");
    }
    let ends_in_bar = text.trim_end().trim_end_matches(char::is_numeric).trim_end().ends_with('|');
    if delimiter == '|' && ends_in_bar && !fields[0].contains(is_queen) && fields[0].trim() != "_" {
        fields.remove(0);
    }
    Some(fields)
}

/// Nothing for a symbol such as `.`, since a grid that draws its empty squares has no blank ones.
fn symbol(field: &str) -> Option<Symbol> {
    let field = field.trim_matches([' ', '\t', '"', '[', ']', '_']);
    let (line, mark) = (Line::new(0, field), unnumbered(field).parse::<char>());
    match (line.value(0), mark) {
        _ if field.is_empty() => Some(Symbol::BLANK),
        (Some(number @ 0..), _) if line.tokens.len() == 1 => Some(Symbol::Number(number)),
        (_, Ok(letter @ ('a'..='p' | 'r'..='z'))) => Some(Symbol::Other(letter)),
        (_, mark) => Symbol::of(mark.ok()?).filter(|symbol| !symbol.is_plain()),
    }
}
