//! How far a search has got, as each node of its tree sees it.

use crate::queens::timeline::Sizes;
use crate::search::{Moment, Node, Space, Walk};
use crate::tree::{NodeKind, Path, Status, Visit};

#[derive(Clone, Copy)]
pub struct Reach<'a> {
    pub space: &'a Space,
    pub now: Moment,
    pub is_done: bool,
    /// The node to mark as current. A search that has run out is back at its root.
    pub current: Path,
    /// Where the search ends, if that is known.
    pub last: Option<Moment>,
    pub sees_ahead: bool,
}

impl<'a> Reach<'a> {
    pub fn new(walk: &'a Walk, sizes: &Sizes, sees_ahead: bool) -> Self {
        let last = sizes.timeline().map(|timeline| timeline.last);
        let is_done = walk.is_done();
        let current = if is_done && !walk.is_solution() { Path::default() } else { walk.moment().path };
        Self { space: walk.space(), now: walk.moment(), is_done, current, last, sees_ahead }
    }

    /// `may_be_stub` says that a square which is still to try would be drawn.
    pub fn visit(&self, path: &Path, may_be_stub: bool) -> Visit {
        if self.current.starts_with(path) {
            return Visit::OnPath;
        }
        if self.has_tried(path) {
            return Visit::Past;
        }
        if self.sees_ahead && self.is_searched(path) {
            return Visit::Ahead;
        }
        if may_be_stub && !self.is_done { Visit::Untried } else { Visit::Hidden }
    }

    /// `node` is `None` if the square was refused. A dead end shows as one only once that has been found out.
    pub fn kind(&self, path: &Path, node: Option<&Node>, visit: Visit) -> NodeKind {
        match node {
            None => NodeKind::Rejected,
            Some(node) if node.is_solution() => NodeKind::Solution,
            Some(node) if node.is_dead_end() && (visit == Visit::Ahead || self.has_tried_all(path, node)) => {
                NodeKind::DeadEnd
            }
            Some(_) => NodeKind::Placed,
        }
    }

    /// The ranks below `path` that a backjump takes away. Until it does, they look like any that are still to try.
    pub fn passed_over(
        &self,
        path: &Path,
        node: &Node,
        may_be_stub: bool,
    ) -> impl Iterator<Item = (u8, Status)> {
        let is_passed = node.passed_over.lowest().is_some_and(|first| {
            let last_lift = node.candidates.highest().map(|last| Moment::lifted(path.child(last)));
            (self.sees_ahead && self.is_searched(&path.child(first)))
                || last_lift.is_some_and(|lift| self.space.compare(&lift, &self.now).is_le())
        });
        let (kind, visit) = match (is_passed, may_be_stub && !self.is_done) {
            (true, _) => (NodeKind::PassedOver, Visit::Untried),
            (false, true) => (NodeKind::Rejected, Visit::Untried),
            (false, false) => (NodeKind::Rejected, Visit::Hidden),
        };
        node.passed_over.iter().map(move |rank| (rank, Status::new(kind, visit)))
    }

    fn has_tried(&self, path: &Path) -> bool {
        self.space.compare(&Moment::tried(*path), &self.now).is_le()
    }

    /// Whether the search is past every try directly below `node`.
    pub fn has_tried_all(&self, path: &Path, node: &Node) -> bool {
        node.candidates.highest().is_none_or(|last| self.has_tried(&path.child(last)))
    }

    /// Whether the search ever gets to `path`; one for the first solution may end sooner.
    pub fn is_searched(&self, path: &Path) -> bool {
        self.last.is_none_or(|last| self.space.compare(&Moment::tried(*path), &last).is_le())
    }
}
