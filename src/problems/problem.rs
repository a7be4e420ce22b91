//! What a problem has to say for itself.

use crate::bits::BitSet;
use crate::scene::{Ink, Scene};
use crate::tree::{Faces, FigureStyle, Path};

/// The width of a problem's picture.
pub const PICTURE_WIDTH: f64 = 400.0;

/// A `path` holds the choices from the root down. A student may keep what the test rejects, so it can be any list of
/// [`Self::choices`]. A reason is a clause with no capital letter and no full stop.
pub trait SmallProblem {
    /// The number of levels below the root.
    fn height(&self) -> usize;
    /// What is tried below a node that is above the last level.
    fn choices(&self, path: &[u8]) -> BitSet;
    /// Whether the last choice is kept.
    fn is_promising(&self, path: &[u8]) -> bool;
    /// Whether a kept node is an answer. Nothing is tried below one.
    fn is_solution(&self, path: &[u8]) -> bool;

    /// The instance in a few words: `{3, 5, 6, 7} to 15`.
    fn summary(&self) -> String;
    /// The question, as an exam sets it.
    fn task(&self) -> String;
    /// What a level chooses, and when a choice is rejected.
    fn method(&self) -> [&'static str; 2];
    /// How large the tree can get.
    fn cost(&self) -> &'static str;

    /// A choice as scripts and small nodes show it.
    fn value(&self, choice: u8) -> String;
    /// Whether a value is a name, even if it looks like a number.
    fn has_named_values(&self) -> bool {
        false
    }
    /// The names of a level below the root, the longest first.
    fn level_names(&self, depth: usize) -> Vec<String>;
    /// A choice in words: `with 5`.
    fn choice_name(&self, depth: usize, choice: u8) -> String;
    fn solution(&self, path: &[u8]) -> String;
    fn why_kept(&self, path: &[u8]) -> String;
    fn why_rejected(&self, path: &[u8]) -> String;
    fn why_no_solution(&self, path: &[u8]) -> String;

    /// What stands in a node, if that is more than its last choice.
    fn face(&self, _faces: Faces, _path: &[u8]) -> Option<String> {
        None
    }
    /// The length of the longest face that a kept node has in the page's own style, if it has such faces.
    fn face_digits(&self) -> usize {
        0
    }
    /// The words on an edge, if they are not `x₂=1`.
    fn edge(&self, _depth: usize, _choice: u8) -> Option<String> {
        None
    }
    /// How the books draw a small tree, nearest to the style that was asked for.
    fn figure_style(&self, asked: FigureStyle) -> FigureStyle {
        asked
    }
    fn picture(&self, partial: PartialSolution) -> Scene;

    /// The pseudocode and the Python program, with the marks that `queens/code/mod.rs` lists.
    fn listings(&self) -> [&'static str; 2];
    /// The Python lines that hold the instance.
    fn python_data(&self) -> String;
    /// The listings' variables, once these choices are made.
    fn variables(&self, path: &[u8]) -> Vec<(&'static str, String)>;
}

/// What a picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PartialSolution {
    pub kept: Path,
    /// A further choice that does not stand.
    pub tentative: Option<(u8, Tentative)>,
    /// An exercise leaves it to the student to see whether the choices are a solution.
    pub hides_verdict: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tentative {
    Undecided,
    Rejected,
    Undone,
}

impl PartialSolution {
    pub fn of(kept: Path) -> Self {
        Self { kept, ..Self::default() }
    }

    pub fn shows_solution(&self, problem: &dyn SmallProblem) -> bool {
        !self.hides_verdict && self.tentative.is_none() && problem.is_solution(&self.kept)
    }
}

impl Tentative {
    pub fn ink(self) -> Ink {
        match self {
            Self::Undecided => Ink::Now,
            Self::Rejected => Ink::Attack,
            Self::Undone => Ink::Muted,
        }
    }
}
