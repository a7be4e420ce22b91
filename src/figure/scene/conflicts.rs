//! The attacking pairs of a local search, step by step up to now.

use super::chart::{Axis, Chart, Marker, Series};
use super::{Ink, Paint, Scene};
use crate::search::Event;
use crate::solvers::local::LocalStep;

/// The axis grows by this many steps at a time.
const GROWTH: usize = 20;
const MOST_SHOWN: usize = 400;
/// On a longer axis the dots would run together.
const MOST_DOTTED: usize = 100;

/// `steps` are those from step 0 to now.
pub fn conflict_chart(steps: &[LocalStep], width: f64, height: f64) -> Scene {
    let now = steps.len() - 1;
    let first = now.saturating_sub(MOST_SHOWN);
    let span = (now - first).max(1).next_multiple_of(GROWTH);
    let most = f64::from(steps[first..].iter().map(|step| step.pairs).fold(1, u16::max).next_multiple_of(5));
    let point = |step: usize| (step as f64, f64::from(steps[step].pairs));

    let mut series = Vec::new();
    let shown: Vec<usize> = (first..=now).collect();
    for climb in shown.chunk_by(|_, &next| steps[next].event != Event::Restart) {
        if steps[climb[0]].event == Event::Restart {
            let ends = vec![(climb[0] as f64, 0.0), (climb[0] as f64, most)];
            series.push(Series::unnamed(ends, Paint::stroke(Ink::Attack, 1.0).dashed(true), None));
        }
        let points = climb.iter().map(|&step| point(step)).collect();
        let marker = (span <= MOST_DOTTED).then_some(Marker::Dot(6.0));
        series.push(Series::unnamed(points, Paint::stroke(Ink::Now, 2.0), marker));
    }
    let ink = if steps[now].pairs == 0 { Ink::Solution } else { Ink::Now };
    series.push(Series::unnamed(vec![point(now)], Paint::stroke(ink, 2.0), Some(Marker::Dot(13.0))));

    let x = Axis::linear("Step", first as f64, (first + span) as f64);
    Chart { width, height, x, y: Axis::linear("Attacking pairs", 0.0, most), series }.scene()
}
