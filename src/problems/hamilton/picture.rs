//! The graph with the path as it grows, and the edge that is missing.

use kurbo::Vec2;

use super::{HamiltonianCycle, START, end_of};
use crate::problems::graph::GraphLayout;
use crate::problems::problem::{PartialSolution, SmallProblem, Tentative};
use crate::scene::{Ink, Layer, Paint, Scene};

pub fn draw(problem: &HamiltonianCycle, partial: PartialSolution) -> Scene {
    let (layout, end) = (GraphLayout::new(&problem.graph), end_of(&partial.kept));
    let (mut scene, is_cycle) = (layout.scene(0.0), partial.shows_solution(problem));
    let ink = if is_cycle { Ink::Solution } else { Ink::Now };
    let stops = [&[START][..], &partial.kept, if is_cycle { &[START] } else { &[] }].concat();
    for ends in stops.windows(2) {
        layout.draw_edge(&mut scene, Layer::PathEdges, Paint::stroke(ink, 5.0), ends[0], ends[1]);
        let (from, to) = (layout.centre(ends[0]), layout.centre(ends[1]));
        let along = (to - from).normalize();
        let (tip, across) = (to - along * (layout.radius + 1.0), Vec2::new(-along.y, along.x) * 9.0);
        let base = tip - along * 18.0;
        scene.draw(Layer::PathEdges, Paint::fill(ink)).polygon(&[tip, base + across, base - across]);
    }
    let is_full = partial.kept.len() == problem.height() && end != START;
    let unclosed = (is_full && !is_cycle && !partial.hides_verdict).then_some((START, Tentative::Rejected));
    if let Some((vertex, how)) = partial.tentative.or(unclosed) {
        // A line to a vertex that is only being thought about could be taken for an edge.
        if how != Tentative::Undecided {
            layout.draw_edge(
                &mut scene,
                Layer::LitEdges,
                Paint::stroke(how.ink(), 3.0).dashed(true),
                end,
                vertex,
            );
        }
        if how == Tentative::Rejected {
            layout.cross_out(&mut scene, end, vertex);
        }
        scene
            .draw(Layer::Frames, Paint::stroke(how.ink(), 3.0).dashed(true))
            .circle(layout.centre(vertex), layout.radius + 5.0);
    }
    for vertex in 0..problem.graph.order() {
        layout.draw_vertex(&mut scene, vertex, stops.contains(&vertex).then_some(ink));
    }
    scene
}
