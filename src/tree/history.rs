//! A depth-first search that is stored step by step, in which any step and any branch is found without replaying.

use serde::{Deserialize, Serialize};

use super::Numbering;
use super::{
    Below, BranchSize, Include, Label, NodeKind, Now, Outline, Path, SourceNode, Status, TreeSize,
    TreeSource, Visit,
};

/// A step tries a node, or leaves one that was kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct History {
    /// The root, then one node for each try, in the order of the search.
    pub nodes: Vec<HistoryNode>,
    /// The kept node whose choices are being tried after the last step.
    open: usize,
    last_step: usize,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct HistoryNode {
    pub label: u32,
    pub parent: usize,
    /// The index that follows its descendants, once it has been left.
    end: Option<usize>,
    /// The steps of its try and of leaving it.
    pub tried: usize,
    pub left: Option<usize>,
    pub is_kept: bool,
    /// The counts up to and with its try.
    pub placements: u32,
    pub solutions: u32,
}

/// What a step does to its node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Start,
    Keep,
    Reject,
    Leave,
}

impl Default for History {
    fn default() -> Self {
        Self { nodes: vec![HistoryNode { is_kept: true, ..HistoryNode::default() }], open: 0, last_step: 0 }
    }
}

impl History {
    pub fn keep(&mut self, label: u32, is_solution: bool) {
        self.reject(label);
        self.open = self.nodes.len() - 1;
        let node = &mut self.nodes[self.open];
        (node.is_kept, node.end) = (true, None);
        node.placements += 1;
        node.solutions += u32::from(is_solution);
    }

    pub fn reject(&mut self, label: u32) {
        self.last_step += 1;
        let (before, end) = (self.nodes[self.nodes.len() - 1], Some(self.nodes.len() + 1));
        self.nodes.push(HistoryNode {
            label,
            parent: self.open,
            end,
            tried: self.last_step,
            left: None,
            is_kept: false,
            ..before
        });
    }

    pub fn leave(&mut self) {
        self.last_step += 1;
        let end = Some(self.nodes.len());
        let node = &mut self.nodes[self.open];
        (node.left, node.end, self.open) = (Some(self.last_step), end, node.parent);
    }

    pub fn last_step(&self) -> usize {
        self.last_step
    }

    /// The index that follows a node's descendants.
    fn end(&self, node: usize) -> usize {
        self.nodes[node].end.unwrap_or(self.nodes.len())
    }

    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let within = move |index: usize| (index < self.end(parent)).then_some(index);
        std::iter::successors(within(parent + 1), move |&child| within(self.end(child)))
    }

    /// A node and those above it, without the root.
    pub fn upward(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| Some(self.nodes[node].parent)).take_while(|&node| node > 0)
    }

    /// The labels on the way from the root down to a node.
    pub fn labels(&self, node: usize) -> Vec<u32> {
        let mut labels: Vec<u32> = self.upward(node).map(|node| self.nodes[node].label).collect();
        labels.reverse();
        labels
    }

    /// The last node that has been tried by `step`.
    pub fn newest(&self, step: usize) -> usize {
        self.nodes.partition_point(|node| node.tried <= step) - 1
    }

    /// The node that `step` tries or leaves.
    pub fn node_of(&self, step: usize) -> usize {
        let newest = self.newest(step);
        self.upward(newest).find(|&node| self.nodes[node].left == Some(step)).unwrap_or(newest)
    }

    /// The node of the choices that stand after `step`.
    pub fn standing(&self, step: usize) -> usize {
        let node = self.node_of(step);
        if self.turn(step) == Turn::Keep { node } else { self.nodes[node].parent }
    }

    pub fn turn(&self, step: usize) -> Turn {
        match self.nodes[self.newest(step)] {
            _ if step == 0 => Turn::Start,
            HistoryNode { tried, .. } if tried < step => Turn::Leave,
            HistoryNode { is_kept: true, .. } => Turn::Keep,
            _ => Turn::Reject,
        }
    }

    pub fn is_solution(&self, node: usize) -> bool {
        node > 0 && self.nodes[node].solutions > self.nodes[node - 1].solutions
    }

    pub fn is_dead_end(&self, node: usize) -> bool {
        let own = &self.nodes[node];
        own.left.is_some()
            && !self.is_solution(node)
            && self.nodes[self.end(node) - 1].placements == own.placements
    }

    /// What a node is known to be at `step`.
    pub fn kind(&self, node: usize, step: usize) -> NodeKind {
        match () {
            () if !self.nodes[node].is_kept => NodeKind::Rejected,
            () if self.is_solution(node) => NodeKind::Solution,
            () if self.is_dead_end(node) && self.nodes[node].left <= Some(step) => NodeKind::DeadEnd,
            () => NodeKind::Placed,
        }
    }

    /// The kept nodes and the solutions that a branch has by `step`.
    pub fn branch_size(&self, top: usize, step: usize) -> (u64, u64) {
        let (first, last) =
            (&self.nodes[top], &self.nodes[(self.end(top) - 1).min(self.newest(step)).max(top)]);
        let solutions = u32::from(self.is_solution(top)) + last.solutions - first.solutions;
        ((u32::from(first.is_kept) + last.placements - first.placements).into(), solutions.into())
    }

    /// The way to a node, or to its lowest ancestor that a path can name.
    pub fn path(&self, node: usize) -> Path {
        let mut downward: Vec<usize> = self.upward(node).collect();
        downward.reverse();
        let rank = |&node: &usize| {
            (0..=u8::MAX).zip(self.children(self.nodes[node].parent)).find(|child| child.1 == node)
        };
        downward.iter().take(Path::MOST_LEVELS).map_while(rank).map(|(rank, _)| rank).collect()
    }

    pub fn node_at(&self, path: &Path) -> Option<usize> {
        path.iter().try_fold(0, |parent, &rank| self.children(parent).nth(rank.into()))
    }

    pub fn size(&self) -> TreeSize {
        TreeSize::Counted {
            tried: self.nodes.len() as u64 - 1,
            placed: self.nodes[self.nodes.len() - 1].placements.into(),
        }
    }
}

