//! Gives each node its strip, and opens branches as far as their strips have room.

use super::captions::Counted;
use super::subtree::{Opener, Role, Subtree};
use super::widths::{Shares, share_out};
use super::{GrowingTree, Metrics, NodeDetail, Spot, Strip, captions};
use crate::tree::{
    BranchSize, FigureStyle, Fold, Include, NodeKind, Origin, Outline, Plan, ShownTree, SourceNode, Status,
    Surface, TreeNode, TreeSize, TreeSource, Visit,
};

/// A tree up to this size shows every node in any pane. A larger one shows about this many, spread over the width.
const MOST_NODES: f64 = 2_600.0;
/// Rejected nodes are drawn everywhere only in a tree as small as this.
const MOST_NODES_WITH_CROSSES: f64 = 80.0;
/// A branch is a silhouette once its children would get fewer pixels each.
const NARROWEST_CHILD: f64 = 2.6;
const NARROWEST_DOT: f64 = 3.5;
const STUB_PITCH: f64 = 8.0;
const LONGEST_STUB_ROW: f64 = 110.0;

struct Placer<'a, S> {
    opener: Opener<'a, S>,
    metrics: Metrics,
    nodes_per_pixel: f64,
    tree: ShownTree,
    spots: Vec<Spot>,
    counted: Vec<Counted>,
}

impl GrowingTree {
    pub fn new(source: &impl TreeSource, outline: Outline, plan: &Plan) -> Self {
        let (options, frame) = (plan.options, plan.frame);
        let metrics = Metrics::new(frame, &outline);
        let untried = options.rejected && plan.surface != Surface::Exercise;
        let include = Include { rejected: options.rejected, untried, hidden: false };
        let open = |has_room_for_crosses: bool| {
            let include = Include { rejected: options.rejected && has_room_for_crosses, ..include };
            let opener = Opener {
                source,
                include,
                shows_rejected: options.rejected,
                expanding: outline.now.expanding,
            };
            let mut root = opener.spine(source.root(), &frame.focus);
            let shares = share_out(&mut root, &metrics, outline.branching);
            (opener, root, shares)
        };
        let mut uncrossed = open(false);
        let mut nodes = 0.0;
        uncrossed.1.for_each_part(&mut |part| nodes += part.size.nodes());
        let crossed =
            (nodes <= MOST_NODES_WITH_CROSSES).then(|| open(true)).filter(|(.., shares)| shares.is_roomy);
        let (opener, root, Shares { total, stub_room, .. }) = crossed.unwrap_or(uncrossed);

        let nodes_per_pixel = if nodes <= MOST_NODES { f64::INFINITY } else { MOST_NODES / metrics.width() };
        let tree = empty_tree(outline, options.style, include);
        let mut placer =
            Placer { opener, metrics, nodes_per_pixel, tree, spots: Vec::new(), counted: Vec::new() };
        let spare = metrics.width() - total;
        placer.place_spine(root, None, metrics.left + (spare / 2.0).min(spare - stub_room).max(0.0));

        let Placer { mut tree, spots, counted, .. } = placer;
        let current = tree.outline.now.current.filter(|current| current.starts_with(&frame.focus));
        tree.current = current.map(|current| tree.nearest(&current).index);
        Self { captions: captions::fit(&counted, &metrics), tree, spots, metrics }
    }
}

fn empty_tree(outline: Outline, style: FigureStyle, include: Include) -> ShownTree {
    let mut tree = ShownTree::empty(outline, FigureStyle::default());
    tree.remark = (!style.is_plain()).then_some("A growing tree has no room for this node style.");
    tree.foresee(include);
    let size = match tree.outline.size {
        TreeSize::BeyondCounting => Some(BranchSize::Estimate { nodes: 0.0 }),
        _ if matches!(tree.outline.origin, Origin::Program | Origin::Calls) => None,
        size => (!size.places_at_most(MOST_NODES as u64)).then_some(BranchSize::NOTHING),
    };
    let status = Status::new(NodeKind::Placed, Visit::Past);
    tree.foreseen.extend(size.map(|size| TreeNode::lone(status, Fold::Silhouette(size))));
    tree
}

