//! The number of solutions against N.

use crate::queens::count::CountCheckpoint;
use crate::scene::chart::{Axis, Chart, Marker, Series};
use crate::scene::{Ink, Paint, Scene};

/// `checkpoints` are those of N = 1 and up.
pub fn totals_chart(checkpoints: &[CountCheckpoint], width: f64, height: f64) -> Scene {
    // A log scale has no place for the zeros of N = 2 and 3.
    const FIRST_N: u8 = 4;
    let series = |name: &str, ink, marker, pick: fn((u64, u64)) -> u64| {
        let counted = checkpoints.iter().filter(|checkpoint| checkpoint.n >= FIRST_N);
        let points =
            counted.filter_map(|checkpoint| Some((checkpoint.n.into(), pick(checkpoint.totals()?) as f64)));
        Series {
            name: name.to_owned(),
            points: points.collect(),
            paint: Paint::stroke(ink, 1.8),
            marker: Some(marker),
        }
    };
    let series = vec![
        series("All solutions", Ink::Solution, Marker::Circle, |totals| totals.0),
        series("Up to symmetry", Ink::Text, Marker::Diamond, |totals| totals.1),
    ];
    let largest = checkpoints.len().max(8) as f64;
    let ceiling =
        checkpoints.iter().filter_map(CountCheckpoint::totals).fold(100, |most, totals| totals.0.max(most))
            as f64;
    let (x, y) =
        (Axis::linear("N", FIRST_N.into(), largest), Axis::log("Solutions (log scale)", 1.0, ceiling));
    Chart { width, height, x, y, series }.scene()
}
