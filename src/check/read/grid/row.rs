//! The cells on one line.

use crate::check::read::runs::counter_length;
use crate::check::read::tokens::{Kind, Line, closes, opens};

const QUEENS: &str = "q♛♕👑👸";
/// Symbols that are never anything but an empty square.
pub const PLAIN: &str = ".-_ 0·∙⋅–—□■▢▫▪◻◼◽◾⬜⬛░▒▓█☐○◦🟫🟨🟩🟦🔲🔳";
/// Symbols whose meaning depends on their company.
pub const MARKS: &str = "*x#o@•●✗❌";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Queen,
    /// Any but 0: a queen or a label.
    Number(i32),
    Other(char),
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub symbol: Symbol,
    /// Its byte offset in the line, or its column once the row has been aligned.
    pub offset: u32,
}

pub struct Row {
    pub line: u32,
    pub cells: Vec<Cell>,
}

impl Symbol {
    fn of(c: char) -> Option<Self> {
        match c {
            'q' => Some(Self::Queen),
            '.' | '*' => Some(Self::Other(c)),
            _ if QUEENS.contains(c) => Some(Self::Queen),
            _ => (PLAIN.contains(c) || MARKS.contains(c)).then_some(Self::Other(c)),
        }
    }

    fn of_number(number: i32) -> Self {
        if number == 0 { Self::Other('0') } else { Self::Number(number) }
    }

    pub fn number(self) -> Option<i32> {
        if let Self::Number(number) = self { Some(number) } else { (self == Self::Other('0')).then_some(0) }
    }
}

impl Row {
    pub fn of_numbers(line: u32, numbers: &[i32]) -> Self {
        let cell = |(offset, &number)| Cell { symbol: Symbol::of_number(number), offset };
        Self { line, cells: (0..).zip(numbers).map(cell).collect() }
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.cells.iter().map(|cell| cell.symbol)
    }

    pub fn count(&self, symbol: Symbol) -> usize {
        self.symbols().filter(|&other| other == symbol).count()
    }

    pub fn has_zero(&self) -> bool {
        self.count(Symbol::Other('0')) > 1
    }

    /// The symbol of a row that has only one, and so may be a rule.
    pub fn only_symbol(&self) -> Option<char> {
        let first = self.cells.first()?.symbol;
        if let Symbol::Other(c) = first {
            self.symbols().all(|symbol| symbol == first).then_some(c)
        } else {
            None
        }
    }
}

/// Whether a line that is no row has a queen among other symbols.
pub fn has_queen(line: &Line) -> bool {
    let is_queen = |at| line.at(at).chars().all(|c| QUEENS.contains(c));
    line.indices().any(is_queen) && line.indices().filter(|&at| line.at(at).chars().count() == 1).count() > 3
}

pub fn rows_in(line: &Line) -> Vec<Row> {
    // In a tuple of chess files, such as `(o, –, q)`, letters are no cells.
    if line.at(0) == "(" && line.at(2) == "," && !line.text.contains(['.', '"', '*']) {
        return Vec::new();
    }
    if let Some(row) = with_blank_cells(line) {
        return vec![row];
    }
    let mut rows = Vec::new();
    let (mut cells, mut is_prose) = (Vec::new(), false);
    // How many cells there were at the last opening bracket, and at the last quote.
    let (mut at_bracket, mut at_quote) = (0, 0);
    let mut finish = |cells: &mut Vec<Cell>| {
        rows.extend((!cells.is_empty()).then(|| Row { line: line.number, cells: std::mem::take(cells) }))
    };
    for index in label_length(line)..line.tokens.len() {
        let (token, offset) = (line.at(index), line.tokens[index].start);
        let spelled = |c| Symbol::of(c).map(|symbol| Cell { symbol, offset });
        match line.tokens[index].kind {
            // The number of `Q1`, or of a title.
            Kind::Number(1..)
                if line.is_glued(index) && line.before(index) == "q" && !token.starts_with('0') => {}
            Kind::Number(_) if line.at(index + 1) == ":" => {}
            Kind::Number(_) if token.bytes().all(|digit| digit == b'0') => {
                cells.extend(token.chars().filter_map(spelled))
            }
            Kind::Number(number) => cells.push(Cell { symbol: Symbol::of_number(number), offset }),
            Kind::Mark('#') if line.is_glued(index + 1) && line.value(index + 1).is_some() => {}
            Kind::Mark('.')
                if line.is_glued(index)
                    && line.value(index - 1).is_some()
                    && line.at(index + 1) != "."
                    && line.at(index + 1) != "q" => {}
            _ if token.chars().all(|c| Symbol::of(c).is_some()) => {
                let symbols = (offset..).zip(token.chars());
                cells.extend(symbols.filter_map(|(offset, c)| Some(Cell { offset, ..spelled(c)? })));
            }
            Kind::Mark('"') if cells.len() > at_quote + 1 => finish(&mut cells),
            Kind::Mark('"') => at_quote = cells.len(),
            _ if opens(token) => at_bracket = cells.len(),
            _ if token == "/" || (closes(token) && cells.len() > at_bracket + 1) => finish(&mut cells),
            Kind::Mark(',' | ';' | '|' | '&' | '\\') => {}
            _ if closes(token) => {}
            _ => {
                is_prose = true;
                finish(&mut cells);
            }
        }
        at_quote = at_quote.min(cells.len());
        at_bracket = at_bracket.min(cells.len());
    }
    finish(&mut cells);
    let has_queens = rows.iter().any(|row| row.cells.len() > 2 && row.count(Symbol::Queen) > 0);
    rows.retain(|row| {
        let (length, queens) = (row.cells.len(), row.count(Symbol::Queen));
        let numbers = row.symbols().filter(|symbol| symbol.number().is_some()).count();
        let large =
            row.symbols().filter(|symbol| symbol.number().is_some_and(|n| !matches!(n, 0 | 1))).count();
        if is_prose {
            return has_queens && length > 2 && large == 0 && queens < length && numbers + queens < length;
        }
        // Numbers with gaps between them are a list, unless they label the row's ends.
        let is_tuple =
            line.text.contains(',') && line.text.contains(['(', '[']) && !line.text.contains(['.', '"']);
        numbers == 0 || (queens > 0 && large <= 2) || (!is_tuple && numbers <= 2 && length > 2 * numbers + 1)
    });
    rows
}

