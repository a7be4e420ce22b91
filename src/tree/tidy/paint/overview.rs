//! All of the tree in a corner, with a frame around what the camera sees.

use crate::scene::{Ink, Layer, Paint, Point, Scene};
use crate::tree::Look;
use crate::tree::tidy::TreeProjection;

const WIDTH: f64 = 132.0;
const HEIGHT: f64 = 72.0;
const PADDING: f64 = 5.0;

pub fn overview(projection: &TreeProjection) -> Scene {
    let (layout, tree) = (projection.layout, &projection.layout.tree);
    let (left, right) = layout.span;
    let shrink = |(x, depth): (f64, f64)| {
        let across = PADDING + (x - left) / (right - left) * (WIDTH - 2.0 * PADDING);
        let down = PADDING + depth / tree.outline.height.max(1) as f64 * (HEIGHT - 2.0 * PADDING);
        Point::new(across.clamp(1.0, WIDTH - 1.0).round(), down.clamp(1.0, HEIGHT - 1.0))
    };
    let mut scene = Scene::new(WIDTH, HEIGHT);
    let from = shrink(projection.unproject(Point::new(projection.viewport.gutter(), 0.0)));
    let to = shrink(projection.unproject(Point::new(projection.viewport.width, projection.viewport.height)));
    let window = Paint::stroke(Ink::Now, 1.0).filled(Ink::NowWash);
    scene.draw(Layer::Back, window).rectangle(from, (to.x - from.x).max(2.0), to.y - from.y);

    // Many nodes share a pixel here, and one dot does for them.
    let mut last_dot = vec![None; tree.outline.height + 1];
    for node in tree.nodes.iter().filter(|node| node.status.is_revealed() && node.status.is_kept()) {
        let Look { ink, is_on_path, is_lit, .. } = tree.look(node);
        let (layer, width) = if is_on_path {
            (Layer::Front, 3.2)
        } else {
            (if is_lit { Layer::Marks } else { Layer::Bodies }, 2.0)
        };
        let at = shrink((layout.x(node), node.depth() as f64));
        if last_dot[node.depth()].replace((at, ink)) != Some((at, ink)) {
            scene.draw(layer, Paint::stroke(ink, width)).dot(at);
        }
    }
    scene
}
