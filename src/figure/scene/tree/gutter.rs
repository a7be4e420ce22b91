//! The strip that names each level and, as a level profile, shows how many nodes it has.

use super::TreePicture;
use crate::figure::geometry::Point;
use crate::figure::scene::{Anchor, Ink, Layer, Paint, Scene};
use crate::text::notation::grouped;

pub fn gutter(picture: &TreePicture) -> Scene {
    let (projection, naming) = (picture.projection, picture.naming);
    let mut scene = Scene::new(projection.viewport.width, projection.viewport.height);
    scene.draw(Layer::Back, Paint::fill(Ink::Panel)).rectangle(
        Point::default(),
        projection.viewport.gutter(),
        projection.viewport.height,
    );
    let every = (15.0 / projection.level).ceil() as usize;
    for (depth, line) in (1..).zip(&projection.tree.lines).step_by(every) {
        let at = Point::new(2.0, projection.project(0.0, depth as f64).y);
        if !projection.sees(at, at) {
            continue;
        }
        let name =
            line.map_or_else(|| format!("depth {depth}"), |line| naming.line(line).replace("column", "col"));
        let name = if projection.viewport.is_narrow() {
            name.rsplit(' ').next().unwrap_or_default().to_owned()
        } else {
            name
        };
        let Some(levels) = picture.profile else {
            scene.write(at, name, 12.5, Ink::Muted).anchored(Anchor::Start);
            continue;
        };
        let widest = levels.iter().copied().max().unwrap_or(1);
        let length = ((projection.viewport.gutter() - 8.0) * levels[depth] as f64 / widest as f64).max(1.0);
        scene.draw(Layer::Bodies, Paint::fill(Ink::Faint)).rectangle(at.moved(0.0, -3.0), length, 6.0);
        if projection.level >= 24.0 {
            scene.write(at.moved(0.0, 10.5), grouped(levels[depth]), 10.0, Ink::Text).anchored(Anchor::Start);
        }
        if projection.level >= 40.0 {
            scene.write(at.moved(0.0, -11.0), name, 11.5, Ink::Muted).anchored(Anchor::Start);
        }
    }
    scene
}
