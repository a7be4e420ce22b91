//! All of the tree in a corner, with a frame around what the camera sees.

use crate::figure::geometry::Point;
use crate::figure::scene::{Ink, Layer, Paint, Scene};
use crate::figure::tree::{NodeKind, TreeProjection, Visit};

const WIDTH: f64 = 132.0;
const HEIGHT: f64 = 72.0;
const PADDING: f64 = 5.0;

pub fn overview(projection: &TreeProjection) -> Scene {
    let tree = projection.tree;
    let (left, right) = tree.span;
    let shrink = |(x, depth): (f64, f64)| {
        let across = PADDING + (x - left) / (right - left) * (WIDTH - 2.0 * PADDING);
        let down = PADDING + depth / tree.lines.len().max(1) as f64 * (HEIGHT - 2.0 * PADDING);
        Point::new(across.clamp(1.0, WIDTH - 1.0).round(), down.clamp(1.0, HEIGHT - 1.0))
    };
    let mut scene = Scene::new(WIDTH, HEIGHT);
    let from = shrink(projection.unproject(Point::new(projection.viewport.gutter(), 0.0)));
    let to = shrink(projection.unproject(Point::new(projection.viewport.width, projection.viewport.height)));
    let window = Paint::stroke(Ink::Now, 1.0).filled(Ink::NowWash);
    scene.draw(Layer::Back, window).rectangle(from, (to.x - from.x).max(2.0), to.y - from.y);

    // Many nodes share a pixel here, and one dot does for them.
    let mut last_dot = vec![None; tree.levels()];
    for node in tree.nodes.iter().filter(|node| node.visit.is_revealed() && node.kind != NodeKind::Rejected) {
        let (layer, ink, width) = match node.visit {
            Visit::OnPath => (Layer::Front, Ink::Now, 3.2),
            _ if node.is_lit => (Layer::Marks, Ink::Solution, 2.0),
            _ => (Layer::Bodies, Ink::Faint, 2.0),
        };
        let at = shrink((node.x, node.depth() as f64));
        if last_dot[node.depth()].replace((at, ink)) != Some((at, ink)) {
            scene.draw(layer, Paint::stroke(ink, width)).dot(at);
        }
    }
    scene
}
