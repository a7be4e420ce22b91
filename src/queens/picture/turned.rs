use super::{BoardPicture, Piece};
use crate::board::{Square, Symmetry};
use crate::queens::notation::Naming;
use crate::scene::{Ink, Scene};

/// The large board with `queens` turned and flipped.
pub fn turned_board(naming: Naming, queens: &[Square], symmetry: Symmetry) -> Scene {
    let pieces =
        queens.iter().map(|&queen| Piece::new(symmetry.apply(naming.n, queen), Ink::Piece)).collect();
    let mut scene = BoardPicture { pieces, ..BoardPicture::new(naming) }.scene();
    // Each queen keeps the same identity under any turn, so that it slides to its new square.
    for (identity, queen) in (0..).zip(&mut scene.sprites) {
        (queen.identity, queen.name) = (identity, None);
    }
    scene
}
