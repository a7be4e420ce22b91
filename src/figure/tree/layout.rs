//! Gives each node its x. Subtrees are pushed together until their contours touch, as in the tidy trees of
//! Reingold and Tilford; packing from both sides and taking the mean spreads the small ones evenly.

use super::{Faces, Fold, NodeKind, TreeNode, VisibleTree, Visit};
use crate::figure::scene::text_width;

/// The side of a node's little board, at scale 1.
pub const NODE_SIDE: f64 = 40.0;
const NODE_WIDTH: f64 = 47.0;
const TRIANGLE_WIDTH: f64 = 51.0;
const CIRCLE_WIDTH: f64 = 30.0;
const REJECTED_WIDTH: f64 = 17.0;
/// Cousins stand farther apart than siblings.
const FAMILY_MARGIN: f64 = 5.0;
/// The size of the letters in a node and of a solution's tuple, at scale 1.
pub const LETTERS: f64 = 11.5;
/// Between two neighbours' pills or tuples.
const GAP: f64 = 5.0;

/// The left and right edge of a subtree at each of its levels, measured from its root.
type Contour = Vec<(f64, f64)>;

pub fn arrange(tree: &mut VisibleTree, n: u8) {
    let contour = place_children(tree, 0, n);
    // So far each x is relative to the parent, and parents come first.
    for index in 1..tree.nodes.len() {
        tree.nodes[index].x += tree.nodes[index].parent.map_or(0.0, |parent| tree.nodes[parent].x);
    }
    tree.span = contour.iter().fold((0.0, 0.0), |span, edges| (edges.0.min(span.0), edges.1.max(span.1)));
    if !tree.is_whole {
        // Room for a full row from the start, so that the view does not shift as rows come and go.
        let half_row = f64::from(n) * slot(n) / 2.0;
        tree.span = (tree.span.0.min(-half_row), tree.span.1.max(half_row));
    }
}

/// In a folded tree every node has the same room, enough for the count under a triangle.
fn slot(n: u8) -> f64 {
    match n {
        ..15 => 62.0,
        15..=16 => 76.0,
        _ => 46.0,
    }
}

/// The most that a bracketed list of offsets takes, in bold.
fn list_width(entries: usize, n: u8) -> f64 {
    let (entry, comma) =
        (text_width(if n < 10 { "0" } else { "00" }, LETTERS, true), text_width(", ", LETTERS, true));
    text_width("()", LETTERS, true) + entries as f64 * entry + entries.saturating_sub(1) as f64 * comma
}

impl VisibleTree {
    /// The width at scale 1 of a node that shows its partial vector. Crosses and triangles show none.
    pub fn pill_width(&self, node: &TreeNode) -> Option<f64> {
        let problem = &self.space.as_ref().filter(|_| self.style.faces == Faces::Vectors)?.problem;
        let has_no_room = match node.kind {
            NodeKind::Rejected => !self.style.marks.are_nodes(),
            NodeKind::Placed => matches!(node.fold, Fold::Closed(_)),
            NodeKind::PassedOver => true,
            NodeKind::DeadEnd | NodeKind::Solution => false,
        };
        if has_no_room {
            return None;
        }
        let lines =
            self.queens_of(node).into_iter().map(|queen| usize::from(problem.order.locate(queen).0) + 1);
        Some((list_width(lines.max().unwrap_or(0), problem.n) + 10.0).max(CIRCLE_WIDTH - GAP))
    }

    /// The least room that a round node has in its level, at scale 1.
    pub fn circle_room(&self) -> f64 {
        let has_more = !self.is_whole || self.style.edges || self.style.faces == Faces::Boards;
        if has_more { NODE_WIDTH * 0.85 } else { CIRCLE_WIDTH }
    }
}

/// The room that a node takes in its level.
fn width(tree: &VisibleTree, node: &TreeNode, n: u8) -> f64 {
    let style = tree.style;
    let is_cross = node.kind == NodeKind::Rejected && !style.marks.are_nodes();
    let has_boards = style.faces == Faces::Boards;
    let pill = tree.pill_width(node).map_or(0.0, |width| width + GAP);
    match node.fold {
        _ if !tree.is_whole && node.visit.is_revealed() => slot(n).max(pill),
        _ if !tree.is_whole => slot(n),
        Fold::Closed(_) => TRIANGLE_WIDTH,
        _ if tree.is_drawn && node.visit == Visit::Untried => CIRCLE_WIDTH,
        _ if is_cross && !style.edges && tree.flags.contains_key(&node.path) => CIRCLE_WIDTH,
        _ if is_cross && style.edges => NODE_WIDTH,
        // Where a level has no one line, a label names both row and column.
        _ if is_cross && (!has_boards || tree.lines.contains(&None)) => REJECTED_WIDTH * 1.7,
        _ if is_cross => REJECTED_WIDTH,
        _ if has_boards => NODE_WIDTH,
        _ => tree.circle_room().max(pill),
    }
}

