//! The question: a text, and how the user wants it read.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// The most bytes in a text or a file.
pub const TEXT_LIMIT: usize = 16 << 20;

/// The most boards that the view takes. All solutions for N = 14 fit.
pub const MOST_BOARDS: usize = 400_000;

/// What to say of a text or a file past [`TEXT_LIMIT`].
pub const TOO_LONG: &str = "The text is longer than the limit of 16 MB. Check it in parts.";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckRequest {
    pub text: Rc<String>,
    pub overrides: Overrides,
    /// A text with more boards is refused.
    pub most_boards: Option<usize>,
}

impl CheckRequest {
    /// With no limit but that on the length of the text.
    pub fn new(text: String, overrides: Overrides) -> Self {
        Self { text: text.into(), overrides, most_boards: None }
    }
}

/// The user's choices. What is `None` is worked out from the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overrides {
    pub base: Option<Base>,
    pub axis: Option<ListAxis>,
    pub size: Option<u32>,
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
