//! Settings with a few named values: each has a word for links and a title for menus.

use super::{Embedding, Part, Speed, Task, Theme, Topic, View};
use crate::algorithm::Algorithm;
use crate::code::{Language, Style};
use crate::local::LocalMethod;
use crate::notation::{Form, Labels};
use crate::search::{Goal, Method, Order, Stride};
use crate::tree::{Faces, Marks, Numbering, Shape};
use crate::work::export::{Colours, Extent, Product};

pub trait Choice: Copy + PartialEq + 'static {
    /// Each value with its word and its title.
    const ALL: &'static [(Self, &'static str, &'static str)];

    fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().find(|&&(_, own, _)| own == word).map(|&(value, ..)| value)
    }

    fn word(self) -> &'static str {
        Self::ALL.iter().find(|&&(value, ..)| value == self).map_or("", |&(_, word, _)| word)
    }

    fn title(self) -> &'static str {
        Self::ALL.iter().find(|&&(value, ..)| value == self).map_or("", |&(.., title)| title)
    }
}

/// The tree methods, then the local ones.
impl Choice for Algorithm {
    const ALL: &'static [(Self, &'static str, &'static str)] = &{
        let mut all = [(Self::Tree(Method::Backtrack), "", ""); Method::ALL.len() + LocalMethod::ALL.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = if let Some(local) = index.checked_sub(Method::ALL.len()) {
                let (method, word, title) = LocalMethod::ALL[local];
                (Self::Local(method), word, title)
            } else {
                let (method, word, title) = Method::ALL[index];
                (Self::Tree(method), word, title)
            };
            index += 1;
        }
        all
    };
}

macro_rules! choices {
    ($($type:ty { $($value:expr => $word:literal $title:literal,)+ })+) => {
        $(impl Choice for $type {
            const ALL: &'static [(Self, &'static str, &'static str)] = &[$(($value, $word, $title)),+];
        })+
    };
}

choices! {
    Method {
        Self::Backtrack => "backtrack" "Backtracking",
        Self::Bounded => "bounded" "Bounded permutations",
        Self::Brute => "brute" "Brute force",
        Self::Permutation => "permutation" "All permutations",
        Self::Forward => "forward" "Forward checking",
        Self::Mrv => "mrv" "Fewest options first",
        Self::Breadth => "breadth" "Breadth first",
    }
    Product {
        Self::TreeSvg => "tree-svg" "Tree",
        Self::BoardSvg => "board-svg" "Board",
        Self::TreeTikz => "tree-tikz" "TikZ",
        Self::TreeDot => "tree-dot" "Graphviz",
        Self::StepsCsv => "steps-csv" "Steps",
        Self::SolutionsText => "solutions-text" "Solutions",
        Self::Worksheet => "worksheet" "Worksheet",
    }
    Extent {
        Self::Screen => "screen" "As on screen",
        Self::Whole => "whole" "The whole search",
        Self::Folded => "folded" "The whole search, folded",
    }
    Colours {
        Self::Full => "colour" "Colour",
        Self::Mono => "mono" "Black and white",
    }
    LocalMethod {
        Self::Hill => "hill" "Hill climbing",
        Self::MinConflicts => "minconflicts" "Min-conflicts",
    }
    View {
        Self::Search => "search" "Search",
        Self::Compare => "compare" "Compare",
        Self::Try => "try" "Try it",
        Self::Solutions => "solutions" "Solutions",
        Self::Count => "count" "Count",
    }
    Topic {
        Self::All => "all" "All solutions",
        Self::Race => "race" "Five programs",
        Self::Huge => "huge" "A huge board",
    }
    Task {
        Self::Hand => "hand" "By hand",
        Self::Check => "check" "Check my answer",
        Self::Practise => "practise" "Practise",
    }
    Part {
        Self::Race => "race" "Race",
        Self::Work => "work" "Work",
        Self::Estimate => "estimate" "Estimate",
    }
    Language {
        Self::Pseudo => "pseudocode" "Pseudocode",
        Self::C => "c" "C",
        Self::Cpp => "cpp" "C++",
        Self::Java => "java" "Java",
        Self::CSharp => "csharp" "C#",
        Self::JavaScript => "javascript" "JavaScript",
        Self::Python => "python" "Python",
        Self::Rust => "rust" "Rust",
    }
    Style {
        Self::Recursive => "recursive" "Recursive",
        Self::Iterative => "iterative" "Iterative",
    }
    Goal {
        Self::All => "all" "All solutions",
        Self::First => "first" "First solution",
    }
    Order {
        Self::Rows => "rows" "Row by row",
        Self::Columns => "columns" "Column by column",
    }
    Labels {
        Self::One => "1" "From 1",
        Self::Zero => "0" "From 0",
        Self::Chess => "chess" "As in chess",
    }
    Stride {
        Self::Step => "step" "By step",
        Self::Try => "try" "By try",
        Self::Placement => "placement" "By placement",
        Self::DeadEnd => "deadend" "By dead end",
        Self::Solution => "solution" "By solution",
    }
    Speed {
        Self::PerSecond(0.5) => "0.5" "0.5 / s",
        Self::PerSecond(1.0) => "1" "1 / s",
        Self::PerSecond(2.0) => "2" "2 / s",
        Self::PerSecond(4.0) => "4" "4 / s",
        Self::PerSecond(10.0) => "10" "10 / s",
        Self::PerSecond(30.0) => "30" "30 / s",
        Self::PerSecond(100.0) => "100" "100 / s",
        Self::PerSecond(1e3) => "1000" "1,000 / s",
        Self::PerSecond(1e5) => "100000" "100,000 / s",
        Self::Top => "max" "Top speed",
    }
    Shape {
        Self::Auto => "auto" "Whole if it fits",
        Self::Folded => "folded" "Folded",
        Self::Whole => "whole" "Whole tree",
    }
    Form {
        Self::Numbered => "numbered" "Numbered grids of Q and *",
        Self::Dots => "dots" "Grids of Q and .",
        Self::Matrix => "matrix" "0/1 matrices",
        Self::Tuples => "tuples" "Tuples",
    }
    Theme {
        Self::System => "system" "As the system",
        Self::Light => "light" "Light",
        Self::Dark => "dark" "Dark",
        Self::Contrast => "contrast" "High contrast",
    }
    Embedding {
        Self::Auto => "auto" "In a frame",
        Self::Always => "1" "Always",
        Self::Never => "0" "Never",
    }
    Faces {
        Self::Boards => "boards" "Boards",
        Self::Offsets => "columns" "Columns",
        Self::Squares => "squares" "Squares",
        Self::Numbers => "numbers" "Numbers",
    }
    Numbering {
        Self::None => "none" "Nothing",
        Self::Placed => "placed" "Placements",
        Self::Tried => "tried" "Every try",
        Self::Unpruned => "unpruned" "As if unpruned",
    }
    Marks {
        Self::Cross => "cross" "A cross",
        Self::Under => "under" "Column over ×",
        Self::Crossed => "crossed" "Node over ×",
        Self::Bound => "bound" "Node over B",
    }
}
