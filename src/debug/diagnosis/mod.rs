//! The likely bug of a student's program, from its trace or from its final boards.
//!
//! Each bug is planted in a [`model`] of the program, and is named only if the model then accounts for the
//! whole output. `docs/debugging.md` lists the evidence.
//!
//! The tests plant each bug in the Python listing, run it, and read what it prints. Correct variants must get no
//! diagnosis: other orders, the first solutions only, fundamental solutions, mirror halves and looking ahead.

mod assessment;
mod boards;
mod lists;
mod model;
#[cfg(test)]
pub(super) mod tests;
mod trace;
mod wording;

use serde::{Deserialize, Serialize};

pub use assessment::{Assessment, Conclusion};
pub use boards::of_boards;
pub use lists::{of_refused_text, solution_count};
pub use trace::of_unreported_solutions;

/// On a smaller board, a correct search is as short as a broken one. A larger one does not fit the model.
const SIZES: std::ops::RangeInclusive<u32> = 4..=crate::search::MAX_N as u32;

/// The texts are whole sentences for a student.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    pub kind: Bug,
    /// `Most likely, one diagonal is never tested.`
    pub bug: String,
    /// What in the output points to it.
    pub evidence: String,
    /// What to look at in the code.
    pub advice: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bug {
    DiagonalUntested,
    /// The row, in a search by columns.
    ColumnUntested,
    NeighbourUntested,
    PreviousLineOnly,
    LoopOneShort,
    MarksNotCleared,
    UndoesTooMuch,
    EarlyReturn,
    NoBaseCase,
    StoredWithoutCopy,
    MirrorAtOddN,
    RowsAndColumnsSwapped,
}

impl Bug {
    /// Its name in the script interface.
    pub fn word(self) -> &'static str {
        match self {
            Self::DiagonalUntested => "diagonal",
            Self::ColumnUntested => "column",
            Self::NeighbourUntested => "neighbour",
            Self::PreviousLineOnly => "previous-row-only",
            Self::LoopOneShort => "one-short",
            Self::MarksNotCleared => "not-undone",
            Self::UndoesTooMuch => "undoes-too-much",
            Self::EarlyReturn => "early-return",
            Self::NoBaseCase => "no-base-case",
            Self::StoredWithoutCopy => "no-copy",
            Self::MirrorAtOddN => "mirror",
            Self::RowsAndColumnsSwapped => "swapped",
        }
    }
}

/// The first of the diagnoses that fit, unless they name different bugs.
fn unanimous(mut fitting: impl Iterator<Item = Diagnosis>) -> Option<Diagnosis> {
    fitting.next().filter(|first| fitting.all(|other| other.kind == first.kind))
}
