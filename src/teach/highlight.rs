//! What a lesson points at, on the board and in the tree.

use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::queens::picture::Grid;
use crate::scene::{Ink, Layer, Moved, Paint, Point, Scene};
use crate::search::MAX_N;
use crate::tree::tidy::{NODE_SIDE, TreeProjection};
use crate::tree::{Glyph, Path, TreeNode};

/// Whatever is not in the picture is left out of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Highlight {
    pub squares: Vec<SquareName>,
    /// A row of the board, from 1.
    pub row: Option<u8>,
    pub nodes: Vec<NodeName>,
    /// Each edge is named by the node below it.
    pub edges: Vec<NodeName>,
    /// A level of the tree, where the root's is 0.
    pub level: Option<u8>,
}

/// A square, written `[row, column]` from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "[u32; 2]", into = "[u32; 2]")]
pub struct SquareName(pub Square);

/// A node, written as the choices that lead to it, from 1: `[2, 4]`. The root is `[]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct NodeName(pub Path);

#[derive(Debug, thiserror::Error)]
#[error("rows, columns and levels go from 1 to {MAX_N}")]
pub struct OffBoard;

impl TryFrom<[u32; 2]> for SquareName {
    type Error = OffBoard;

    fn try_from([row, column]: [u32; 2]) -> Result<Self, OffBoard> {
        let square = Square::new(row.wrapping_sub(1), column.wrapping_sub(1));
        square.is_on_board(MAX_N).then_some(Self(square)).ok_or(OffBoard)
    }
}

impl From<SquareName> for [u32; 2] {
    fn from(SquareName(square): SquareName) -> Self {
        [square.row + 1, square.column + 1]
    }
}

impl TryFrom<Vec<u8>> for NodeName {
    type Error = OffBoard;

    fn try_from(choices: Vec<u8>) -> Result<Self, OffBoard> {
        let fits = choices.len() <= MAX_N.into() && choices.iter().all(|choice| (1..=MAX_N).contains(choice));
        fits.then(|| Self(choices.iter().map(|choice| choice - 1).collect())).ok_or(OffBoard)
    }
}

impl From<NodeName> for Vec<u8> {
    fn from(NodeName(path): NodeName) -> Self {
        path.iter().map(|offset| offset + 1).collect()
    }
}

impl Highlight {
    /// Frames, to lie over the board.
    pub fn draw_on_board(&self, scene: &mut Scene, grid: Grid) {
        let (cell, paint) = (grid.cell(), Paint::stroke(Ink::PieceNow, grid.cell() * 0.09));
        let is_on_board = |square: &Square| square.row.max(square.column) < grid.n;
        for square in self.squares.iter().map(|name| name.0).filter(is_on_board) {
            scene.draw(Layer::Front, paint).square(grid.centre(square), cell * 0.92);
        }
        if let Some(row) = self.row.map(u32::from).filter(|row| (1..=grid.n).contains(row)) {
            let corner = grid.corner.moved(0.0, f64::from(row - 1) * cell);
            scene.draw(Layer::Front, paint).rectangle(corner, grid.side, cell);
        }
    }

    /// Strokes of a marker pen, to lie under the tree.
    pub fn draw_on_tree(&self, scene: &mut Scene, projection: &TreeProjection) {
        let (tree, side) = (&projection.layout.tree, NODE_SIDE * projection.camera.scale);
        let pen = |width| Paint::stroke(Ink::NowWash, width);
        let find = |name: &NodeName| -> Option<&TreeNode> {
            tree.nodes.iter().find(|node| node.path == name.0 && !node.status.is_hidden())
        };
        if let Some(level) = self.level.filter(|&level| usize::from(level) <= tree.outline.height) {
            let corner = Point::new(0.0, projection.project(0.0, level.into()).y - side * 0.75);
            let band = scene.draw(Layer::Back, Paint::fill(Ink::NowWash));
            band.rectangle(corner, projection.viewport.width, side * 1.5);
        }
        for node in self.edges.iter().filter_map(find) {
            let Some(parent) = node.parent else { continue };
            // An edge runs from the foot of one node to the top of the next.
            let (upper, lower) = (projection.locate(&tree.nodes[parent]), projection.locate(node));
            let ends = [upper.moved(0.0, side * 0.43), lower.moved(0.0, -side * 0.43)];
            scene.draw(Layer::Back, pen(side * 0.45)).line(&ends);
        }
        for node in self.nodes.iter().filter_map(find) {
            let is_cross = matches!(tree.look(node).glyph, Glyph::Cross | Glyph::ValueOverCross);
            scene
                .draw(Layer::Back, pen(side * if is_cross { 1.1 } else { 1.8 }))
                .dot(projection.locate(node));
        }
    }
}
