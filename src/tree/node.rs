use super::{BranchSize, Path};

/// The choice that leads to a node. Only the source's vocabulary knows what it stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Label(pub u32);

/// What a source says of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub kind: NodeKind,
    pub visit: Visit,
    pub tint: Tint,
    pub badge: Option<SlipBadge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    Placed,
    DeadEnd,
    Solution,
    Rejected,
    /// A choice that stays untried, as a backjump has gone past its level.
    PassedOver,
    /// In a drawing, a node that is neither kept nor crossed out.
    Undecided,
}

/// Where a node stands in relation to the current moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// The search has been here and left.
    Past,
    /// It is the current node, or above it.
    OnPath,
    /// A choice that will be tried, with no hint of the outcome.
    Untried,
    /// Not reached, but shown because the user asked to see ahead.
    Ahead,
    /// Not reached and not drawn. It only keeps its place.
    Hidden,
}

/// What a node is to the other tree, where two share a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Plain,
    /// The method that prunes more places it too.
    Kept,
    /// Only the method that prunes less places it.
    Pruned,
    /// A program placed it, and a correct search does not.
    Wrong,
    /// A correct search places it, and the program has not.
    Reference,
    /// The first such node that the program passed over.
    Skipped,
}

/// How a slip in a drawing is marked. Each has a shape of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SlipBadge {
    Wrong,
    Extra,
    Missing,
}

/// What a layout has done with a node's branch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fold {
    /// It cannot be opened or folded.
    Fixed,
    Open,
    Closed(BranchSize),
    /// There is no room for its nodes.
    Silhouette(BranchSize),
}

/// A node that a layout shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TreeNode {
    pub path: Path,
    pub label: Label,
    pub status: Status,
    pub index: usize,
    pub parent: Option<usize>,
    /// The index that follows this node's descendants.
    pub end: usize,
    /// Its number in the figure, if nodes are numbered.
    pub number: Option<u64>,
    pub fold: Fold,
    /// Whether a solution that may be shown lies at or below it.
    pub is_lit: bool,
}

impl Status {
    /// The statuses that occur in any search.
    pub const USUAL: [Self; 4] = [
        Self::new(NodeKind::Placed, Visit::OnPath),
        Self::new(NodeKind::Rejected, Visit::Past),
        Self::new(NodeKind::DeadEnd, Visit::Past),
        Self::new(NodeKind::Solution, Visit::Past),
    ];

    pub const fn new(kind: NodeKind, visit: Visit) -> Self {
        Self { kind, visit, tint: Tint::Plain, badge: None }
    }

    /// Whether the choice is kept, so that the search can go on from it.
    pub fn is_kept(self) -> bool {
        matches!(self.kind, NodeKind::Placed | NodeKind::DeadEnd | NodeKind::Solution)
    }

    /// Whether what the node turns out to be may be shown.
    pub fn is_revealed(self) -> bool {
        matches!(self.visit, Visit::Past | Visit::OnPath | Visit::Ahead)
    }

    pub fn is_hidden(self) -> bool {
        self.visit == Visit::Hidden
    }
}

impl Fold {
    /// The size of the branch, if its nodes are not drawn.
    pub fn size(self) -> Option<BranchSize> {
        if let Self::Closed(size) | Self::Silhouette(size) = self { Some(size) } else { None }
    }
}

impl TreeNode {
    /// A root with no children.
    pub fn lone(status: Status, fold: Fold) -> Self {
        let (path, label) = Default::default();
        let holds_solution =
            status.kind == NodeKind::Solution || fold.size().and_then(BranchSize::solutions) > Some(0);
        let is_lit = holds_solution && status.is_revealed();
        Self { path, label, status, index: 0, parent: None, end: 1, number: None, fold, is_lit }
    }

    pub fn depth(&self) -> usize {
        self.path.len()
    }
}
