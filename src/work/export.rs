//! What the page asks of the exporters, and what it gets back. `crate::export` does the work.

use serde::{Deserialize, Serialize};

use crate::local::Recipe;
use crate::notation::{Labels, Naming};
use crate::search::{Moment, Path, Problem, Tally};
use crate::tree::TreeOptions;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Product {
    TreeSvg,
    BoardSvg,
    TreeTikz,
    TreeDot,
    StepsCsv,
    SolutionsText,
    Worksheet,
}

/// How much of the search goes into a tree or a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Extent {
    /// Up to this moment, folded as on screen.
    Screen,
    Whole,
    /// To the end, with only the way to the first solution open.
    Folded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Colours {
    Full,
    Mono,
}

/// What the user picks in the dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wish {
    pub product: Product,
    pub extent: Extent,
    pub colours: Colours,
}

/// A wish, with all that the page shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub wish: Wish,
    pub problem: Problem,
    pub moment: Moment,
    pub tally: Option<Tally>,
    /// A local search and its step, which take the place of the moment.
    pub climb: Option<(Recipe, usize)>,
    pub labels: Labels,
    pub options: TreeOptions,
    pub folds: Vec<(Path, bool)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Document {
    /// The file's text. Only a worksheet has more than one: an SVG for each page.
    pub pages: Vec<String>,
    /// What is in it, and what had to be left out.
    pub summary: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refusal {
    pub message: String,
    /// Whether [`Extent::Folded`] would do instead.
    pub offers_folded: bool,
}

impl Request {
    pub fn naming(&self) -> Naming {
        Naming::new(self.labels, &self.problem)
    }
}

impl Refusal {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), offers_folded: false }
    }
}
