//! Pseudocode is written for lines in order and rising values. These edits make it follow `pick` and `values`.

use super::{Language, Source, Style};
use crate::queens::algorithm::Algorithm;
use crate::search::{LineChoice, Method, Problem, Values};

const FEWEST: [(&str, &str); 7] = [
    ("solve(row)", "solve()"),
    ("solve(row + 1)", "solve()"),
    ("solve(1)", "solve()"),
    ("if row > N", "if every row has a queen"),
    ("@solution\n", "@solution\n    row ← the first empty row with the fewest free squares\n"),
    ("for i from 1 to row − 1", "for each i that has a queen"),
    ("is 0 or row − i", "is 0 or |row − i|"),
];

impl Source {
    /// Whole programs, and the other forms of backtracking, stay as textbooks print them.
    pub(super) fn follows_orderings(&self) -> bool {
        match self.algorithm {
            Algorithm::Tree(Method::Backtrack) => {
                (self.language, self.style) == (Language::Pseudo, Style::Recursive)
            }
            algorithm => algorithm.is_tree(),
        }
    }

    /// Whether `solve` picks its own line, and so has no argument.
    pub(super) fn picks_lines(&self, problem: &Problem) -> bool {
        self.follows_orderings() && problem.info().line_choice == LineChoice::FewestFree
    }

    pub(super) fn ordered_text(&self, problem: &Problem) -> String {
        let mut text = self.text.to_owned();
        if self.picks_lines(problem) {
            text = FEWEST.iter().fold(text, |text, (old, new)| text.replace(old, new));
            if problem.method == Method::Arc {
                text = text.replace("fewest free squares", "fewest values in D");
            }
        }
        let first = match problem.values {
            _ if !self.follows_orderings() => return text,
            Values::Rising => return text,
            Values::Middle => "nearest the middle first",
            Values::LeastConstraining => "by the free squares each leaves, most first",
        };
        let order = format!("    order ← 1 to N, {first}\n    for each col in order");
        text.replace("    for col from 1 to N", "    for each col").replace("    for each col", &order)
    }
}
