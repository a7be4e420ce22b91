//! A search's tree as far as it has been searched.

use super::numbering::unpruned_number;
use super::reach::Reach;
use super::{BoardVocabulary, label_of};
use crate::queens::blame::Blame;
use crate::queens::notation::Labels;
use crate::queens::timeline::Sizes;
use crate::search::{Goal, Moment, Node, Walk};
use crate::tree::{
    Below, BranchSize, Include, Label, NodeKind, Now, Numbering, Outline, Path, SourceNode, Status, TreeSize,
    TreeSource, Visit,
};

pub struct SearchSource<'a> {
    walk: &'a Walk,
    sizes: &'a Sizes,
    labels: Labels,
    reach: Reach<'a>,
}

/// Its handle is `None` for a square that is rejected, and for a stub.
type SearchNode = SourceNode<Option<Node>>;

impl<'a> SearchSource<'a> {
    pub fn new(walk: &'a Walk, sizes: &'a Sizes, labels: Labels, sees_ahead: bool) -> Self {
        Self { walk, sizes, labels, reach: Reach::new(walk, sizes, sees_ahead) }
    }

    fn node(&self, path: Path, label: Label, node: Option<Node>, visit: Visit) -> SearchNode {
        let status = Status::new(self.reach.kind(&path, node.as_ref(), visit), visit);
        SourceNode { path, label, status, handle: node }
    }

    /// Whether all of the branch at `path` may be shown, so that its size is that of the whole branch.
    fn is_all_shown(&self, path: &Path) -> bool {
        let Reach { space, now, last, is_done, sees_ahead, .. } = self.reach;
        if space.is_breadth_first() {
            return space.problem.goal == Goal::All && (is_done || sees_ahead);
        }
        let horizon = if sees_ahead { last } else { Some(now) };
        horizon.is_none_or(|horizon| {
            !horizon.path.starts_with(path) || (horizon.lifted && horizon.path == *path)
        })
    }

    /// A breadth-first search is under way in every branch at once, so it would be slow to count their nodes.
    fn size_in_queue(&self, top: &Path) -> Option<BranchSize> {
        let timeline = self.sizes.timeline()?;
        let shown = if self.reach.sees_ahead { timeline.total } else { self.walk.tally()? };
        Some(timeline.queue.as_ref()?.branch_size(self.reach.space, top, shown.placements))
    }

    fn expanding(&self) -> Option<Path> {
        let Reach { space, now, current, is_done, .. } = self.reach;
        let is_parent = space.is_breadth_first() || !(now.lifted || *self.walk.path() == current);
        (!is_done).then(|| if is_parent { current.parent() } else { current })
    }
}

impl TreeSource for SearchSource<'_> {
    type Handle = Option<Node>;

    fn outline(&self) -> Outline {
        let Reach { space, now, current, is_done, sees_ahead, .. } = self.reach;
        let mut outline = BoardVocabulary::outline(self.walk.space(), self.labels);
        let jump = Blame::at(space, &now).and_then(|blame| blame.jump).filter(|_| !is_done);
        outline.now = Now {
            current: Some(current),
            expanding: self.expanding(),
            jump: jump.map(|jump| [jump.from, jump.to]),
            is_finished: is_done,
        };
        outline.size = match self.sizes {
            Sizes::Counted(all) => TreeSize::Counted { tried: all.total.tries, placed: all.total.placements },
            Sizes::Counting(_) => TreeSize::Unknown,
            Sizes::Estimated(_) => TreeSize::BeyondCounting,
        };
        outline
            .foreseen
            .push(Status::new(NodeKind::Placed, if sees_ahead { Visit::Ahead } else { Visit::Untried }));
        outline
            .foreseen
            .extend(space.jumps.as_ref().map(|_| Status::new(NodeKind::PassedOver, Visit::Untried)));
        outline
    }

    fn root(&self) -> SearchNode {
        self.node(Path::default(), Label::default(), Some(self.reach.space.root), Visit::OnPath)
    }

    fn children(&self, parent: &SearchNode, include: Include) -> Vec<SearchNode> {
        let (space, visit) = (self.reach.space, parent.status.visit);
        let is_wanted =
            parent.status.is_revealed() || (include.hidden && self.reach.is_searched(&parent.path));
        let Some(node) = parent.handle.filter(|_| is_wanted) else { return Vec::new() };
        // A breadth-first search comes to the children of its current node only much later.
        let has_stubs = include.untried
            && visit == Visit::OnPath
            && (!space.is_breadth_first() || self.expanding() == Some(parent.path));
        let label = |rank| label_of(space.square(&node, rank));

        let child = |rank: u8| {
            let path = parent.path.child(rank);
            let visit = self.reach.visit(&path, has_stubs);
            let is_shown = visit == Visit::Untried
                || ((include.rejected || node.accepts(rank)) && (include.hidden || visit != Visit::Hidden));
            // Nothing is asked of a stub but its place, and some methods take long to make a node.
            if visit == Visit::Untried && !include.hidden && node.accepts(rank) {
                let status = Status::new(NodeKind::Placed, visit);
                return Some(SourceNode { path, label: label(rank), status, handle: None });
            }
            is_shown.then(|| {
                self.node(path, label(rank), node.accepts(rank).then(|| space.child(&node, rank)), visit)
            })
        };
        if !(include.rejected || has_stubs) {
            return node.accepted.iter().filter_map(child).collect();
        }
        let passed_over = self
            .reach
            .passed_over(&parent.path, &node, has_stubs)
            .filter(|(_, status)| include.hidden || !status.is_hidden())
            .map(|(rank, status)| SourceNode {
                path: parent.path.child(rank),
                label: label(rank),
                status,
                handle: None,
            });
        node.candidates.iter().filter_map(child).chain(passed_over).collect()
    }

    fn size(&self, top: &SearchNode) -> BranchSize {
        match top.handle.filter(|_| top.status.is_revealed()) {
            None => BranchSize::NOTHING,
            Some(node) if self.is_all_shown(&top.path) => self.sizes.of(self.reach.space, &top.path, &node),
            Some(node) => self.size_in_queue(&top.path).unwrap_or_else(|| {
                let own = BranchSize::Exact { nodes: 1, solutions: node.is_solution().into() };
                self.children(top, Include::NO_MORE).iter().fold(own, |sum, child| sum + self.size(child))
            }),
        }
    }

    fn below(&self, top: &SearchNode) -> Below {
        let Reach { space, is_done, sees_ahead, .. } = self.reach;
        let is_unfinished = space.is_breadth_first() && !(is_done || sees_ahead);
        match top.handle.filter(|node| !node.candidates.is_empty()) {
            None => Below::NothingToFold,
            Some(node) if is_unfinished && !self.reach.has_tried_all(&top.path, &node) => {
                Below::NothingToFold
            }
            Some(node) if node.accepted.is_empty() => Below::OnlyRejected,
            Some(_) if is_unfinished => Below::Unfinished,
            Some(_) => Below::Finished,
        }
    }

    fn number(&self, node: &SearchNode, numbering: Numbering) -> Option<u64> {
        let so_far = || Some(self.sizes.timeline()?.tally_at(&Moment::tried(node.path)));
        match numbering {
            Numbering::None => None,
            Numbering::Placed => node.handle.and_then(|_| so_far()).map(|tally| tally.placements),
            Numbering::Tried => so_far().map(|tally| tally.tries + 1),
            Numbering::Unpruned => unpruned_number(self.reach.space, &node.path),
        }
    }
}
