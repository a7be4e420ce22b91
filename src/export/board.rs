//! The board at a moment, as an SVG file.

use super::{Export, ExportError, ExportRequest, FileKind};
use crate::export::stops::Stop;
use crate::export::stops::StopState;
use crate::queens::notation::Naming;
use crate::queens::picture::BoardPicture;
use crate::queens::snapshot::Snapshot;
use crate::scene::{Ink, Layer, Paint, Scene, svg};

pub fn picture(snapshot: &Snapshot, naming: Naming) -> BoardPicture {
    let mut picture = BoardPicture::of(snapshot, naming);
    // A finished search shows no ghost queen, as no move is under way.
    picture.pieces.retain(|piece| !(snapshot.is_done && piece.is_ghost));
    picture
}

/// On paper the light squares need an edge.
pub fn framed(picture: &BoardPicture) -> Scene {
    let (mut scene, grid) = (picture.scene(), picture.grid());
    scene.draw(Layer::Marks, Paint::stroke(Ink::Muted, 1.0)).rectangle(grid.corner, grid.side, grid.side);
    scene
}

impl Stop {
    /// The board, or another problem's picture, and its description.
    pub fn picture(&self, naming: Naming) -> (Scene, String) {
        match &self.state {
            StopState::Queens(snapshot, _) => {
                let picture = picture(snapshot, naming);
                (framed(&picture), picture.describe())
            }
            StopState::Other(run, step) => {
                (run.search.instance.picture(run.partial_solution(*step)), run.describe_picture(*step))
            }
        }
    }
}

pub fn write(request: &ExportRequest) -> Result<Export, ExportError> {
    let (scene, title) = request.search.stop()?.picture(request.search.naming());
    let text = svg::standalone(scene, &title, request.options.colours);
    Ok(request.one_file("board", FileKind::Svg, text, title + "."))
}
