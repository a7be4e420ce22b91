//! A student's drawing as a tree. It shows what they claim, and knows nothing of what is true.

use std::collections::BTreeMap;

use super::{FigureStyle, Fold, NodeKind, TreeNode, VisibleTree, Visit, close, layout};
use crate::search::Path;
use crate::solvers::drawing::{Drawing, Slip, SlipKind};

/// How a slip is marked on a node. Each has a shape of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Wrong,
    Extra,
    Missing,
}

/// How far a drawing has got.
#[derive(Clone, Copy)]
pub enum Stage<'a> {
    /// With the offset of a child that is neither kept nor crossed out yet.
    Open(Option<u8>),
    Finished(&'a [Slip]),
}

impl Flag {
    pub fn of(kind: SlipKind) -> Self {
        match kind {
            SlipKind::Extra | SlipKind::PastTheEnd => Self::Extra,
            _ if kind.is_absent() => Self::Missing,
            _ => Self::Wrong,
        }
    }
}

impl VisibleTree {
    pub fn of_drawing(drawing: &Drawing, style: FigureStyle, stage: Stage) -> Self {
        let (space, here) = (drawing.space(), drawing.current().path);
        let mut tree = Self { style, is_whole: true, is_drawn: true, ..Self::empty(space) };
        let mut nodes = drawn_nodes(drawing, style, matches!(stage, Stage::Open(_)));
        let mut outlines = Vec::new();
        match stage {
            Stage::Open(pending) => outlines.extend(pending.map(|offset| here.child(offset))),
            Stage::Finished(slips) => {
                outlines.extend(slips.iter().filter(|slip| slip.kind.is_absent()).map(|slip| slip.path));
                tree.flags = slips.iter().map(|slip| (slip.path, Flag::of(slip.kind))).collect();
            }
        }
        for path in outlines {
            let (square, visit) = (space.queens(&path).pop(), Visit::Untried);
            nodes.insert(path, TreeNode { square, visit, ..plain_node(path) });
        }

        let mut open: Vec<usize> = Vec::new();
        for node in nodes.into_values() {
            open.drain(node.depth()..).rev().for_each(|index| close(&mut tree.nodes, index));
            tree.nodes.push(TreeNode { parent: open.last().copied(), ..node });
            open.push(tree.nodes.len() - 1);
        }
        open.into_iter().rev().for_each(|index| close(&mut tree.nodes, index));
        // An index past the last node marks none.
        tree.current = if let Stage::Open(_) = stage { tree.nearest(&here) } else { tree.nodes.len() };
        layout::arrange(&mut tree, space.problem.n);
        tree
    }

    /// Without the nodes that are still to come, or the room that they would take.
    pub fn so_far(mut self, n: u8) -> Self {
        for node in self.nodes.iter_mut().filter(|node| node.visit == Visit::Untried) {
            node.visit = Visit::Hidden;
        }
        let lines = self.lines.clone();
        Self { lines, ..self.trimmed(n, false) }
    }
}

fn plain_node(path: Path) -> TreeNode {
    let (kind, visit, fold) = (NodeKind::Placed, Visit::Past, Fold::Fixed);
    TreeNode {
        path,
        parent: None,
        end: 0,
        square: None,
        number: None,
        kind,
        visit,
        fold,
        is_lit: false,
        x: 0.0,
    }
}

fn drawn_nodes(drawing: &Drawing, style: FigureStyle, is_open: bool) -> BTreeMap<Path, TreeNode> {
    let (drawn, mut placements) = (drawing.nodes(), 0);
    let node = |index: usize| {
        let node = &drawn[index];
        let is_on_path = is_open && drawing.current().path.starts_with(&node.path);
        let has_kept_child =
            || drawn[index..].iter().any(|other| other.parent == Some(index) && !other.is_crossed);
        let kind = match () {
            () if node.is_crossed => NodeKind::Rejected,
            () if node.is_marked_solution => NodeKind::Solution,
            () if is_on_path || has_kept_child() => NodeKind::Placed,
            () => NodeKind::DeadEnd,
        };
        placements += u64::from(index > 0 && !node.is_crossed);
        let counts = (index as u64, (!node.is_crossed).then_some(placements));
        let shown = TreeNode {
            square: node.square,
            number: style.number_as_drawn(drawing.space(), &node.path, counts),
            kind,
            visit: if is_on_path { Visit::OnPath } else { Visit::Past },
            is_lit: node.is_marked_solution,
            ..plain_node(node.path)
        };
        (node.path, shown)
    };
    (0..drawn.len()).map(node).collect()
}
