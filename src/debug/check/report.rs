//! The answer: how the text was read, and what its boards are worth.

use serde::{Deserialize, Serialize};

use super::{Base, Boards, ListAxis};
use crate::board::Square;
use crate::queens::notation::Labels;

/// Why a text was not read. Overrides can be the cause, so the user must still be able to undo them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadError {
    /// The 1-based line at fault, if one is.
    pub line: Option<u32>,
    /// Whole sentences that name the line and the cause.
    pub message: String,
}

impl ReadError {
    pub fn new(message: &str) -> Self {
        Self { line: None, message: message.to_owned() }
    }

    pub fn at(line: u32, cause: impl std::fmt::Display) -> Self {
        Self { line: Some(line), message: format!("Line {line}: {cause}.") }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "independent clues to whether the reading is the right one"
)]
pub struct Findings {
    pub reading: Reading,
    /// The N of most boards.
    pub size: u32,
    /// At least one, in the order of the text.
    pub boards: Boards,
    /// Why the first of the other boards could not be read, and how many such boards there are.
    pub unreadable: Vec<ReadError>,
    pub unreadable_count: usize,
    /// Only for two or more full boards of the usual size, with the same blocked squares.
    pub missing: Option<Missing>,
    /// For a lone solution, how many its board has in all, if that is quick to count.
    pub solution_total: Option<u64>,
    /// The number of solutions that the text itself gives, if it gives just one.
    pub stated_total: Option<u64>,
    /// Sentences on what else deserves a look, such as a stated total that disagrees.
    pub remarks: Vec<String>,
    pub explains_most: bool,
    /// How many boards were printed again in another form, and count once.
    pub echoes: usize,
    /// Whether the text states a size, and the boards have it.
    pub has_stated_size: bool,
    /// Whether the size is a guess from loose squares.
    pub is_size_inferred: bool,
    /// Whether the list comes twice, with no other duplicates.
    pub is_printed_again: bool,
    pub look_like_steps: bool,
}

/// How the text was understood. A value is `Some` exactly if an override can switch it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// A sentence: `Read as lists of each row’s column, counted from 0.`
    pub words: String,
    pub base: Option<Base>,
    pub axis: Option<ListAxis>,
    pub size: Option<u32>,
    /// How the text names its squares.
    pub labels: Labels,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckedBoard {
    /// From 1 to millions.
    pub n: u32,
    /// Sorted and distinct, as are the blocked squares. No queen stands on one of those.
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    /// The 1-based line of the text where it starts.
    pub line: u32,
    pub verdict: Verdict,
    /// How many pairs of queens attack each other.
    pub attack_count: u64,
    /// Up to 100 of those pairs, sorted; fewer far down a long list.
    pub attacks: Vec<(Square, Square)>,
    /// The index of the first board that is the same as this one.
    pub duplicate_of: Option<u32>,
}

impl CheckedBoard {
    /// Its gravest flaw, in a list of the solutions for N = `size`.
    pub(super) fn flaw(&self, size: u32) -> Option<Flaw> {
        Flaw::ALL.into_iter().find(|flaw| match flaw {
            Flaw::OtherSize => self.n != size,
            Flaw::Conflict => self.verdict == Verdict::Conflict,
            Flaw::Duplicate => self.duplicate_of.is_some(),
            Flaw::Partial => self.verdict == Verdict::Partial,
        })
    }
}

/// Why a board does not belong in a list of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    OtherSize,
    Conflict,
    Duplicate,
    Partial,
}

impl Flaw {
    /// The gravest first.
    pub const ALL: [Self; 4] = [Self::OtherSize, Self::Conflict, Self::Duplicate, Self::Partial];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// N queens, and no attack.
    Solution,
    /// Some queens attack each other.
    Conflict,
    /// No attack, but fewer than N queens.
    Partial,
}

impl Verdict {
    /// Its name in the script interface.
    pub fn word(self) -> &'static str {
        match self {
            Self::Solution => "solution",
            Self::Conflict => "conflict",
            Self::Partial => "partial",
        }
    }
}

/// The solutions that a list lacks, among those that avoid its blocked squares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Missing {
    Known {
        /// How many solutions there are in all.
        total: u64,
        /// How many of them the list lacks; 0 if it is complete.
        count: u64,
        /// Up to 100 of those, in the order of the search.
        first: Vec<Vec<Square>>,
    },
    /// N is too large to go through all solutions.
    TooLarge,
}
