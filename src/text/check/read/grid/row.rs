//! The cells of one row.

use super::symbol::Symbol;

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
        let cell = |(offset, &number)| Cell { symbol: Symbol::of_number(number), offset };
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
        self.count_if(|symbol| symbol.number().is_some())
    }

    pub fn has_zeros(&self) -> bool {
        self.count(Symbol::ZERO) > 1
    }

    pub fn is_blank(&self) -> bool {
        self.symbols().all(|symbol| symbol == Symbol::BLANK)
    }

    /// The symbol of a row that has only one, and so may be a rule.
    pub fn only_symbol(&self) -> Option<char> {
        let first @ Symbol::Other(c) = self.cells.first()?.symbol else { return None };
        self.symbols().all(|symbol| symbol == first).then_some(c)
    }
}
