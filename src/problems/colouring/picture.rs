//! The graph with its colours. Each colour has a shape of its own too, for those who cannot tell the hues apart.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use super::{Colouring, MOST_COLOURS};
use crate::problems::graph::GraphLayout;
use crate::problems::problem::{PICTURE_WIDTH, PartialSolution, Tentative};
use crate::scene::{Ink, Layer, Paint, Scene};

/// Each colour's ink, and its shape: the corners, how far they reach, and where the first one points, in turns.
const LOOKS: [(Ink, u8, f64, f64); MOST_COLOURS as usize] = [
    (Ink::Yellow, 0, 1.0, 0.0),
    (Ink::Sky, 4, 1.4, 0.125),
    (Ink::Pink, 4, 1.3, 0.0),
    (Ink::Green, 6, 1.15, 0.0),
    (Ink::Orange, 5, 1.22, 0.75),
    (Ink::Violet, 5, 1.22, 0.25),
];
const KEY_HEIGHT: f64 = 46.0;

pub fn draw(problem: &Colouring, partial: PartialSolution) -> Scene {
    let (layout, next) = (GraphLayout::new(&problem.graph), partial.kept.len() as u8);
    let mut scene = layout.scene(KEY_HEIGHT);
    let outline = if partial.shows_solution(problem) {
        Paint::stroke(Ink::Solution, 4.0)
    } else {
        Paint::stroke(Ink::Muted, 2.0)
    };
    for vertex in 0..problem.graph.order() {
        let colour = match (partial.kept.get(usize::from(vertex)), partial.tentative) {
            (Some(&colour), _) => Some((colour, outline)),
            (None, Some((colour, how))) if vertex == next && how != Tentative::Undone => {
                Some((colour, Paint::stroke(how.ink(), 4.0).dashed(true)))
            }
            _ => None,
        };
        if let Some((colour, outline)) = colour {
            swatch(&mut scene, layout.centre(vertex), layout.radius, colour, outline);
            layout.write_name(&mut scene, vertex, Ink::Piece);
        } else {
            layout.draw_vertex(&mut scene, vertex, None);
        }
    }
    if let Some((colour, Tentative::Rejected)) = partial.tentative
        && let Some(other) = problem.clash(&partial.kept.child(colour))
    {
        layout.draw_edge(&mut scene, Layer::PathEdges, Paint::stroke(Ink::Attack, 5.0), next, other);
        layout.cross_out(&mut scene, next, other);
    }
    for colour in 0..problem.colours {
        let right = 52.0 * (f64::from(colour) - f64::from(problem.colours - 1) / 2.0);
        let centre = Point::new(PICTURE_WIDTH / 2.0 + right, PICTURE_WIDTH + KEY_HEIGHT / 2.0);
        swatch(&mut scene, centre, 16.0, colour, Paint::stroke(Ink::Muted, 1.5));
        scene.write(centre, (colour + 1).to_string(), 20.0, Ink::Piece).bold(true);
    }
    scene
}

fn swatch(scene: &mut Scene, centre: Point, radius: f64, colour: u8, outline: Paint) {
    let (ink, corners, reach, first) = LOOKS[usize::from(colour)];
    let corner = |index: u8| {
        centre + Vec2::from_angle(TAU * (first + f64::from(index) / f64::from(corners))) * radius * reach
    };
    let figure = scene.draw(Layer::Bodies, outline.filled(ink));
    if corners == 0 {
        figure.circle(centre, radius);
    } else {
        figure.polygon(&(0..corners).map(corner).collect::<Vec<_>>());
    }
}
