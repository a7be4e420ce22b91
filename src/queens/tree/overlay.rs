//! Two methods as one tree, where one's placements are all among the other's.

use super::{SearchSource, label_of};
use crate::search::{Goal, LineChoice, MethodInfo, Node, Problem, Refuses, Retreat, Space, Tries};
use crate::tree::{BranchSize, Include, Now, Outline, SourceNode, Status, Tint, TreeSource, Visit};

/// Of two searches of one board, the one with the larger tree and the one whose tree lies inside it.
/// `None` if neither is sure to hold the other.
pub fn outer_and_inner<'a>(first: &'a Problem, second: &'a Problem) -> Option<[&'a Problem; 2]> {
    [[first, second], [second, first]].into_iter().find(|[outer, inner]| holds(outer, inner))
}

fn holds(outer: &Problem, inner: &Problem) -> bool {
    let (wide, narrow) = (outer.info(), inner.info());
    // Arc consistency counts a line's values after propagation, and so finds the fewest elsewhere.
    let fills_same_lines = wide.line_choice == narrow.line_choice
        && (wide.line_choice == LineChoice::Next
            || (wide.tries == Tries::Consistent) == (narrow.tries == Tries::Consistent));
    // Order decides which nodes come before the first solution, and which a jump passes over. But a jump from
    // a dead end passes only over what lies below a wipe-out.
    let has_same_order = outer.values == inner.values && wide.traversal == narrow.traversal;
    let is_order_free =
        outer.goal == Goal::All && (wide.retreat == Retreat::OneLevel || narrow.refuses.looks_ahead());
    // Conflict-directed jumps skip some nodes that looking ahead keeps, and the other way round.
    let is_apart = wide.retreat == Retreat::ByConflicts && narrow.refuses.looks_ahead();
    fills_same_lines && (has_same_order || is_order_free) && !is_apart && pruning(&wide) <= pruning(&narrow)
}

/// A method's place, from the one that prunes least.
fn pruning(method: &MethodInfo) -> u8 {
    match (method.refuses, method.retreat) {
        (Refuses::Never, _) => u8::from(method.tries != Tries::Every),
        (Refuses::Attacked, Retreat::OneLevel) => 2,
        (Refuses::Attacked, Retreat::FromDeadEnds) => 3,
        (Refuses::Attacked, Retreat::ByConflicts) => 4,
        (Refuses::WipeOut, _) => 5,
        (Refuses::Inconsistent, _) => 6,
    }
}

pub struct OverlaySource<'a> {
    /// The finished search of the method that prunes less.
    pub outer: SearchSource<'a>,
    pub inner: &'a Space,
}

/// The same node in both trees.
type Pair = (Option<Node>, Option<Node>);

fn paired(node: SourceNode<Option<Node>>, inner: Option<Node>) -> SourceNode<Pair> {
    let SourceNode { path, label, status, handle } = node;
    let tint = if inner.is_some() { Tint::Kept } else { Tint::Pruned };
    SourceNode { path, label, status: Status { visit: Visit::Past, tint, ..status }, handle: (handle, inner) }
}

fn outer_node(node: &SourceNode<Pair>) -> SourceNode<Option<Node>> {
    let SourceNode { path, label, status, handle: (handle, _) } = *node;
    SourceNode { path, label, status, handle }
}

impl TreeSource for OverlaySource<'_> {
    type Handle = Pair;

    fn outline(&self) -> Outline {
        Outline { now: Now::default(), foreseen: Vec::new(), ..self.outer.outline() }
    }

    fn root(&self) -> SourceNode<Pair> {
        paired(self.outer.root(), Some(self.inner.root))
    }

    fn children(&self, parent: &SourceNode<Pair>, _: Include) -> Vec<SourceNode<Pair>> {
        // The two may try their values in different orders, so children are matched by square.
        let with_inner = |child: SourceNode<Option<Node>>| {
            let inner = parent.handle.1.and_then(|node| {
                let rank = node
                    .accepted
                    .iter()
                    .find(|&rank| label_of(self.inner.square(&node, rank)) == child.label)?;
                Some(self.inner.child(&node, rank))
            });
            paired(child, inner)
        };
        self.outer.children(&outer_node(parent), Include::NO_MORE).into_iter().map(with_inner).collect()
    }

    fn size(&self, top: &SourceNode<Pair>) -> BranchSize {
        self.outer.size(&outer_node(top))
    }
}