impl<S: TreeSource> Placer<'_, S> {
    /// Returns the node's index.
    fn place_spine(&mut self, spine: Subtree<S::Handle>, parent: Option<usize>, left: f64) -> usize {
        let index = self.begin(&spine.node, parent, Fold::Fixed);
        let mut cursor = left + spine.width / 2.0;
        let (mut placed, mut next, mut stubs) = (Vec::new(), None, Vec::new());
        for child in spine.children.into_iter().flatten() {
            let placed_child = match child.role {
                Role::Stub => {
                    stubs.push(child.node);
                    continue;
                }
                Role::Spine => *next.insert(self.place_spine(child, Some(index), cursor)),
                Role::Fan | Role::Branch => self.place_hanging(child, index, cursor),
            };
            cursor = self.spots[placed_child].strip.right;
            placed.push(self.spots[placed_child].strip.x);
        }
        if let Some(next) = next {
            self.place_stubs(&stubs, index, next);
        }

        let right = cursor + spine.width / 2.0;
        let middle = placed
            .first()
            .zip(placed.last())
            .map_or(left.midpoint(right), |(first, last)| first.midpoint(*last));
        // Leaning toward the next node keeps the path upright, however much hangs on one side.
        let x = next.map_or(middle, |next| 0.6 * self.spots[next].strip.x + 0.4 * middle);
        let radius = self.metrics.spine_radius;
        let x = x.min(right - radius - 2.0).max((left + radius + 2.0).min(left.midpoint(right)));
        self.spots[index].is_on_spine = true;
        self.finish(index, Strip { left, x, right }, radius);
        index
    }

    fn place_hanging(&mut self, branch: Subtree<S::Handle>, parent: usize, left: f64) -> usize {
        let (width, size) = (branch.width, branch.size);
        let pitch = width / branch.leaves.max(0.1);
        // Miniatures stand a little apart, or they would read as one.
        let gap = if pitch < 2.0 * NARROWEST_DOT { (width * 0.04).min(2.5) } else { 0.0 };
        let pitch = if branch.role == Role::Fan { width } else { pitch };
        let index = self.place_branch(branch, parent, (left + gap, left + width - gap), pitch);
        let strip = &mut self.spots[index].strip;
        (strip.left, strip.right) = (left, left + width);
        self.counted.extend(
            (!matches!(self.tree.outline.origin, Origin::Program | Origin::Calls)).then_some(Counted {
                parent,
                index,
                left,
                right: left + width,
                size,
            }),
        );
        index
    }

    /// `pitch` is the room for a leaf, which keeps the nodes of one branch to one size.
    fn place_branch(
        &mut self,
        branch: Subtree<S::Handle>,
        parent: usize,
        (left, right): (f64, f64),
        pitch: f64,
    ) -> usize {
        let children = branch.children.or_else(|| self.open(&branch.node, right - left));
        let fold = if children.is_some() { Fold::Fixed } else { Fold::Silhouette(branch.size) };
        let index = self.begin(&branch.node, Some(parent), fold);
        let mut x = left.midpoint(right);
        if let Some(children) = children {
            let scale = (right - left) / children.iter().map(|child| child.leaves).sum::<f64>();
            let (mut cursor, mut first) = (left, None);
            for child in children {
                let edges = (cursor, cursor + child.leaves * scale);
                let child = self.place_branch(child, index, edges, pitch);
                let child_x = self.spots[child].strip.x;
                x = first.get_or_insert(child_x).midpoint(child_x);
                cursor = edges.1;
            }
        } else {
            self.spots[index].is_miniature = true;
        }
        let wanted = (pitch / 2.0 - 0.7).max(self.metrics.label_radius + 0.5).min(self.metrics.full_radius);
        self.finish(index, Strip { left, x, right }, wanted.min((x - left).min(right - x) - 0.5));
        index
    }

    /// The children of a large branch, unless they would be too narrow to tell apart.
    fn open(&self, top: &SourceNode<S::Handle>, width: f64) -> Option<Vec<Subtree<S::Handle>>> {
        let source = self.opener.source;
        let children = source.children(top, Include::NO_MORE);
        let total = source.size(top).nodes();
        let fits = total <= self.nodes_per_pixel * width;
        if !fits && width < NARROWEST_CHILD * children.len() as f64 {
            return None;
        }
        Some(
            children
                .into_iter()
                .map(|child| self.opener.branch(child, if fits { total } else { 1.0 }))
                .collect(),
        )
    }

    /// In a row on the right of the path's node in their level.
    fn place_stubs(&mut self, stubs: &[SourceNode<S::Handle>], parent: usize, beside: usize) {
        let start = self.spots[beside].strip.x + self.spots[beside].radius + 3.0;
        let pitch =
            ((self.metrics.right - start).clamp(0.0, LONGEST_STUB_ROW) / stubs.len() as f64).min(STUB_PITCH);
        for (count, stub) in stubs.iter().enumerate() {
            let index = self.begin(stub, Some(parent), Fold::Fixed);
            let left = start + count as f64 * pitch;
            let radius = (pitch * 0.36).min(self.metrics.level * 0.25);
            self.finish(index, Strip { left, x: left + pitch / 2.0, right: left + pitch }, radius);
        }
    }

    fn begin(&mut self, node: &SourceNode<S::Handle>, parent: Option<usize>, fold: Fold) -> usize {
        let (strip, detail) = (Strip::default(), NodeDetail::Speck);
        self.spots.push(Spot {
            strip,
            radius: 0.0,
            clearance: 0.0,
            detail,
            is_on_spine: false,
            is_miniature: false,
        });
        self.tree.open(node, parent, fold)
    }

    /// Completes a node once all its descendants are in. `radius` is the most that it may have.
    fn finish(&mut self, index: usize, strip: Strip, radius: f64) {
        self.tree.close(index);
        let node = &self.tree.nodes[index];
        let is_plain_node = node.status.is_revealed() && node.status.is_kept();
        let (detail, radius) = match radius {
            _ if radius >= self.metrics.label_radius && is_plain_node => (NodeDetail::Labelled, radius),
            _ if strip.width() < NARROWEST_DOT => (NodeDetail::Speck, 0.0),
            _ if is_plain_node => {
                (NodeDetail::Dot, (strip.width() * 0.3).min(2.4).min(self.metrics.level * 0.3))
            }
            _ => (NodeDetail::Dot, radius.min(4.5)),
        };
        let spot = &mut self.spots[index];
        spot.is_miniature |= is_plain_node && strip.width() < self.metrics.label_pitch() - 0.1;
        (spot.strip, spot.detail, spot.radius) = (strip, detail, radius);
        let (is_miniature, drawn) = (spot.is_miniature, spot.drawn_radius(&self.metrics));
        if let Some(parent) = node.parent.map(|parent| &mut self.spots[parent]) {
            parent.is_miniature |= is_miniature;
            parent.clearance = parent.clearance.max(drawn);
        }
    }
}
