use serde::{Deserialize, Serialize};

use super::Method;
use crate::board::Square;
use crate::choice::choices;

/// A line's offsets fit in one `u32`.
pub const MAX_N: u8 = 32;

/// What to search for, and how. Start from [`Problem::new`] and set the fields that differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// The number of queens, and the side of the board.
    pub n: u8,
    /// Which squares are tried, and which are rejected.
    pub method: Method,
    /// Where the search ends.
    pub goal: Goal,
    /// Whether rows or columns are filled.
    pub order: Order,
    /// Which line is filled next. Only `Backtrack`, `Bounded`, `Forward` and `Arc` heed it.
    #[serde(default)]
    pub pick: Pick,
    /// The order in which a line's squares are tried.
    #[serde(default)]
    pub values: Values,
    /// Try only the first ⌈N/2⌉ squares of the first line; the others give mirror images.
    pub mirror: bool,
    /// Queens that stand from the start. Their lines are skipped.
    pub pinned: Vec<Square>,
    /// Squares that are never tried. They do not stop attacks.
    pub blocked: Vec<Square>,
}

/// Where a search ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Goal {
    /// When nothing is left to try.
    #[default]
    All,
    /// On the first solution.
    First,
}

choices!(Goal {
    All => "all" "All solutions",
    First => "first" "First solution",
});

/// Which lines a search fills, one queen each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Rows from the top, each tried from the left.
    #[default]
    Rows,
    /// Columns from the left, each tried from the top.
    Columns,
}

choices!(Order {
    Rows => "rows" "Row by row",
    Columns => "columns" "Column by column",
});

/// Which empty line a search fills next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Pick {
    /// The first one.
    #[default]
    Next,
    /// The first of those with the fewest squares left: "minimum remaining values".
    Fewest,
}

choices!(Pick {
    Next => "next" "Next",
    Fewest => "fewest" "Fewest values",
});

/// The order in which a line's squares are tried. Ties rise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Values {
    /// From the first to the last.
    #[default]
    Rising,
    /// The nearest to the centre first.
    Middle,
    /// First the one that leaves most free squares in the other empty lines.
    LeastConstraining,
}

choices!(Values {
    Rising => "rising" "Rising",
    Middle => "middle" "Middle out",
    LeastConstraining => "lcv" "Least constraining",
});

/// Why a [`Problem`] cannot be searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// N is 0, or past the method's limit, which is given.
    #[error("N must be from 1 to {0} for this method")]
    Size(u8),
    /// A pinned or blocked square lies outside the board.
    #[error("the square {0} is not on the board")]
    OffBoard(Square),
    /// Two pinned queens attack each other.
    #[error("the pinned queens on {0} and {1} attack each other")]
    PinnedClash(Square, Square),
    /// A pinned queen stands on a blocked square.
    #[error("the pinned queen on {0} stands on a blocked square")]
    PinnedOnBlock(Square),
    /// Pinned or blocked squares spoil the symmetry that `mirror` relies on.
    #[error("mirror needs a board with no pinned or blocked squares")]
    MirrorNeedsPlainBoard,
}

impl Problem {
    /// All solutions of `n` queens, by backtracking row by row.
    pub fn new(n: u8) -> Self {
        Self {
            n,
            method: Method::default(),
            goal: Goal::default(),
            order: Order::default(),
            pick: Pick::default(),
            values: Values::default(),
            mirror: false,
            pinned: Vec::new(),
            blocked: Vec::new(),
        }
    }

    /// Whether the board is free of pinned queens and blocked squares, and so is its own mirror image.
    pub(crate) fn is_plain(&self) -> bool {
        self.pinned.is_empty() && self.blocked.is_empty()
    }

    pub(crate) fn validate(&self) -> Result<(), ProblemError> {
        if !(1..=self.method.max_n()).contains(&self.n) {
            return Err(ProblemError::Size(self.method.max_n()));
        }
        let mut squares = self.pinned.iter().chain(&self.blocked);
        if let Some(&square) = squares.find(|square| !square.is_on_board(self.n)) {
            return Err(ProblemError::OffBoard(square));
        }
        if let Some((first, second)) = Square::clashes(&self.pinned).next() {
            return Err(ProblemError::PinnedClash(first, second));
        }
        if let Some(&square) = self.pinned.iter().find(|queen| self.blocked.contains(queen)) {
            return Err(ProblemError::PinnedOnBlock(square));
        }
        if self.mirror && !self.is_plain() {
            return Err(ProblemError::MirrorNeedsPlainBoard);
        }
        Ok(())
    }
}

impl Order {
    /// What the search fills: `row` or `column`.
    pub(crate) fn line_noun(self) -> &'static str {
        if self == Self::Rows { "row" } else { "column" }
    }

    /// What it chooses in each line.
    pub(crate) fn offset_noun(self) -> &'static str {
        if self == Self::Rows { "column" } else { "row" }
    }

    pub(crate) fn square(self, line: u8, offset: u8) -> Square {
        match self {
            Self::Rows => Square::new(line.into(), offset.into()),
            Self::Columns => Square::new(offset.into(), line.into()),
        }
    }

    /// The line and the offset of a square.
    pub(crate) fn locate(self, square: Square) -> (u8, u8) {
        match self {
            Self::Rows => (square.row as u8, square.column as u8),
            Self::Columns => (square.column as u8, square.row as u8),
        }
    }
}
