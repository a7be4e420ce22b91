//! The words in and around a node, each with the places that it could take.

use super::{Priority, TidyPainter};
use crate::scene::{Anchor, Ink, Moved, Point, Text, text_width};
use crate::tree::tidy::LETTERS;
use crate::tree::{Faces, TreeNode};

/// A partial vector that would be smaller than this gives way to its last choice.
const SMALLEST_VECTOR: f64 = 8.0;

impl TidyPainter<'_> {
    /// The letters shrink to fit their node, and are left out before they get too small.
    pub(super) fn write_face(&mut self, node: &TreeNode, ink: Ink, is_bold: bool) {
        let room = 2.0 * self.reach(node) - 2.5 * self.scale;
        let fitted = |words: String, smallest: f64| {
            let size = self.font(LETTERS).min(room / text_width(&words, 1.0, is_bold));
            let face = Text { is_bold, ..Text::new(self.projection.locate(node), words, size, ink) };
            (size >= smallest.max(self.smallest_text)).then_some(face)
        };
        // Only a vector has a shorter form. A sum that gave way to its last choice would read as another sum.
        let face = if self.tree.style.faces == Faces::Vectors {
            fitted(self.tree.face(node), SMALLEST_VECTOR).or_else(|| fitted(self.tree.short_face(node), 0.0))
        } else {
            fitted(self.tree.face(node), 0.0)
        };
        self.lettering.label(Priority::Face, Vec::from_iter(face));
    }

    /// At an upper corner, on the side that the edge leaves free, or else beside the node.
    pub(super) fn write_number(&mut self, node: &TreeNode, number: &str) {
        let (centre, size) = (self.projection.locate(node), self.font(LETTERS));
        let (across, down) = (self.reach(node), self.radius(node));
        let (above, beside, outside) = (-down - size * 0.65, size * 0.5 - down, across + size * 0.3);
        let places = [
            (-across, above, Anchor::Start),
            (across, above, Anchor::End),
            (-outside, beside, Anchor::End),
            (outside, beside, Anchor::Start),
            (-3.0, above, Anchor::End),
            (3.0, above, Anchor::Start),
        ];
        // There is no room above the root.
        let places = &places[if node.parent.is_some() { 0 } else { 2 }..];
        let choice = |&(right, down, anchor): &(f64, f64, Anchor)| Text {
            anchor,
            is_bold: true,
            ..Text::new(centre.moved(right, down), number, size, Ink::Text)
        };
        self.lettering.label(Priority::Number, places.iter().map(choice).collect::<Vec<_>>());
    }

    /// On the first free line, or else only its tick.
    pub(super) fn write_solution(&mut self, node: &TreeNode, under: Point) {
        let (tree, size) = (self.tree, self.font(LETTERS));
        let centre = self.projection.locate(node);
        let viewport = self.projection.viewport;
        if !(viewport.gutter()..viewport.width).contains(&centre.x) || centre.y > viewport.height {
            return;
        }
        let caption = tree.solution_caption(node);
        // Below the labels of the rejected nodes beside it.
        let drop = if tree.style.rejection.draws_nodes() { 1.8 } else { 0.9 };
        let choices = [(&*caption, drop), (&*caption, drop + 1.15), ("✓", 0.3)].map(|(words, lines)| {
            let text = Text::new(under.moved(0.0, size * lines), words, size, Ink::Solution);
            self.lettering.nudged_inside(Text { is_bold: true, ..text })
        });
        self.lettering.label(Priority::Solution, choices);
    }
}
