//! What a layout needs to know of a tree, which may be far too large to hold.

use std::rc::Rc;

use super::{BranchSize, Label, Numbering, Path, Status, Vocabulary};

pub trait TreeSource {
    /// What the source needs to find a node's children.
    type Handle: Copy;

    fn outline(&self) -> Outline;

    fn root(&self) -> SourceNode<Self::Handle>;

    /// In order. Those that are kept and revealed are always among them.
    fn children(&self, parent: &SourceNode<Self::Handle>, include: Include) -> Vec<SourceNode<Self::Handle>>;

    /// The size of as much of a branch as may be shown.
    fn size(&self, top: &SourceNode<Self::Handle>) -> BranchSize;

    /// It must be quick, as it is asked of every folded node. By default no branch can be folded.
    fn below(&self, _node: &SourceNode<Self::Handle>) -> Below {
        Below::NothingToFold
    }

    fn number(&self, _node: &SourceNode<Self::Handle>, _numbering: Numbering) -> Option<u64> {
        None
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SourceNode<H> {
    pub path: Path,
    pub label: Label,
    pub status: Status,
    pub handle: H,
}

/// The further children that a layout has room for.
#[derive(Clone, Copy, Debug)]
pub struct Include {
    pub rejected: bool,
    /// It covers the choices that will be rejected too, as leaving those out would give them away.
    pub untried: bool,
    pub hidden: bool,
}

impl Include {
    pub const NO_MORE: Self = Self { rejected: false, untried: false, hidden: false };
}

/// What folding a node would put out of sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Below {
    NothingToFold,
    OnlyRejected,
    /// A branch to which a breadth-first search will come back.
    Unfinished,
    Finished,
}

/// What a source says of its tree as a whole.
#[derive(Clone)]
pub struct Outline {
    pub vocabulary: Rc<dyn Vocabulary>,
    pub origin: Origin,
    /// The number of levels below the root.
    pub height: usize,
    /// The most choices that a level offers.
    pub branching: u8,
    pub size: TreeSize,
    pub now: Now,
    /// What later steps can bring. The legend lists it from the start, and so stands still during a run.
    pub foreseen: Vec<Status>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Search,
    /// A student drew it, so its nodes are claims.
    Drawing,
    /// A program's search, drawn over the correct one. It shows no counts, as they would mix the two trees.
    Program,
    /// The calls of a recursive function, which has no solutions to count.
    Calls,
}

/// The size of the whole tree, without its root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeSize {
    Counted {
        tried: u64,
        placed: u64,
    },
    Unknown,
    /// Its large branches have only estimates.
    BeyondCounting,
}

/// Where the search is. By default it is nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    pub current: Option<Path>,
    /// The node whose choices are being tried.
    pub expanding: Option<Path>,
    /// The ends of the backjump that is under way.
    pub jump: Option<[Path; 2]>,
    pub is_finished: bool,
}

impl TreeSize {
    pub fn places_at_most(self, most: u64) -> bool {
        matches!(self, Self::Counted { placed, .. } if placed <= most)
    }

    pub fn tries_at_most(self, most: u64) -> bool {
        matches!(self, Self::Counted { tried, .. } if tried <= most)
    }
}
