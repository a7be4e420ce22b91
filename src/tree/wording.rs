//! The words on a tree's nodes and edges, which the page and every export share.

use super::{Faces, Glyph, Label, NodeKind, ShownTree, TreeNode};
use crate::scene::{Ink, Point, Scene};

/// What a puzzle's labels mean. `labels` are always those on the way from the root down to a node.
pub trait Vocabulary {
    /// The names of a level below the root, the longest first.
    fn level_names(&self, depth: usize) -> Vec<String>;

    /// Whether a level's name says what is chosen there. If not, a node has to name its variable too.
    fn has_named_levels(&self) -> bool {
        true
    }

    /// The width of the longest [`Self::value`], in digits.
    fn value_digits(&self) -> u8;

    /// The value that was chosen: `3`.
    fn value(&self, label: Label) -> String;

    /// The variable and its value: `2,3`.
    fn pair(&self, label: Label) -> String;

    /// The words on the edge above a node: `x₂=3`.
    fn edge(&self, label: Label) -> String;

    /// The choices so far: `⟨1, 3⟩`.
    fn vector(&self, labels: &[Label]) -> String;

    /// What stands in a node of a puzzle with no miniatures, if that is more than its last choice.
    fn own_face(&self, _faces: Faces, _labels: &[Label]) -> Option<String> {
        None
    }
    fn solution(&self, labels: &[Label]) -> String;

    /// A node's name in a sentence.
    fn name(&self, label: Label) -> String;

    /// Why a node is rejected or a dead end, as a sentence, where the puzzle has something to say.
    fn reason(&self, labels: &[Label], kind: NodeKind) -> Option<String>;

    /// The number of cells across a node's miniature, or `None` if nodes have no miniatures.
    fn miniature_cells(&self) -> Option<u32> {
        None
    }

    fn draw_miniature(&self, _scene: &mut Scene, _labels: &[Label], _centre: Point, _side: f64) {}

    /// The miniature as rows of cells, for Graphviz. A cell has a colour, and may hold a dot.
    fn miniature_table(&self, _labels: &[Label]) -> Vec<Vec<(Ink, bool)>> {
        Vec::new()
    }
}

impl ShownTree {
    /// The number of cells across a miniature, if nodes are to be drawn as miniatures.
    pub fn miniature_cells(&self) -> Option<u32> {
        self.vocabulary().miniature_cells().filter(|_| self.style.faces == Faces::Miniatures)
    }

    /// What a node shows of its whole path, such as its partial vector. Crosses and triangles have no room for it.
    pub fn vector(&self, node: &TreeNode) -> Option<String> {
        let has_room = || matches!(self.look(node).revealed_glyph, Glyph::Body | Glyph::Marked(_));
        let words = self.vocabulary();
        match self.style.faces {
            Faces::Vectors if has_room() => Some(words.vector(&self.labels(node))),
            faces if words.miniature_cells().is_none() && has_room() => {
                words.own_face(faces, &self.labels(node))
            }
            _ => None,
        }
    }

    /// What stands in a node that is not drawn as a miniature, or beside its cross.
    pub fn face(&self, node: &TreeNode) -> String {
        self.vector(node).unwrap_or_else(|| self.short_face(node))
    }

    /// The same, with only the last choice of a partial vector.
    pub fn short_face(&self, node: &TreeNode) -> String {
        let words = self.vocabulary();
        match (self.style.faces, node.number) {
            (Faces::Numbers, Some(number)) => number.to_string(),
            _ if node.parent.is_none() => String::new(),
            (faces, _) if faces == Faces::Pairs || !words.has_named_levels() => words.pair(node.label),
            _ => words.value(node.label),
        }
    }

    /// The words on the edge above a node.
    pub fn edge_label(&self, node: &TreeNode) -> Option<String> {
        (self.style.edges && node.parent.is_some() && node.status.is_revealed())
            .then(|| self.vocabulary().edge(node.label))
    }

    /// What is written under a solution: `✓ (2, 4, 1, 3)`.
    pub fn solution_caption(&self, node: &TreeNode) -> String {
        format!("✓ {}", self.vocabulary().solution(&self.labels(node)))
    }

    /// A node's miniature as a picture of its own.
    pub fn miniature(&self, node: &TreeNode) -> Option<Scene> {
        const SIDE: f64 = 80.0;
        self.vocabulary().miniature_cells()?;
        let (mut scene, centre) = (Scene::new(SIDE, SIDE), Point::new(SIDE / 2.0, SIDE / 2.0));
        self.vocabulary().draw_miniature(&mut scene, &self.labels(node), centre, SIDE);
        Some(scene)
    }
}
