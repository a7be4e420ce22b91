//! The pictures of one screen of a lesson, for the static page.

use super::titles::caption;
use super::{ExportError, ExportRequest, board, selection};
use crate::queens::snapshot::Snapshot;
use crate::scene::article::Illustration;
use crate::teach::highlight::Highlight;
use crate::tree::tidy::PrintLayout;

/// The board and the tree at the request's moment, with what the lesson points at.
pub fn illustrations(
    request: &ExportRequest,
    highlight: &Highlight,
) -> Result<[Illustration; 2], ExportError> {
    let search = &request.search;
    let tree = selection::select(request, selection::MOST_NODES)?;
    let print_layout = PrintLayout::new(&tree);
    let mut tree_scene = print_layout.scene_with_legend();
    highlight.draw_on_tree(&mut tree_scene, &print_layout.projection);
    let picture =
        board::picture(&Snapshot::of_walk(&search.walk_to(&search.space(), search.place)?), search.naming());
    let mut board_scene = picture.scene();
    highlight.draw_on_board(&mut board_scene, picture.grid());
    Ok([
        Illustration::new(board_scene, picture.describe()),
        Illustration::new(tree_scene, caption(search) + ", as far as this step"),
    ])
}
