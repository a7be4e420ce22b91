//! What the page asks of the exporters, and what it gets back.

use serde::{Deserialize, Serialize};

use crate::choice::choices;
use crate::figure::growing::Frame;
use crate::figure::tree::TreeOptions;
use crate::search::{Moment, Path, Problem, Tally};
use crate::solvers::local::LocalConfig;
use crate::text::notation::{Labels, Naming};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExportFormat {
    TreeSvg,
    BoardSvg,
    FigureSvg,
    Slides,
    TreeTikz,
    TreeDot,
    StepsCsv,
    DomainsCsv,
    DomainsText,
    DomainsTex,
    SolutionsText,
    Worksheet,
    ModelAnswer,
}

choices!(ExportFormat {
    TreeSvg => "tree-svg" "Tree",
    BoardSvg => "board-svg" "Board",
    FigureSvg => "figure-svg" "Both",
    Slides => "slides" "Slides",
    TreeTikz => "tree-tikz" "TikZ",
    TreeDot => "tree-dot" "Graphviz",
    StepsCsv => "steps-csv" "Steps",
    DomainsCsv => "domains-csv" "Domains",
    DomainsText => "domains-text" "Domains as text",
    DomainsTex => "domains-tex" "Domains in LaTeX",
    SolutionsText => "solutions-text" "Solutions",
    Worksheet => "worksheet" "Worksheet",
    ModelAnswer => "model-answer" "Model answer",
});

/// How much of the search goes into a tree or a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Extent {
    /// Up to this moment, folded as on screen.
    Screen,
    Whole,
    /// To the end, with only the way to the first solution open.
    Folded,
}

choices!(Extent {
    Screen => "screen" "As on screen",
    Whole => "whole" "The whole search",
    Folded => "folded" "The whole search, folded",
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Colours {
    Full,
    Mono,
}

choices!(Colours {
    Full => "colour" "Colour",
    Mono => "mono" "Black and white",
});

/// What the user picks in the dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExportOptions {
    pub format: ExportFormat,
    pub extent: Extent,
    pub colours: Colours,
}

/// The options, with all that the page shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExportRequest {
    pub options: ExportOptions,
    pub problem: Problem,
    pub moment: Moment,
    pub tally: Option<Tally>,
    /// A local search and its step, which take the place of the moment.
    pub local: Option<(LocalConfig, usize)>,
    pub labels: Labels,
    pub tree: TreeOptions,
    pub folds: Vec<(Path, bool)>,
    /// The pane, if it shows a growing tree.
    pub growing: Option<Frame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    /// The file's text. A worksheet has an SVG for each page, and a model answer's file is followed by its article.
    pub pages: Vec<String>,
    /// What is in it, and what had to be left out.
    pub summary: String,
}

#[derive(Clone, Debug, thiserror::Error, Serialize, Deserialize)]
#[error("{message}")]
pub struct ExportError {
    pub message: String,
    /// Whether [`Extent::Folded`] would do instead.
    pub offers_folded: bool,
    pub alternative: Option<Alternative>,
}

/// A search that fits, in place of one that does not.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alternative {
    /// The words on its button.
    pub label: String,
    pub problem: Problem,
}

impl ExportFormat {
    pub fn is_domains(self) -> bool {
        matches!(self, Self::DomainsCsv | Self::DomainsText | Self::DomainsTex)
    }

    /// Whether it is a whole search to print, which only the dialog offers.
    pub fn is_handout(self) -> bool {
        matches!(self, Self::Worksheet | Self::ModelAnswer | Self::Slides)
    }
}

impl ExportRequest {
    /// The same options and style, for another search from its start.
    pub fn of(&self, problem: Problem) -> Self {
        let (moment, folds) = (Moment::default(), Vec::new());
        Self { problem, moment, folds, tally: None, local: None, growing: None, ..*self }
    }

    pub fn naming(&self) -> Naming {
        Naming::new(self.labels, &self.problem)
    }
}

impl ExportError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), offers_folded: false, alternative: None }
    }
}
