//! The search that a student draws, which is that of queens or of another problem, and the words for its parts.

use std::sync::Arc;

use super::exercises::{Mistake, describe_mistake};
use crate::board::Square;
use crate::problems::{Instance, InstanceSearch};
use crate::queens::notation::{Labels, Naming};
use crate::queens::tree::{BoardVocabulary, refusal_at};
use crate::search::{Node, Refuses, Space};
use crate::tree::drawing::{Choices, Drawing, Rules};
use crate::tree::{Label, Outline, Path};

pub type StudentDrawing = Drawing<DrawnSearch>;

#[derive(Clone, Debug, PartialEq)]
pub enum DrawnSearch {
    Queens(Arc<Space>),
    Other(InstanceSearch),
}

/// What prompts and marks say of a puzzle. A `path` is not empty where its last choice is meant.
pub trait DrawingWords {
    /// What a choice is called, and where the student picks one.
    fn noun_and_place(&self) -> (&'static str, &'static str);
    /// The last choice: `(2, 3)`.
    fn choice(&self, path: &Path) -> String;
    /// All the choices: `⟨1, 3⟩`.
    fn vector(&self, path: &Path) -> String;
    /// The level below a node, `in row 3`, unless the node is a leaf.
    fn next_level(&self, path: &Path) -> Option<String>;
    /// What a student should ask about the last choice.
    fn test(&self, path: &Path) -> String;
    /// What to ask at a leaf, the rule for it, and why it is a solution.
    fn at_leaf(&self) -> [&'static str; 3];
    fn why_kept(&self, path: &Path) -> String;
    fn why_rejected(&self, path: &Path) -> String;
    /// A clause.
    fn why_no_solution(&self, path: &Path) -> String;
}

struct BoardWords<'a> {
    space: &'a Arc<Space>,
    naming: Naming,
}

/// The node of a queens search that a student's choices lead to.
pub fn queens_node(space: &Space, path: &Path) -> Node {
    path.iter().fold(space.root, |node, &offset| space.child(&node, offset))
}

impl DrawnSearch {
    pub fn space(&self) -> Option<&Arc<Space>> {
        if let Self::Queens(space) = self { Some(space) } else { None }
    }

    pub fn outline(&self, labels: Labels) -> Outline {
        match self {
            Self::Queens(space) => BoardVocabulary::outline(space, labels),
            Self::Other(search) => search.instance.outline(),
        }
    }

    pub fn words(&self, naming: Naming) -> Box<dyn DrawingWords + '_> {
        match self {
            Self::Queens(space) => Box::new(BoardWords { space, naming }),
            Self::Other(search) => Box::new(search.clone()),
        }
    }
}

impl Rules for DrawnSearch {
    type Node = Path;

    fn root(&self) -> Path {
        Path::default()
    }

    fn child(&self, parent: &Path, choice: u8) -> Path {
        parent.child(choice)
    }

    fn choices(&self, path: &Path) -> Choices {
        match self {
            Self::Queens(space) => Rules::choices(space, &queens_node(space, path)),
            Self::Other(search) => search.choices(path),
        }
    }

    fn stops_at_first_solution(&self) -> bool {
        match self {
            Self::Queens(space) => space.stops_at_first_solution(),
            Self::Other(search) => search.stops_at_first_solution(),
        }
    }

    fn culprits(&self, path: &Path) -> Vec<u8> {
        self.space().map(|space| space.culprits(path)).unwrap_or_default()
    }

    fn label(&self, path: &Path) -> Label {
        match self {
            Self::Queens(space) => space.label(path),
            Self::Other(search) => search.label(path),
        }
    }

    fn unpruned_number(&self, path: &Path) -> Option<u64> {
        self.space()?.unpruned_number(path)
    }
}

impl DrawingWords for BoardWords<'_> {
    fn noun_and_place(&self) -> (&'static str, &'static str) {
        ("square", "on the board")
    }

    fn choice(&self, path: &Path) -> String {
        self.space.queens(path).last().map(|&square| self.naming.square(square)).unwrap_or_default()
    }

    fn vector(&self, path: &Path) -> String {
        self.naming.vector(&self.space.queens(path))
    }

    fn next_level(&self, path: &Path) -> Option<String> {
        queens_node(self.space, path).line.map(|line| format!("in {}", self.naming.line(line)))
    }

    fn test(&self, path: &Path) -> String {
        if self.space.method.refuses == Refuses::Attacked {
            format!(
                "Does a queen attack {}? Look along its row, its column and both diagonals.",
                self.choice(path)
            )
        } else {
            format!("Does this method reject {}? Read its rule above.", self.choice(path))
        }
    }

    fn at_leaf(&self) -> [&'static str; 3] {
        [
            "The board is full. Is it a solution? Then go back, or finish.",
            "Mark a full board with no attack as a solution. After that, backtrack.",
            "The board is full, and no two queens attack.",
        ]
    }

    fn why_kept(&self, path: &Path) -> String {
        let queens = self.space.queens(path);
        if Square::clashes(&queens).any(|pair| queens.last() == Some(&pair.1)) {
            format!("This method keeps {}, as it tests only full boards.", self.choice(path))
        } else {
            format!("No queen attacks {}, so it is kept.", self.choice(path))
        }
    }

    fn why_rejected(&self, path: &Path) -> String {
        let mistake = refusal_at(self.space, path).map_or(Mistake::NotTried, Mistake::Refused);
        describe_mistake(mistake, self.space.queens(path).pop(), self.naming)
    }

    fn why_no_solution(&self, path: &Path) -> String {
        let is_full = self.space.queens(path).len() == self.naming.n as usize;
        if is_full { "two of its queens attack each other" } else { "the board is not full" }.to_owned()
    }
}

impl DrawingWords for InstanceSearch {
    fn noun_and_place(&self) -> (&'static str, &'static str) {
        ("choice", "under the picture")
    }

    fn choice(&self, path: &Path) -> String {
        self.instance.quoted_choice(path)
    }

    fn vector(&self, path: &Path) -> String {
        Instance::partial_vector(&self.instance, path)
    }

    fn next_level(&self, path: &Path) -> Option<String> {
        (!self.choices_below(path).is_empty()).then(|| "below this node".to_owned())
    }

    fn test(&self, _: &Path) -> String {
        self.instance.method()[1].to_owned()
    }

    fn at_leaf(&self) -> [&'static str; 3] {
        [
            "What comes next?",
            "If these choices answer the question, mark them as a solution. After that, backtrack.",
            "These choices answer the question.",
        ]
    }

    fn why_kept(&self, path: &Path) -> String {
        format!("{} is kept: {}.", self.choice(path), self.instance.why_kept(path))
    }

    fn why_rejected(&self, path: &Path) -> String {
        format!("{} fails the test: {}.", self.choice(path), self.instance.why_rejected(path))
    }

    fn why_no_solution(&self, path: &Path) -> String {
        self.instance.why_no_solution(path)
    }
}
