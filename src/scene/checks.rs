//! What every picture of a tree must keep to.

use kurbo::PathEl;

use super::{Figure, Layer, Point, Rect, Scene, Stroke, Text};

/// Coordinates are rounded when they are written, so things may touch by this much.
const ROUNDING: f64 = 0.15;

/// No label overlaps another, has an edge through it, or leaves the scene.
#[track_caller]
pub fn assert_labels_are_clear(scene: &Scene) {
    let sheet = Rect::new(0.0, 0.0, scene.width, scene.height);
    let is_edge =
        |figure: &&Figure| matches!(figure.layer, Layer::Edges | Layer::LitEdges | Layer::PathEdges);
    let edges: Vec<[Point; 2]> = scene.figures.iter().filter(is_edge).flat_map(segments).collect();
    let written = scene.texts.iter().filter(|text| !text.words.is_empty());
    let labels: Vec<(&Text, Rect)> =
        written.map(|text| (text, text.bounds().inflate(-ROUNDING, -ROUNDING))).collect();
    for (index, (label, bounds)) in labels.iter().enumerate() {
        assert!(sheet.contains_rect(*bounds), "{label:?} leaves {sheet:?}");
        let other = labels[..index].iter().find(|other| other.1.overlaps(*bounds));
        assert!(other.is_none(), "{label:?} overlaps {other:?}");
        let edge = edges.iter().find(|&&[from, to]| super::crossing(*bounds, from, to).is_some());
        assert!(edge.is_none(), "{label:?} has {edge:?} through it");
    }
}

fn segments(figure: &Figure) -> Vec<[Point; 2]> {
    let segment = |pair: &[Stroke]| match *pair {
        [Stroke::Path(PathEl::MoveTo(from) | PathEl::LineTo(from)), Stroke::Path(PathEl::LineTo(to))] => {
            Some([from, to])
        }
        _ => None,
    };
    figure.strokes.windows(2).filter_map(segment).collect()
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
