//! The pictures of one screen of a lesson, for the static page.

use super::article::Illustration;
use super::print_layout::PrintLayout;
use super::selection::select;
use super::{ExportError, ExportRequest, Extent, MOST_NODES, board, caption};
use crate::figure::scene::highlight::Highlight;
use crate::search::Space;

/// The board and the tree at the request's moment, with what the lesson points at.
pub fn illustrations(
    request: &ExportRequest,
    highlight: &Highlight,
) -> Result<[Illustration; 2], ExportError> {
    let space = Space::of_valid(&request.problem);
    let tree = select(request, &space, Extent::Screen, MOST_NODES)?;
    let print_layout = PrintLayout::new(&tree, request.naming());
    let mut tree_scene = print_layout.scene();
    highlight.draw_on_tree(&mut tree_scene, &print_layout.projection);

    let picture = board::picture(request, space);
    let mut board_scene = picture.scene();
    highlight.draw_on_board(&mut board_scene, picture.grid());
    Ok([
        Illustration::new(board_scene, picture.describe()),
        Illustration::new(tree_scene, caption(request) + ", as far as this step"),
    ])
}