/// The tokens of a row's `3:`, `row 3`, `r3` or `c`. Bare numbers are left for the whole grid to judge.
fn label_length(line: &Line) -> usize {
    let first = line.at(0);
    let length = match line.value(1) {
        Some(_) if matches!(first, "row" | "r" | "rank") => 2,
        _ if line.is_word(0) && first.len() == 1 && !"qxo".contains(first) && !line.is_glued(1) => 1,
        _ if line.value(0).is_some() && line.at(1) == ":" => 1,
        _ => return counter_length(line),
    };
    length + usize::from(line.at(length) == ":")
}

/// A row whose cells are the fields between bars, tabs or commas, some of them blank.
fn with_blank_cells(line: &Line) -> Option<Row> {
    let is_boxed = line.text.contains("[ ]");
    let delimiter =
        if is_boxed { ']' } else { ['|', '\t', ';', ','].into_iter().find(|&c| line.text.contains(c))? };
    let mut fields: Vec<&str> = line.text.split(delimiter).collect();
    if matches!(delimiter, '|' | ']') {
        // What stands outside the frame is a margin or a label.
        let is_margin = |field: &str| !field.contains(|c| QUEENS.contains(c));
        fields.pop_if(|field| is_margin(field));
        if !is_boxed
            && line.text.trim_end().trim_end_matches(char::is_numeric).trim_end().ends_with('|')
            && fields.first().is_some_and(|field| is_margin(field))
        {
            fields.remove(0);
        }
    }
    let symbol = |field: &&str| {
        let field = field.trim_matches([' ', '\t', '"', '[', ']', '_']);
        let name = field
            .strip_suffix(|c: char| c.is_ascii_digit())
            .map_or(field, |_| field.trim_end_matches(char::is_numeric));
        match field.parse() {
            _ if field.is_empty() => Some(Symbol::Other(' ')),
            Ok(number) => Some(Symbol::Number(number)),
            _ => name
                .parse()
                .ok()
                .and_then(Symbol::of)
                .filter(|symbol| !matches!(symbol, Symbol::Other(c) if PLAIN.contains(*c))),
        }
    };
    let cells = (0..).zip(&fields).map(|(offset, field)| Some(Cell { symbol: symbol(field)?, offset }));
    let row = Row { line: line.number, cells: cells.collect::<Option<_>>()? };
    let blanks = row.count(Symbol::Other(' '));
    let numbers = row.symbols().filter(|symbol| symbol.number().is_some()).count();
    let marks = row.symbols().filter(|symbol| matches!(symbol, Symbol::Other(_))).count() - blanks;
    // One blank after visible cells is only a trailing delimiter.
    let is_row = row.cells.len() > 1
        && blanks > 0
        && numbers <= 2
        && (blanks > 1 || numbers + marks == 0)
        && marks < 2 + blanks / 3;
    is_row.then_some(row)
}
