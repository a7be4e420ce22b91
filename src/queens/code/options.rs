use serde::{Deserialize, Serialize};

use crate::choice::choices;

/// What the code pane shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CodeOptions {
    pub is_shown: bool,
    pub language: Language,
    pub style: Style,
    /// Back and Step go through the safety test, one earlier queen at a time.
    pub is_fine: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    Pseudo,
    /// Pseudocode with the names that exams use: `NQueens(k)`, `Place(k, i)` and `x`.
    Place,
    C,
    Cpp,
    Java,
    CSharp,
    JavaScript,
    Python,
    Rust,
}

choices!(Language {
    Pseudo => "pseudocode" "Pseudocode",
    Place => "place" "Place(k, i)",
    C => "c" "C",
    Cpp => "cpp" "C++",
    Java => "java" "Java",
    CSharp => "csharp" "C#",
    JavaScript => "javascript" "JavaScript",
    Python => "python" "Python",
    Rust => "rust" "Rust",
});

impl Language {
    pub fn comment_sign(self) -> &'static str {
        if self == Self::Python { "# " } else { "// " }
    }

    pub fn is_pseudocode(self) -> bool {
        matches!(self, Self::Pseudo | Self::Place)
    }
}

/// The usual forms of backtracking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    #[default]
    Recursive,
    /// One array, and a row index that goes up and down.
    Iterative,
    /// Recursive, with a board of two dimensions and three loops in the safety test.
    Grid,
}

choices!(Style {
    Recursive => "recursive" "Recursive",
    Iterative => "iterative" "Iterative",
    Grid => "grid" "On a grid",
});
