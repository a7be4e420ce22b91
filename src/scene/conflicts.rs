//! The attacking pairs of a local search, step by step up to now.

use super::{Anchor, Ink, Layer, Paint, Scene};
use crate::notation::grouped;
use crate::search::Event;
use crate::state::Climb;
use crate::tree::Point;

const WIDTH: f64 = 760.0;
const LEFT: f64 = 40.0;
const BOTTOM: f64 = 28.0;
const MARGIN: f64 = 18.0;
/// The plot shows this many steps at first, and then the latest this many at most.
const WINDOW: (usize, usize) = (20, 400);

pub fn conflict_plot(climb: &Climb, is_low: bool) -> Scene {
    let height = if is_low { 230.0 } else { 420.0 };
    let first = climb.step.saturating_sub(WINDOW.1);
    let span = (climb.step - first).max(1).next_multiple_of(WINDOW.0);
    let shown = &climb.stages[first..=climb.step];
    let most =
        usize::from(shown.iter().map(|stage| stage.pairs).max().unwrap_or(0)).max(1).next_multiple_of(5);
    let at = |step: usize, pairs: usize| {
        let x = LEFT + (WIDTH - LEFT - MARGIN) * (step - first) as f64 / span as f64;
        Point::new(x, height - BOTTOM - (height - BOTTOM - MARGIN) * pairs as f64 / most as f64)
    };

    let mut scene = Scene::new(WIDTH, height);
    for pairs in (0..=most).step_by(most / 5) {
        let paint =
            if pairs == 0 { Paint::stroke(Ink::Solution, 1.2) } else { Paint::stroke(Ink::Faint, 0.4) };
        scene.draw(Layer::Back, paint).line(&[at(first, pairs), at(first + span, pairs)]);
        scene
            .write(at(first, pairs).moved(-10.0, 0.0), pairs.to_string(), 13.0, Ink::Muted)
            .anchored(Anchor::End);
    }
    for step in (first..=first + span).step_by(span / 4) {
        scene.write(at(step, 0).moved(0.0, 17.0), grouped(step as u64), 13.0, Ink::Muted);
    }
    let mut previous = None;
    for (step, stage) in (first..).zip(shown) {
        let point = at(step, stage.pairs.into());
        match previous.replace(point) {
            Some(_) if stage.event == Event::Restart => {
                scene
                    .draw(Layer::Edges, Paint::stroke(Ink::Attack, 1.0).dashed(true))
                    .line(&[at(step, 0), at(step, most)]);
            }
            Some(from) => {
                scene.draw(Layer::PathEdges, Paint::stroke(Ink::Now, 2.0)).line(&[from, point]);
            }
            None => {}
        }
        if span <= 100 {
            scene.draw(Layer::Marks, Paint::stroke(Ink::Now, 6.0)).dot(point);
        }
    }
    let ink = if climb.stage().pairs == 0 { Ink::Solution } else { Ink::Now };
    scene.draw(Layer::Front, Paint::stroke(ink, 13.0)).dot(at(climb.step, climb.stage().pairs.into()));
    scene
}
