//! What can stand in a cell.

const QUEENS: &str = "q♛♕👑👸";
/// Symbols that are never anything but an empty square.
const PLAIN: &str = ".-_ 0·∙⋅–—□■▢▫▪◻◼◽◾⬜⬛░▒▓█☐○◦🟫🟨🟩🟦🔲🔳";
/// Symbols whose meaning depends on their company.
pub const MARKS: &str = "*x#o@•●✗❌";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Queen,
    /// Any but 0: a queen or a label.
    Number(i32),
    Other(char),
}

impl Symbol {
    pub const BLANK: Self = Self::Other(' ');
    pub const DOT: Self = Self::Other('.');
    pub const ZERO: Self = Self::Other('0');

    pub fn of(c: char) -> Option<Self> {
        match c {
            // The usual symbols, without a search.
            'q' => Some(Self::Queen),
            '.' | '*' => Some(Self::Other(c)),
            _ if is_queen(c) => Some(Self::Queen),
            _ => (PLAIN.contains(c) || MARKS.contains(c)).then_some(Self::Other(c)),
        }
    }

    pub fn of_number(number: i32) -> Self {
        if number == 0 { Self::ZERO } else { Self::Number(number) }
    }

    pub fn number(self) -> Option<i32> {
        if let Self::Number(number) = self { Some(number) } else { (self == Self::ZERO).then_some(0) }
    }

    /// Whether it is an empty square in any company.
    pub fn is_plain(self) -> bool {
        self == Self::DOT || matches!(self, Self::Other(c) if PLAIN.contains(c))
    }
}

pub fn is_queen(c: char) -> bool {
    QUEENS.contains(c)
}

/// Whether a row of nothing but this could be a line between boards.
pub fn draws_rules(c: char) -> bool {
    matches!(c, '-' | '*' | '#' | '_' | ' ')
}
