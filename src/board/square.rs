use std::fmt;

use serde::{Deserialize, Serialize};

/// A square, counted from 0 at the top left. It prints 1-based, as links and textbooks write it.
///
/// ```
/// use queenwalk::board::{Attack, Square};
///
/// // . Q . .
/// // . . . .
/// // . . . Q
/// let (upper, lower) = (Square::new(0, 1), Square::new(2, 3));
/// assert_eq!(upper.attack(lower), Some(Attack::Diagonal));
/// assert_eq!(upper.to_string(), "(1, 2)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square {
    /// The row; 0 is the top one.
    pub row: u32,
    /// The column; 0 is the leftmost.
    pub column: u32,
}

/// The line along which two queens attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attack {
    /// They share a row.
    Row,
    /// They share a column.
    Column,
    /// They share a diagonal, in either direction.
    Diagonal,
}

impl Square {
    /// The square at a 0-based row and column.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// How queens on the two squares attack each other, if they do. Nothing stops an attack.
    pub fn attack(self, other: Self) -> Option<Attack> {
        match (self.row.abs_diff(other.row), self.column.abs_diff(other.column)) {
            (0, _) => Some(Attack::Row),
            (_, 0) => Some(Attack::Column),
            (down, across) if down == across => Some(Attack::Diagonal),
            _ => None,
        }
    }

    pub(crate) fn is_on_board(self, n: u8) -> bool {
        self.row.max(self.column) < n.into()
    }

    /// The first of `queens` that attacks this square, as a loop over the earlier queens would find it.
    pub(crate) fn attacker(self, queens: &[Self]) -> Option<(Self, Attack)> {
        queens.iter().find_map(|&queen| Some((queen, self.attack(queen)?)))
    }

    /// Every two of `queens` that attack each other.
    pub(crate) fn clashes(queens: &[Self]) -> impl Iterator<Item = (Self, Self)> {
        let pairs = queens
            .iter()
            .enumerate()
            .flat_map(|(index, &later)| queens[..index].iter().map(move |&earlier| (earlier, later)));
        pairs.filter(|(earlier, later)| earlier.attack(*later).is_some())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", u64::from(self.row) + 1, u64::from(self.column) + 1)
    }
}

impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
        })
    }
}
