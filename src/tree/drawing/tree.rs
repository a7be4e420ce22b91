//! A student's drawing as a tree. It shows what they claim, and knows nothing of what is true.

use indexmap::IndexMap;

use super::{Drawing, Rules, Slip, SlipKind};
use crate::tree::{
    NodeKind, Now, Numbering, Origin, Outline, Path, SlipBadge, Status, StoredNode, StoredTree, TreeSize,
    Visit,
};

/// How far a drawing has got.
#[derive(Clone, Copy)]
pub enum Stage<'a> {
    /// With the choice of a child that is neither kept nor crossed out yet.
    Open(Option<u8>),
    Finished(&'a [Slip]),
}

impl SlipKind {
    pub fn badge(self) -> SlipBadge {
        match self {
            Self::Extra | Self::PastTheEnd => SlipBadge::Extra,
            _ if self.is_absent() => SlipBadge::Missing,
            _ => SlipBadge::Wrong,
        }
    }
}

impl<R: Rules> Drawing<R> {
    /// `outline` is that of the search that is being drawn.
    pub fn tree(&self, outline: Outline, numbering: Numbering, stage: Stage) -> StoredTree {
        let current = matches!(stage, Stage::Open(_)).then_some(self.current().path);
        let mut nodes = self.stored_nodes(numbering, current);
        let blank = |path: Path| StoredNode {
            label: self.rules.label(&path),
            status: Status::new(NodeKind::Undecided, Visit::Untried),
            number: None,
        };
        match stage {
            Stage::Open(pending) => {
                nodes.extend(
                    pending.map(|choice| self.current().path.child(choice)).map(|path| (path, blank(path))),
                );
            }
            Stage::Finished(slips) => {
                for &Slip { path, kind } in slips {
                    nodes.entry(path).or_insert_with(|| blank(path)).status.badge = Some(kind.badge());
                }
            }
        }
        let count = nodes.len() as u64;
        let outline = Outline {
            origin: Origin::Drawing,
            size: TreeSize::Counted { tried: count, placed: count },
            now: Now { current, ..Now::default() },
            foreseen: Vec::new(),
            ..outline
        };
        StoredTree::new(outline, nodes.into_iter().collect())
    }

    fn stored_nodes(&self, numbering: Numbering, current: Option<Path>) -> IndexMap<Path, StoredNode> {
        let mut placements = 0;
        let stored = |(index, node): (usize, &super::DrawnNode<R::Node>)| {
            let is_on_path = current.is_some_and(|current| current.starts_with(&node.path));
            let has_kept_child =
                || self.nodes[index..].iter().any(|other| other.parent == Some(index) && !other.is_crossed);
            let kind = match () {
                () if node.is_crossed => NodeKind::Rejected,
                () if node.is_marked_solution => NodeKind::Solution,
                () if is_on_path || has_kept_child() => NodeKind::Placed,
                () => NodeKind::DeadEnd,
            };
            placements += u64::from(index > 0 && !node.is_crossed);
            let number = match numbering {
                Numbering::None => None,
                Numbering::Placed => (!node.is_crossed).then_some(placements),
                Numbering::Tried => Some(index as u64 + 1),
                Numbering::Unpruned => self.rules.unpruned_number(&node.path),
            };
            let status = Status::new(kind, if is_on_path { Visit::OnPath } else { Visit::Past });
            (node.path, StoredNode { label: self.rules.label(&node.path), status, number })
        };
        self.nodes.iter().enumerate().map(stored).collect()
    }
}
