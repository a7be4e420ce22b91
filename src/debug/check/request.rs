//! The limits of a text, and how the user wants it read.

use serde::{Deserialize, Serialize};

/// The most bytes in a text or a file.
pub const TEXT_LIMIT: usize = 16 << 20;

/// The most boards in a text. All solutions for N = 14 fit.
pub const MOST_BOARDS: usize = 400_000;

/// What to say of a text or a file past [`TEXT_LIMIT`].
pub const TOO_LONG: &str =
    "The text is longer than the limit of 16 MB. Check it in parts, or use a smaller N.";

/// The user's choices. What is `None` is worked out from the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overrides {
    pub base: Option<Base>,
    pub axis: Option<ListAxis>,
    pub size: Option<u32>,
    #[serde(default)]
    pub sense: Option<Sense>,
}

/// One way in which a text could be meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sense {
    Boards {
        shape: ListShape,
        /// A list gives each column's row.
        is_turned: bool,
    },
    Trace {
        /// The placements are the lines with the text's first, second, … wording, whatever their words say.
        wording: Option<u8>,
        /// They are printed before the safety test.
        are_tries: bool,
    },
}

impl Sense {
    pub const PLAIN_BOARDS: Self = Self::Boards { shape: ListShape::Plain, is_turned: false };
}

/// How the numbers of a text make lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListShape {
    Plain,
    /// The first number is a counter, or the unused slot 0 of an array.
    SkipFirst,
    /// Numbers count from 1, and a 0 is a row with no queen.
    ZeroIsEmpty,
    /// Each line has one number of the list.
    OnePerLine,
}

impl ListShape {
    pub const ALL: [Self; 4] = [Self::Plain, Self::SkipFirst, Self::ZeroIsEmpty, Self::OnePerLine];

    /// What it adds to the words of a reading.
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::SkipFirst => ", without the first number of each",
            Self::ZeroIsEmpty => ", with 0 for no queen",
            Self::OnePerLine => ", with one number on each line",
        }
    }
}

/// The number of the first row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Base {
    Zero,
    One,
}

/// What comes first in a list or a pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListAxis {
    /// A list gives each row's column, and a pair is (row, column).
    #[default]
    Rows,
    /// A list gives each column's row, and a pair is (column, row).
    Columns,
}
