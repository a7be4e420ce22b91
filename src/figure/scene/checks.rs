//! What every picture of a tree must keep to.

use super::{Bounds, Figure, Layer, Scene, Text};
use crate::figure::geometry::Point;

/// Coordinates are rounded when they are written, so things may touch by this much.
const ROUNDING: f64 = 0.15;

/// No label overlaps another, has an edge through it, or leaves the scene.
#[track_caller]
pub fn assert_labels_are_clear(scene: &Scene) {
    let sheet = Bounds { left: 0.0, top: 0.0, right: scene.width, bottom: scene.height };
    let is_edge =
        |figure: &&Figure| matches!(figure.layer, Layer::Edges | Layer::LitEdges | Layer::PathEdges);
    let edges: Vec<[Point; 2]> = scene.figures.iter().filter(is_edge).flat_map(segments).collect();
    let written = scene.texts.iter().filter(|text| !text.words.is_empty());
    let labels: Vec<(&Text, Bounds)> = written.map(|text| (text, text.bounds().grown(-ROUNDING))).collect();
    for (index, (label, bounds)) in labels.iter().enumerate() {
        assert!(sheet.contains(bounds), "{label:?} leaves {sheet:?}");
        let other = labels[..index].iter().find(|other| other.1.overlaps(bounds));
        assert!(other.is_none(), "{label:?} overlaps {other:?}");
        let edge = edges.iter().find(|&&[from, to]| bounds.crossing(from, to).is_some());
        assert!(edge.is_none(), "{label:?} has {edge:?} through it");
    }
}

/// The straight pieces of what [`Figure::line`] and [`Figure::polygon`] wrote.
fn segments(figure: &Figure) -> Vec<[Point; 2]> {
    let lines = figure.data.split('M').filter(|outline| outline.contains('L'));
    let pieces = |line: &str| {
        let numbers: Vec<f64> =
            line.trim_end_matches('z').split([' ', 'L']).map(|number| number.parse().unwrap()).collect();
        let points: Vec<Point> = numbers.chunks(2).map(|pair| Point::new(pair[0], pair[1])).collect();
        points.windows(2).map(|ends| [ends[0], ends[1]]).collect::<Vec<_>>()
    };
    lines.flat_map(pieces).collect()
}

fn labelled(at: Point) -> Scene {
    let mut scene = Scene::new(100.0, 100.0);
    scene.write(Point::new(50.0, 50.0), "12", 12.0, super::Ink::Text);
    scene.write(at, "34", 12.0, super::Ink::Text);
    let edge = [Point::new(0.0, 70.0), Point::new(100.0, 90.0)];
    scene.draw(Layer::Edges, super::Paint::stroke(super::Ink::Faint, 1.0)).line(&edge);
    scene
}

#[test]
fn each_fault_is_found() {
    let is_clear =
        |x, y| std::panic::catch_unwind(|| assert_labels_are_clear(&labelled(Point::new(x, y)))).is_ok();
    assert!(is_clear(20.0, 20.0));
    assert!(!is_clear(58.0, 54.0), "overlapping");
    assert!(!is_clear(50.0, 80.0), "crossed");
    assert!(!is_clear(97.0, 20.0), "cut");
}
