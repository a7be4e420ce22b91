//! The rows on one line of text.

use super::fields;
use super::row::{Cell, Row, Symbol};
use crate::debug::check::read::tokens::{Line, TokenKind, closes, opens};

pub fn rows_in(line: &Line) -> Vec<Row> {
    let is_tuple =
        line.text.contains(',') && line.text.contains(['(', '[']) && !line.text.contains(['.', '"']);
    // In a tuple of chess files, such as `(o, –, q)`, letters are no cells.
    if is_tuple && line.at(0) == "(" && line.at(2) == "," && !line.text.contains('*') {
        return Vec::new();
    }
    if let Some(row) = fields::row_with_blanks(line) {
        return vec![row];
    }
    let (mut rows, is_prose) = stretches(line);
    let has_queens = rows.iter().any(|row| row.cells.len() > 2 && row.count(Symbol::Queen) > 0);
    rows.retain(|row| if is_prose { has_queens && stands_out(row) } else { !is_list(row, is_tuple) });
    rows
}

/// The stretches of cells between brackets, quotes and slashes, and whether anything else stands there.
fn stretches(line: &Line) -> (Vec<Row>, bool) {
    let (mut rows, mut cells, mut is_prose) = (Vec::new(), Vec::new(), false);
    // How many cells there were at the last opening bracket, and at the last quote. A pair of either
    // ends a row only if it holds more than one cell.
    let (mut at_bracket, mut at_quote) = (0, None::<usize>);
    let mut finish = |cells: &mut Vec<Cell>| {
        rows.extend((!cells.is_empty()).then(|| Row { line: line.number, cells: std::mem::take(cells) }));
    };
    for index in label_length(line)..line.tokens.len() {
        let (token, offset) = (line.at(index), line.tokens[index].start);
        match line.tokens[index].kind {
            _ if is_ornament(line, index) => {}
            TokenKind::Number(number) => {
                let count = if token.bytes().all(|digit| digit == b'0') { token.len() } else { 1 };
                cells.extend(std::iter::repeat_n(Cell { symbol: Symbol::Number(number), offset }, count));
            }
            _ if token.chars().all(|c| Symbol::of(c).is_some()) => {
                let symbols = (offset..).zip(token.chars().filter_map(Symbol::of));
                cells.extend(symbols.map(|(offset, symbol)| Cell { symbol, offset }));
            }
            TokenKind::Mark('"') => match at_quote.take() {
                Some(start) if cells.len() > start + 1 => finish(&mut cells),
                start => at_quote = start.xor(Some(cells.len())),
            },
            TokenKind::Mark('/') => finish(&mut cells),
            TokenKind::Mark(',' | ';' | '|' | '&' | '\\') => {}
            _ if opens(token) => at_bracket = cells.len(),
            _ if closes(token) && cells.len() > at_bracket + 1 => finish(&mut cells),
            _ if closes(token) => {}
            _ => {
                is_prose = true;
                finish(&mut cells);
            }
        }
        at_bracket = at_bracket.min(cells.len());
    }
    finish(&mut cells);
    (rows, is_prose)
}

/// Whether a token looks like a cell but belongs to its neighbour, as in `Q_1`, `q(`, `3:`, `#3` and `1.`.
fn is_ornament(line: &Line, index: usize) -> bool {
    let (next, is_glued) = (line.at(index + 1), line.is_glued(index));
    match line.tokens[index].kind {
        TokenKind::Number(number) => {
            let is_ordinal = number > 0 && !line.at(index).starts_with('0');
            (is_ordinal && is_glued && line.before(index) == "q") || next == ":"
        }
        TokenKind::Mark('_') => (index + 1..index + 3).any(|at| line.is_number(at) && line.is_glued(at)),
        TokenKind::Word => next == "(" && line.is_glued(index + 1) && line.at(index) == "q",
        TokenKind::Mark('#') => line.is_glued(index + 1) && line.is_number(index + 1),
        TokenKind::Mark('.') => is_glued && line.is_number(index - 1) && !matches!(next, "." | "q"),
        TokenKind::Mark(_) => false,
    }
}

/// The tokens of a row's `3:`, `row 3`, `r3` or `c`. Bare numbers are left for the whole grid to judge.
fn label_length(line: &Line) -> usize {
    let first = line.at(0);
    let is_letter = line.is_word(0) && first.len() == 1 && !"qxo".contains(first) && !line.is_glued(1);
    let length = match first {
        "row" | "r" | "rank" if line.is_number(1) => 2,
        _ if is_letter || (line.is_number(0) && line.at(1) == ":") => 1,
        _ => return line.counter_length(),
    };
    length + usize::from(line.at(length) == ":")
}

/// Among words, a row needs a symbol that is neither a queen nor a number.
fn stands_out(row: &Row) -> bool {
    let has_symbol = row.count_numbers() + row.count(Symbol::Queen) < row.cells.len();
    row.cells.len() > 2 && has_symbol && count_beyond_bits(row) == 0
}

/// Numbers with gaps between them are a list, unless they are few enough to label the row's ends.
fn is_list(row: &Row, is_tuple: bool) -> bool {
    let numbers = row.count_numbers();
    let is_marked = |symbol: Symbol| matches!(symbol, Symbol::Other(_)) && !symbol.is_plain();
    let has_queen = row.count(Symbol::Queen) > 0 || (row.has_zeros() && row.symbols().any(is_marked));
    let stand_by_queen = has_queen && count_beyond_bits(row) <= 2;
    let are_labels = !is_tuple && numbers <= 2 && row.cells.len() > 2 * numbers + 1;
    numbers > 0 && !stand_by_queen && !are_labels
}

fn count_beyond_bits(row: &Row) -> usize {
    row.count_if(|symbol| matches!(symbol, Symbol::Number(number) if !matches!(number, 0 | 1)))
}
