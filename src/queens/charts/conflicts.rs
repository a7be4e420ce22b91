//! The attacking pairs of a local search, step by step up to now.

use crate::queens::local::anneal::temperature;
use crate::queens::local::{LocalMethod, LocalStep};
use crate::scene::chart::{Axis, Chart, Marker, Series};
use crate::scene::{Ink, Paint, Scene};
use crate::search::Event;

/// The axis grows by this many steps at a time.
const GROWTH: usize = 20;
const MOST_SHOWN: usize = 400;
/// On a longer axis the dots would run together.
const MOST_DOTTED: usize = 100;

/// `steps` are those from step 0 to now.
pub fn conflict_chart(method: LocalMethod, steps: &[LocalStep], width: f64, height: f64) -> Scene {
    let now = steps.len() - 1;
    let first = now.saturating_sub(MOST_SHOWN);
    let span = (now - first).max(1).next_multiple_of(GROWTH);
    let highest = |step: &LocalStep| step.proposal.map_or(step.pairs, |proposal| proposal.pairs);
    let most = f64::from(steps[first..].iter().map(highest).fold(1, u16::max).next_multiple_of(5));
    let point = |step: usize| (step as f64, f64::from(steps[step].pairs));

    let mut series = Vec::new();
    if method == LocalMethod::Anneal {
        series.extend(annealing(&steps[first..], span <= MOST_DOTTED));
    }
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

/// The pairs that each refused move would have left, and the temperature, which is measured in pairs too.
fn annealing(steps: &[LocalStep], has_room: bool) -> [Series; 2] {
    let refused = steps.iter().filter_map(|step| {
        let proposal = step.proposal.filter(|proposal| !proposal.is_accepted)?;
        Some((step.number.into(), proposal.pairs.into()))
    });
    let marker = if has_room { Marker::Cross } else { Marker::Dot(3.0) };
    let cooling = steps.iter().map(|step| (step.number.into(), temperature(step.number)));
    [
        Series::unnamed(refused.collect(), Paint::stroke(Ink::Attack, 0.0), Some(marker)),
        Series {
            name: "T".to_owned(),
            points: cooling.collect(),
            paint: Paint::stroke(Ink::Muted, 1.5),
            marker: None,
        },
    ]
}
