//! The board at a moment, as an SVG file.

use std::sync::Arc;

use super::svg;
use super::{Document, ExportRequest};
use crate::figure::scene::board::BoardPicture;
use crate::figure::scene::{Ink, Layer, Paint};
use crate::search::{Space, Walk};
use crate::solvers::local::LocalRun;
use crate::solvers::snapshot::{Recording, Snapshot};

pub fn picture(request: &ExportRequest, space: Arc<Space>) -> BoardPicture {
    let snapshot = match request.local {
        Some((config, step)) => LocalRun::new(config, space).snapshot(step),
        None => Snapshot::of_walk(&Walk::at(space, &request.moment, None)),
    };
    let mut picture = BoardPicture::of(&snapshot, request.naming());
    // Nothing is happening any more once the search is over.
    if snapshot.is_done {
        picture.pieces.retain(|piece| !piece.is_ghost);
    }
    picture
}

pub fn write(request: &ExportRequest, space: Arc<Space>) -> Document {
    let picture = picture(request, space);
    let (mut scene, grid, title) = (picture.scene(), picture.grid(), picture.describe());
    // On paper the light squares need an edge.
    scene.draw(Layer::Marks, Paint::stroke(Ink::Muted, 1.0)).rectangle(grid.corner, grid.side, grid.side);
    Document { pages: vec![svg::standalone(&scene, &title, request.options.colours)], summary: title + "." }
}
