//! A student's search up to some step, with the rest of the correct tree faintly behind it.

use super::{FaultKind, TraceTree};
use crate::bits::BitSet;
use crate::queens::notation::Labels;
use crate::queens::recording::Recording;
use crate::queens::timeline::Sizes;
use crate::queens::tree::{BoardVocabulary, label_of};
use crate::search::Node;
use crate::tree::Label;
use crate::tree::{
    BranchSize, Include, NodeKind, Now, Origin, Outline, Path, SourceNode, Status, Tint, TreeSource, Visit,
};

/// A program may try squares in any order and more than once, so a path here counts children and not offsets.
pub struct TraceSource<'a> {
    tree: &'a TraceTree,
    /// Those of the correct tree.
    sizes: &'a Sizes,
    labels: Labels,
    step: usize,
    /// The nodes from the current one up.
    spine: Vec<usize>,
}

/// One board in both trees.
#[derive(Clone, Copy)]
pub struct Counterparts {
    /// Its node in the trace, at whichever step.
    traced: Option<usize>,
    /// Its offsets and its node in the correct tree.
    correct: Option<(Path, Node)>,
}

impl<'a> TraceSource<'a> {
    pub fn new(tree: &'a TraceTree, sizes: &'a Sizes, labels: Labels, step: usize) -> Self {
        // A search that has run out is back at its root.
        let has_run_out = step == tree.last_step() && tree.history.standing(step) == 0;
        Self {
            tree,
            sizes,
            labels,
            step,
            spine: tree.history.upward(if has_run_out { 0 } else { tree.history.node_of(step) }).collect(),
        }
    }

    /// The step at which the program tries the node at `path`, if it ever does.
    pub fn step_of(&self, path: &Path) -> Option<usize> {
        let child =
            |parent, &choice: &u8| self.offspring(parent).get(usize::from(choice)).map(|child| child.1);
        Some(self.tree.history.nodes[path.iter().try_fold(self.root().handle, child)?.traced?].tried)
    }

    /// The offset and the counterparts of each child in either tree, the same at every step.
    fn offspring(&self, parent: Counterparts) -> Vec<(u8, Counterparts)> {
        let space = &self.tree.space;
        let correct = |offset| {
            let (path, node) = parent.correct.filter(|(_, node)| node.accepts(offset))?;
            Some((path.child(offset), space.child(&node, offset)))
        };
        let mut children = Vec::new();
        let mut unplaced = parent.correct.map_or(BitSet::default(), |(_, node)| node.accepted);
        // A path has a byte for each choice, and the correct tree may add 32 more.
        for index in parent.traced.into_iter().flat_map(|node| self.tree.history.children(node)).take(200) {
            let offset = self.tree.square(index).map_or(0, |square| space.problem.order.locate(square).1);
            let is_first_placement =
                self.tree.history.nodes[index].is_kept && !self.tree.wrongs[index].is_repeat;
            if is_first_placement {
                unplaced = unplaced.without(offset);
            }
            let correct = correct(offset).filter(|_| is_first_placement);
            children.push((offset, Counterparts { traced: Some(index), correct }));
        }
        for offset in unplaced.iter() {
            let place = children.iter().position(|child| child.0 > offset).unwrap_or(children.len());
            children.insert(place, (offset, Counterparts { traced: None, correct: correct(offset) }));
        }
        children
    }

    /// The node of the trace, once it has been tried.
    fn reached(&self, handle: Counterparts) -> Option<usize> {
        handle.traced.filter(|&index| self.tree.history.nodes[index].tried <= self.step)
    }

    fn traced_node(&self, path: Path, index: usize, handle: Counterparts) -> SourceNode<Counterparts> {
        let (node, wrongs) = (&self.tree.history.nodes[index], self.tree.wrongs[index]);
        let is_on_path = index == 0 || self.spine.contains(&index);
        let kind = self.tree.history.kind(index, self.step);
        let tint =
            if node.is_kept && (wrongs.has_clash || wrongs.is_repeat) { Tint::Wrong } else { Tint::Plain };
        let visit = if is_on_path { Visit::OnPath } else { Visit::Past };
        let label = Label(node.label);
        SourceNode { path, label, status: Status { tint, ..Status::new(kind, visit) }, handle }
    }

    fn path_of(&self, downward: impl Iterator<Item = usize>) -> Path {
        let (mut path, mut handle) = (Path::default(), self.root().handle);
        for index in downward {
            let mut children = (0..=u8::MAX).zip(self.offspring(handle));
            let Some((choice, (_, child))) = children.find(|(_, (_, child))| child.traced == Some(index))
            else {
                break;
            };
            (path, handle) = (path.child(choice), child);
        }
        path
    }
}

impl TreeSource for TraceSource<'_> {
    type Handle = Counterparts;

    fn outline(&self) -> Outline {
        let downward = || self.spine.iter().rev().copied();
        let standing = self.tree.history.standing(self.step);
        let now = Now {
            current: Some(self.path_of(downward())),
            expanding: Some(self.path_of(downward().filter(|&index| index <= standing))),
            ..Now::default()
        };
        let mut outline = BoardVocabulary::outline(&self.tree.space, self.labels);
        outline.foreseen.retain(|status| status.is_kept());
        outline
            .foreseen
            .push(Status { tint: Tint::Reference, ..Status::new(NodeKind::Placed, Visit::Ahead) });
        Outline { origin: Origin::Program, now, ..outline }
    }

    fn root(&self) -> SourceNode<Counterparts> {
        let handle = Counterparts { traced: Some(0), correct: Some((Path::default(), self.tree.space.root)) };
        self.traced_node(Path::default(), 0, handle)
    }

    fn children(&self, parent: &SourceNode<Counterparts>, include: Include) -> Vec<SourceNode<Counterparts>> {
        let skip = self.tree.fault.filter(|fault| {
            fault.kind == FaultKind::Skipped
                && fault.step <= self.step
                && parent.handle.traced == Some(self.tree.history.standing(fault.step))
        });
        let child = |(choice, (offset, handle)): (u8, (u8, Counterparts))| {
            let path = parent.path.child(choice);
            if let Some(index) = self.reached(handle) {
                return (include.rejected || self.tree.history.nodes[index].is_kept)
                    .then(|| self.traced_node(path, index, handle));
            }
            let square = self.tree.space.problem.order.square(parent.path.len() as u8, offset);
            let tint = if skip.is_some_and(|fault| fault.square == square) {
                Tint::Skipped
            } else {
                Tint::Reference
            };
            let status = Status { tint, ..Status::new(NodeKind::Placed, Visit::Ahead) };
            handle.correct.map(|_| SourceNode { path, label: label_of(square), status, handle })
        };
        (0..=u8::MAX).zip(self.offspring(parent.handle)).filter_map(child).collect()
    }

    /// The larger of the two branches, with the solutions that the program has found in it.
    fn size(&self, top: &SourceNode<Counterparts>) -> BranchSize {
        let (nodes, solutions) =
            self.reached(top.handle).map_or((0, 0), |index| self.tree.history.branch_size(index, self.step));
        let correct =
            top.handle.correct.map(|(path, node)| self.sizes.of(&self.tree.space, &path, &node).nodes());
        BranchSize::Exact { nodes: (correct.unwrap_or(0.0) as u64).max(nodes), solutions }
    }
}
