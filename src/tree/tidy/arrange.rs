//! Gives each node its x. Subtrees are pushed together until their contours touch, as in the tidy trees of
//! Reingold and Tilford; packing from both sides and taking the mean spreads the small ones evenly.

use super::{Place, TidyTree, TreeNode};
use crate::scene::text_width;
use crate::tree::{Glyph, NodeKind};

/// The side of a node's miniature, at scale 1.
pub const NODE_SIDE: f64 = 40.0;
const NODE_WIDTH: f64 = 47.0;
const TRIANGLE_WIDTH: f64 = 51.0;
const CIRCLE_WIDTH: f64 = 30.0;
const REJECTED_WIDTH: f64 = 17.0;
/// Cousins stand farther apart than siblings.
const FAMILY_MARGIN: f64 = 5.0;
/// The size of the letters in a node and of a solution's caption, at scale 1.
pub const LETTERS: f64 = 11.5;
pub const EDGE_LETTERS: f64 = 9.5;
/// Between two neighbours' pills or captions.
const GAP: f64 = 5.0;

/// The left and right edge of a subtree at each of its levels, measured from its root.
type Contour = Vec<(f64, f64)>;

impl TidyTree {
    pub(super) fn arrange(&mut self) {
        let tree = &self.tree;
        let pill =
            |node| Some((text_width(&tree.vector(node)?, LETTERS, true) + 10.0).max(CIRCLE_WIDTH - GAP));
        self.places = tree.nodes.iter().map(|node| Place { x: 0.0, pill: pill(node) }).collect();
        let contour = self.place_children(0);
        // So far each x is relative to the parent, and parents come first.
        for node in &self.tree.nodes {
            self.places[node.index].x += node.parent.map_or(0.0, |parent| self.places[parent].x);
        }
        // A folded tree has room for a full row from the start, so that the view does not shift as rows come and go.
        let half_row =
            if self.is_whole { 0.0 } else { f64::from(self.tree.outline.branching) * self.slot() / 2.0 };
        self.span = contour
            .iter()
            .fold((-half_row, half_row), |span, edges| (edges.0.min(span.0), edges.1.max(span.1)));
    }

    /// In a folded tree every node has the same room, enough for the count under a triangle.
    fn slot(&self) -> f64 {
        match self.tree.outline.branching {
            ..15 => 62.0,
            15..=16 => 76.0,
            _ => 46.0,
        }
    }

    /// The least room that a round node has in its level, at scale 1.
    pub(super) fn circle_room(&self) -> f64 {
        let has_more = !self.is_whole || self.tree.style.edges || self.tree.miniature_cells().is_some();
        if has_more { NODE_WIDTH * 0.85 } else { CIRCLE_WIDTH }
    }

    /// The room that a node takes in its level.
    fn width(&self, node: &TreeNode) -> f64 {
        let (tree, look) = (&self.tree, self.tree.look(node));
        let has_miniatures = tree.miniature_cells().is_some();
        let pill = self.pill_width(node).map_or(0.0, |width| width + GAP);
        match look.revealed_glyph {
            _ if !self.is_whole && node.status.is_revealed() => self.slot().max(pill),
            _ if !self.is_whole => self.slot(),
            _ if look.hidden_branch.is_some() => TRIANGLE_WIDTH,
            Glyph::Blank => CIRCLE_WIDTH,
            Glyph::Cross | Glyph::ValueOverCross => match () {
                () if tree.style.edges => NODE_WIDTH,
                () if look.badge.is_some() => CIRCLE_WIDTH,
                () if has_miniatures && tree.vocabulary().has_named_levels() => REJECTED_WIDTH,
                () => REJECTED_WIDTH * 1.7,
            },
            // It takes the room of the cross that it stands in for.
            Glyph::PassedOver if !tree.style.rejection.draws_nodes() && !tree.style.edges => {
                if has_miniatures { REJECTED_WIDTH } else { REJECTED_WIDTH * 1.7 }
            }
            _ if has_miniatures => NODE_WIDTH,
            _ => self.circle_room().max(pill).max(self.edge_room(node)),
        }
    }

    /// The room for the words on the edge above a node. They stand where sibling edges have begun to meet.
    fn edge_room(&self, node: &TreeNode) -> f64 {
        let has_label = self.tree.style.edges && node.parent.is_some();
        if has_label {
            1.4 * text_width(&self.tree.vocabulary().edge(node.label), EDGE_LETTERS, false)
        } else {
            0.0
        }
    }

    /// The contour of a node without its children. A solution has its caption below it.
    fn own_contour(&self, node: &TreeNode) -> Contour {
        let half = self.width(node) / 2.0;
        if !self.is_whole || node.status.kind != NodeKind::Solution {
            return vec![(-half, half)];
        }
        let half_caption = text_width(&self.tree.solution_caption(node), LETTERS, true) / 2.0 + GAP / 2.0;
        // The caption shares its line with the marks under the nodes beside it.
        let is_crowded = self.tree.style.rejection.draws_nodes();
        let half = if is_crowded { half.max(half_caption - CIRCLE_WIDTH / 4.0) } else { half };
        vec![(-half, half), (-half_caption, half_caption)]
    }

    /// Sets the x of every node below `parent`, relative to its own parent. Returns the subtree's contour.
    fn place_children(&mut self, parent: usize) -> Contour {
        let mut contour = self.own_contour(&self.tree.nodes[parent]);
        let children: Vec<usize> = self.tree.children(parent).collect();
        if children.is_empty() {
            return contour;
        }
        let contours: Vec<Contour> = children.iter().map(|&child| self.place_children(child)).collect();
        let mut places = pack(&contours);
        let anchor = if self.is_whole {
            f64::midpoint(places[0], places[places.len() - 1])
        } else {
            self.align_slots(parent, &children, &mut places)
        };
        for ((&child, place), below) in children.iter().zip(places).zip(&contours) {
            let x = place - anchor;
            self.places[child].x = x;
            for (level, &(left, right)) in (1..).zip(below) {
                match contour.get_mut(level) {
                    Some(edges) => *edges = (edges.0.min(x + left), edges.1.max(x + right)),
                    None => contour.push((x + left, x + right)),
                }
            }
        }
        if self.is_whole {
            contour[1] = (contour[1].0 - FAMILY_MARGIN, contour[1].1 + FAMILY_MARGIN);
        }
        contour
    }

    /// In a folded tree each choice keeps its own slot, tried or not, and a parent stands over its own slot
    /// among its children's. So the levels line up, and a deep path does not drift sideways.
    /// Returns the parent's place.
    fn align_slots(&self, parent: usize, children: &[usize], places: &mut [f64]) -> f64 {
        let middle = f64::from(self.tree.outline.branching - 1) / 2.0;
        let column =
            |node: usize| self.tree.nodes[node].path.last().map_or(middle, |&rank| rank.into()) * self.slot();
        let mut shift = 0.0_f64;
        for index in 1..places.len() {
            let least_gap = column(children[index]) - column(children[index - 1]);
            shift = shift.max(places[index - 1] + least_gap - places[index]);
            places[index] += shift;
        }
        let nearest = children.iter().rposition(|&child| column(child) <= column(parent)).unwrap_or(0);
        places[nearest] + column(parent) - column(children[nearest])
    }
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
