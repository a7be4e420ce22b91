//! What the page asks of the exporters.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::TalkPage;
use crate::choice::choices;
use crate::problems::Instance;
use crate::problems::InstanceSearch;
use crate::queens::local::LocalConfig;
use crate::queens::notation::{Labels, Naming};
use crate::queens::target::Target;
use crate::scene::Colours;
use crate::search::{Problem, Space, StepUnit, Tally};
use crate::tree::drawing::DrawMove;
use crate::tree::{Folds, Frame, TreeOptions};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExportRequest {
    pub options: ExportOptions,
    pub search: ShownSearch,
    /// The open lesson or talk, for [`ExportFormat::TalkPages`].
    pub talk: Vec<TalkPage>,
    /// The student's moves, for [`ExportFormat::DrawingSvg`].
    pub drawing: Vec<DrawMove>,
}

/// What the user picks in the dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExportOptions {
    pub format: ExportFormat,
    pub extent: Extent,
    pub colours: Colours,
    pub slides: SlideRange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExportFormat {
    TreeSvg,
    BoardSvg,
    FigureSvg,
    TalkPages,
    StepPages,
    /// The files are the frames, which only the page can turn into pixels.
    StepsGif,
    StepsBeamer,
    TreeTikz,
    TreeDot,
    StepsCsv,
    DomainsCsv,
    DomainsText,
    DomainsTex,
    SolutionsText,
    Worksheet,
    ModelAnswer,
    DrawingSvg,
}

choices!(ExportFormat {
    TreeSvg => "tree-svg" "Tree",
    BoardSvg => "board-svg" "Board",
    FigureSvg => "figure-svg" "Board and tree",
    TalkPages => "talk-pages" "This lesson or talk, as pages",
    StepPages => "steps-pages" "Pages or PDF",
    StepsGif => "steps-gif" "Animated GIF",
    StepsBeamer => "steps-beamer" "Beamer",
    TreeTikz => "tree-tikz" "Tree for TikZ",
    TreeDot => "tree-dot" "Tree for Graphviz",
    StepsCsv => "steps-csv" "Steps",
    DomainsCsv => "domains-csv" "Domains as CSV",
    DomainsText => "domains-text" "Domains as text",
    DomainsTex => "domains-tex" "Domains for LaTeX",
    SolutionsText => "solutions-text" "Solutions",
    ModelAnswer => "model-answer" "Model answer",
    Worksheet => "worksheet" "Worksheet",
    DrawingSvg => "drawing-svg" "Your drawing",
});

/// What a file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportGroup {
    Picture,
    Slides,
    Handout,
    Data,
}

choices!(ExportGroup {
    Picture => "picture" "Picture",
    Slides => "slides" "Slides",
    Handout => "handout" "Handout",
    Data => "data" "Data",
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

/// The steps that become slides: both ends, and every stop of the unit between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlideRange {
    pub unit: StepUnit,
    pub from: u64,
    /// It may lie past the end of the search.
    pub to: u64,
}

/// A search, a place in it, and how the page shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownSearch {
    pub problem: Problem,
    /// A local search, which takes the place of the problem's tree method.
    pub local: Option<LocalConfig>,
    /// Another problem, which takes the place of queens and shares its goal.
    pub instance: Option<Box<Instance>>,
    pub place: Target,
    /// The counters there, if the page knows them.
    pub tally: Option<Tally>,
    pub labels: Labels,
    pub tree: TreeOptions,
    pub folds: Folds,
    /// The pane, if it shows a growing tree.
    pub growing: Option<Frame>,
}

impl ExportFormat {
    pub fn group(self) -> ExportGroup {
        match self {
            _ if self.is_slides() => ExportGroup::Slides,
            _ if self.is_list() => ExportGroup::Data,
            Self::Worksheet | Self::ModelAnswer => ExportGroup::Handout,
            _ => ExportGroup::Picture,
        }
    }

    pub fn is_domains(self) -> bool {
        matches!(self, Self::DomainsCsv | Self::DomainsText | Self::DomainsTex)
    }

    pub fn is_slides(self) -> bool {
        matches!(self, Self::TalkPages | Self::StepPages | Self::StepsGif | Self::StepsBeamer)
    }

    /// Whether it is made to be printed.
    pub fn is_printed(self) -> bool {
        matches!(self, Self::Worksheet | Self::ModelAnswer | Self::TalkPages | Self::StepPages)
    }

    /// Whether a local search, which has no tree, can be exported so.
    pub fn suits_local_search(self) -> bool {
        self.is_slides() || matches!(self, Self::BoardSvg | Self::StepsCsv | Self::SolutionsText)
    }

    pub fn has_extent(self) -> bool {
        let is_tree = matches!(self, Self::TreeSvg | Self::TreeTikz | Self::TreeDot);
        is_tree || self.is_list()
    }

    pub fn has_colours(self) -> bool {
        !self.is_list() && self != Self::ModelAnswer
    }

    fn is_list(self) -> bool {
        self.is_domains() || matches!(self, Self::StepsCsv | Self::SolutionsText)
    }
}

impl ShownSearch {
    /// A search at its start.
    pub fn new(problem: Problem, labels: Labels, tree: TreeOptions) -> Self {
        let (place, folds) = (Target::START, Folds::new());
        Self { problem, local: None, instance: None, place, tally: None, labels, tree, folds, growing: None }
    }

    /// The same style, for another search.
    pub fn of(&self, problem: Problem) -> Self {
        Self { instance: self.instance.clone(), ..Self::new(problem, self.labels, self.tree) }
    }

    /// `None` for queens.
    pub fn instance_search(&self) -> Option<InstanceSearch> {
        Some(InstanceSearch { instance: *self.instance.clone()?, goal: self.problem.goal })
    }

    pub fn naming(&self) -> Naming {
        Naming::new(self.labels, &self.problem)
    }

    pub fn space(&self) -> Arc<Space> {
        Space::of_valid(&self.problem)
    }
}