/// A history up to one of its steps, as a tree.
pub struct HistorySource<'a> {
    history: &'a History,
    step: usize,
    outline: Outline,
    /// The nodes from the current one up.
    spine: Vec<usize>,
    /// Whether what comes later is shown.
    pub sees_ahead: bool,
    /// Whether the choices of a node are known before they are tried, and one with no kept child is a dead end.
    pub is_search: bool,
}

impl<'a> HistorySource<'a> {
    /// It fills in the size and the moment of the outline.
    pub fn new(history: &'a History, step: usize, outline: Outline) -> Self {
        let (standing, is_finished) = (history.standing(step), step == history.last_step);
        let current = if is_finished && standing == 0 { 0 } else { history.node_of(step) };
        let now = Now {
            current: Some(history.path(current)),
            expanding: Some(history.path(standing)),
            jump: None,
            is_finished,
        };
        let outline = Outline { size: history.size(), now, ..outline };
        Self {
            history,
            step,
            outline,
            spine: history.upward(current).collect(),
            sees_ahead: false,
            is_search: true,
        }
    }

    fn node(&self, path: Path, index: usize) -> SourceNode<usize> {
        let node = &self.history.nodes[index];
        let is_open = |node: usize| {
            node == 0
                || (self.spine.contains(&node)
                    && self.history.nodes[node].left.is_none_or(|left| left > self.step))
        };
        let visit = match () {
            () if index == 0 || self.spine.contains(&index) => Visit::OnPath,
            () if node.tried <= self.step => Visit::Past,
            () if self.sees_ahead => Visit::Ahead,
            () if self.is_search && is_open(node.parent) => Visit::Untried,
            () => Visit::Hidden,
        };
        let kind =
            match self.history.kind(index, if node.tried <= self.step { self.step } else { usize::MAX }) {
                NodeKind::DeadEnd if !self.is_search => NodeKind::Placed,
                kind => kind,
            };
        SourceNode { path, label: Label(node.label), status: Status::new(kind, visit), handle: index }
    }

    fn last_shown(&self) -> usize {
        if self.sees_ahead { self.history.last_step } else { self.step }
    }
}

impl TreeSource for HistorySource<'_> {
    type Handle = usize;

    fn outline(&self) -> Outline {
        self.outline.clone()
    }

    fn root(&self) -> SourceNode<usize> {
        self.node(Path::default(), 0)
    }

    fn children(&self, parent: &SourceNode<usize>, include: Include) -> Vec<SourceNode<usize>> {
        let ranked = (0..=u8::MAX).zip(self.history.children(parent.handle));
        let nodes = ranked
            .filter(|_| parent.path.len() < Path::MOST_LEVELS)
            .map(|(rank, index)| self.node(parent.path.child(rank), index));
        let is_included = |node: &SourceNode<usize>| match node.status.visit {
            Visit::Untried if include.untried => true,
            Visit::Untried | Visit::Hidden => include.hidden && (include.rejected || node.status.is_kept()),
            _ => include.rejected || node.status.is_kept(),
        };
        let hide = |mut node: SourceNode<usize>| {
            if node.status.visit == Visit::Untried && !include.untried {
                node.status.visit = Visit::Hidden;
            }
            node
        };
        nodes.filter(is_included).map(hide).collect()
    }

    fn size(&self, top: &SourceNode<usize>) -> BranchSize {
        let (nodes, solutions) = self.history.branch_size(top.handle, self.last_shown());
        BranchSize::Exact { nodes, solutions }
    }

    fn below(&self, node: &SourceNode<usize>) -> Below {
        match self.history.branch_size(node.handle, self.last_shown()).0 {
            _ if !node.status.is_revealed() || self.history.children(node.handle).next().is_none() => {
                Below::NothingToFold
            }
            0 | 1 => Below::OnlyRejected,
            _ => Below::Finished,
        }
    }

    fn number(&self, node: &SourceNode<usize>, numbering: Numbering) -> Option<u64> {
        let own = &self.history.nodes[node.handle];
        match numbering {
            Numbering::None => None,
            Numbering::Placed => own.is_kept.then_some(own.placements.into()),
            Numbering::Tried | Numbering::Unpruned => Some(node.handle as u64 + 1),
        }
    }
}