/// The contour of a node without its children. A solution has its tuple below it.
fn own_contour(tree: &VisibleTree, node: &TreeNode, n: u8) -> Contour {
    let half = width(tree, node, n) / 2.0;
    if !tree.is_whole || node.kind != NodeKind::Solution {
        return vec![(-half, half)];
    }
    let half_tuple = (text_width("✓ ", LETTERS, true) + list_width(n.into(), n) + GAP) / 2.0;
    // The tuple shares its line with the marks under the nodes beside it.
    let half = if tree.style.marks.are_nodes() { half.max(half_tuple - CIRCLE_WIDTH / 4.0) } else { half };
    vec![(-half, half), (-half_tuple, half_tuple)]
}

/// Sets the x of every node below `parent`, relative to its own parent. Returns the subtree's contour.
fn place_children(tree: &mut VisibleTree, parent: usize, n: u8) -> Contour {
    let mut contour = own_contour(tree, &tree.nodes[parent], n);
    let children: Vec<usize> = tree.children(parent).collect();
    if children.is_empty() {
        return contour;
    }

    let contours: Vec<Contour> = children.iter().map(|&child| place_children(tree, child, n)).collect();
    let mut places = pack(&contours);
    let anchor = if tree.is_whole {
        f64::midpoint(places[0], places[places.len() - 1])
    } else {
        align_with_board(tree, parent, &children, &mut places, n)
    };
    for ((&child, place), below) in children.iter().zip(places).zip(&contours) {
        let x = place - anchor;
        tree.nodes[child].x = x;
        for (level, &(left, right)) in (1..).zip(below) {
            match contour.get_mut(level) {
                Some(edges) => *edges = (edges.0.min(x + left), edges.1.max(x + right)),
                None => contour.push((x + left, x + right)),
            }
        }
    }
    if tree.is_whole {
        contour[1] = (contour[1].0 - FAMILY_MARGIN, contour[1].1 + FAMILY_MARGIN);
    }
    contour
}

/// In a folded tree each square keeps its own slot, tried or not, and a parent stands over her own slot
/// among her children's. So the rows line up like the board's, and a deep path does not drift sideways.
/// Returns the parent's place.
fn align_with_board(tree: &VisibleTree, parent: usize, children: &[usize], places: &mut [f64], n: u8) -> f64 {
    let column = |node: usize| {
        tree.nodes[node].path.last().map_or(f64::from(n - 1) / 2.0, |&offset| offset.into()) * slot(n)
    };
    let mut shift = 0.0_f64;
    for index in 1..places.len() {
        let least_gap = column(children[index]) - column(children[index - 1]);
        shift = shift.max(places[index - 1] + least_gap - places[index]);
        places[index] += shift;
    }
    let nearest = children.iter().rposition(|&child| column(child) <= column(parent)).unwrap_or(0);
    places[nearest] + column(parent) - column(children[nearest])
}

/// The places of sibling subtrees: the mean of packing them from the left and from the right.
fn pack(contours: &[Contour]) -> Vec<f64> {
    let from_left = pack_one_way(&mut contours.iter(), |edges| edges);
    let from_right = pack_one_way(&mut contours.iter().rev(), |(left, right)| (-right, -left));
    from_left.iter().zip(from_right.iter().rev()).map(|(left, right)| (left - right) / 2.0).collect()
}

/// Puts each subtree as near to those before it as their far edges, the `front`, allow.
fn pack_one_way(
    contours: &mut dyn Iterator<Item = &Contour>,
    turn: fn((f64, f64)) -> (f64, f64),
) -> Vec<f64> {
    let mut front: Vec<f64> = Vec::new();
    let place = |contour: &Contour| {
        let x = front.iter().zip(contour).map(|(edge, &edges)| edge - turn(edges).0).fold(0.0, f64::max);
        front.resize(front.len().max(contour.len()), 0.0);
        front.iter_mut().zip(contour).for_each(|(edge, &edges)| *edge = x + turn(edges).1);
        x
    };
    contours.map(place).collect()
}
