//! Where on the timeline the solutions are: a tick each, or a bar for their density when there are many.

use crate::queens::timeline::Timeline;
use crate::scene::{Ink, Layer, Paint, Point, Scene};

const WIDTH: f64 = 1000.0;
const HEIGHT: f64 = 10.0;
const STRETCHES: usize = 200;

pub fn solution_marks(timeline: &Timeline) -> Scene {
    let mut scene = Scene::new(WIDTH, HEIGHT);
    let density = timeline.solution_density(STRETCHES);
    let (densest, width) = (density.iter().copied().max().unwrap_or(1) as f64, WIDTH / STRETCHES as f64);
    for (index, &solutions) in density.iter().enumerate().filter(|(_, solutions)| **solutions > 0) {
        let height = (HEIGHT * solutions as f64 / densest).max(1.5);
        let corner = Point::new(index as f64 * width, HEIGHT - height);
        scene.draw(Layer::Marks, Paint::fill(Ink::Solution)).rectangle(corner, width, height);
    }
    scene
}
