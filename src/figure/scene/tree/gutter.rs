use super::TreePicture;
use crate::figure::geometry::Point;
use crate::figure::level_names::LevelNames;
use crate::figure::scene::{Ink, Layer, Paint, Scene};

/// The names of the levels, on a ground that hides the part of the tree that is panned beneath them.
pub fn gutter(picture: &TreePicture) -> Scene {
    let projection = picture.projection;
    let viewport = projection.viewport;
    let names = LevelNames {
        viewport,
        lines: &projection.tree.lines,
        root_y: projection.project(0.0, 0.0).y,
        level: projection.level,
        least_text: picture.smallest_text,
    };
    let mut scene = names.scene(picture.naming, picture.profile);
    scene.draw(Layer::Back, Paint::fill(Ink::Panel)).rectangle(
        Point::default(),
        viewport.gutter(),
        viewport.height,
    );
    scene
}
