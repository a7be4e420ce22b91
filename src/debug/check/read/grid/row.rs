//! A row, its cells, and the symbols that can stand in them.

const QUEENS: &str = "q♛♕👑👸";
/// Symbols that are an empty square, unless each row has just one.
const PLAIN: &str = ".-_ ·∙⋅–—□■▢▫▪◻◼◽◾⬜⬛░▒▓█☐○◦🟫🟨🟩🟦🔲🔳";
/// Symbols whose meaning depends on the other symbols in the grid.
pub const MARKS: &str = "*x#o@•●✗❌";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Queen,
    /// A queen or a label, unless it is 0.
    Number(i32),
    Other(char),
}

impl Symbol {
    pub const BLANK: Self = Self::Other(' ');
    pub const DOT: Self = Self::Other('.');
    pub const ZERO: Self = Self::Number(0);

    pub fn of(c: char) -> Option<Self> {
        match c {
            // The usual symbols, without a search.
            '.' | '*' => Some(Self::Other(c)),
            _ if is_queen(c) => Some(Self::Queen),
            _ => (PLAIN.contains(c) || MARKS.contains(c)).then_some(Self::Other(c)),
        }
    }

    pub fn is_plain(self) -> bool {
        matches!(self, Self::DOT | Self::ZERO) || matches!(self, Self::Other(c) if PLAIN.contains(c))
    }

    /// Whether a row of nothing but this could be a line between boards.
    pub fn draws_rules(self) -> bool {
        matches!(self, Self::Other('-' | '*' | '#' | '_' | ' '))
    }
}

/// Queens may be numbered, as in `Q3` or a bare `3`.
pub fn unnumbered(cell: &str) -> &str {
    cell.trim_end_matches(|c: char| c.is_ascii_digit())
}

pub fn is_queen(c: char) -> bool {
    QUEENS.contains(c)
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

impl Row {
    pub fn of_numbers(line: u32, numbers: &[i32]) -> Self {
        let cell = |(offset, &number)| Cell { symbol: Symbol::Number(number), offset };
        Self { line, cells: (0..).zip(numbers).map(cell).collect() }
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.cells.iter().map(|cell| cell.symbol)
    }

    pub fn count(&self, symbol: Symbol) -> usize {
        self.count_if(|other| other == symbol)
    }

    pub fn count_if(&self, test: impl Fn(Symbol) -> bool) -> usize {
        self.symbols().filter(|&symbol| test(symbol)).count()
    }

    pub fn count_numbers(&self) -> usize {
        self.count_if(|symbol| matches!(symbol, Symbol::Number(_)))
    }

    pub fn has_zeros(&self) -> bool {
        self.count(Symbol::ZERO) > 1
    }

    pub fn is_blank(&self) -> bool {
        self.symbols().all(|symbol| symbol == Symbol::BLANK)
    }

    /// The symbol of a row that has only one, and so may be a rule.
    pub fn only_symbol(&self) -> Option<Symbol> {
        let first = self.symbols().next().filter(|first| matches!(*first, Symbol::Other(_) | Symbol::ZERO));
        first.filter(|&first| self.symbols().all(|symbol| symbol == first))
    }
}
