//! The board at a moment, as an SVG file.

use std::sync::Arc;

use super::svg;
use crate::scene::board::BoardPicture;
use crate::scene::{Ink, Layer, Paint};
use crate::search::{Space, Walk};
use crate::state::Climb;
use crate::work::export::{Document, Request};

pub fn write(request: &Request, space: Arc<Space>) -> Document {
    let walk = Walk::at(space, &request.moment, None);
    let mut picture = match request.climb {
        Some((recipe, step)) => {
            BoardPicture::of_climb(&Climb { step, ..Climb::new(recipe) }, request.naming())
        }
        None => BoardPicture::of_walk(&walk, request.naming()),
    };
    // Nothing is happening any more once the search is over.
    if request.climb.is_none() && walk.is_done() {
        picture.pieces.retain(|piece| !piece.is_ghost);
    }
    let (mut scene, grid, title) = (picture.scene(), picture.grid(), picture.describe());
    // On paper the light squares need an edge.
    scene.draw(Layer::Marks, Paint::stroke(Ink::Muted, 1.0)).rectangle(grid.corner, grid.side, grid.side);
    Document { pages: vec![svg::standalone(&scene, &title, request.wish.colours)], summary: title + "." }
}
