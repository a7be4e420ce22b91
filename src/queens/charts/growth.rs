//! The work of some ways to search against N, beside the curves that it is often said to follow.

use crate::queens::measure::{Lineup, Measure};
use crate::queens::strategy::Strategy;
use crate::scene::chart::{Axis, Chart, Marker, Series};
use crate::scene::{Ink, Paint, Scene};
use crate::search::{Goal, Method, Pick, Problem, Values};

const CEILING: f64 = 1e10;

/// The searches that the chart shows, the quickest first. Pins and blocks belong to one N, and are left out.
pub fn charted_problems(like: &Problem, strategies: &[Strategy], measure: Measure) -> Vec<Problem> {
    let Problem { goal, order, mirror, .. } = *like;
    // The largest N at which all methods are counted within a few seconds. It is higher for the first
    // solution, which is found sooner and needs a longer axis to show that its work grows faster than N².
    let is_rising = strategies.iter().all(|strategy| strategy.values == Values::Rising);
    let largest = match goal {
        Goal::First if is_rising => 24,
        Goal::First => 20,
        _ => 13,
    };
    let of_size = |n| {
        let board = Problem { goal, order, mirror, ..Problem::new(n) };
        strategies.iter().map(move |strategy| strategy.applied_to(&board))
    };
    (1..=largest).flat_map(of_size).filter(|problem| measure.is_in_reach(problem)).collect()
}

/// `works` has each of the charted problems, with its work if that has been counted.
pub fn growth_chart(
    lineup: Lineup,
    measure: Measure,
    works: &[(&Problem, Option<u64>)],
    (width, height): (f64, f64),
) -> Scene {
    let largest = works.last().map_or(1, |(problem, _)| problem.n);
    let strategies = works.iter().filter(|work| work.0.n == 1).map(|work| Strategy::of(work.0));
    let lines = strategies.map(|strategy| {
        let own = works.iter().filter(|(problem, _)| Strategy::of(problem) == strategy);
        // A log scale has no place for zero.
        let points = own
            .filter_map(|&(problem, work)| Some((problem.n.into(), work.filter(|&work| work > 0)? as f64)));
        let (ink, marker) =
            if lineup == Lineup::Orderings { ordering_look(strategy) } else { method_look(strategy) };
        let paint =
            Paint::stroke(ink, 1.5).dashed(lineup == Lineup::Orderings && strategy.pick == Pick::Fewest);
        Series { name: lineup.name(strategy), points: points.collect(), paint, marker: Some(marker) }
    });
    let (curves, ceiling) = if matches!(lineup, Lineup::Basics | Lineup::Methods) {
        let curves = vec![
            curve("N²", largest, |n| n * n),
            curve("N!", largest, |n| (1..=n).product()),
            curve("Nᴺ", largest, |n| n.pow(n as u32)),
        ];
        (curves, CEILING)
    } else {
        (Vec::new(), works.iter().filter_map(|work| work.1).fold(100, u64::max) as f64)
    };
    let title = match measure {
        Measure::Tries => "Tries (log scale)",
        Measure::Placements => "Placements (log scale)",
        Measure::Checks => "Checks (log scale)",
    };
    let (x, y) = (Axis::linear("N", 1.0, largest.into()), Axis::log(title, 1.0, ceiling));
    Chart { width, height, x, y, series: curves.into_iter().chain(lines).collect() }.scene()
}

fn curve(name: &str, largest: u8, formula: fn(u64) -> u64) -> Series {
    let points = (1..=largest).map(|n| (n.into(), formula(n.into()) as f64));
    let points = points.take_while(|&(_, value)| value <= CEILING).collect();
    Series { name: name.to_owned(), points, paint: Paint::stroke(Ink::Muted, 1.2).dashed(true), marker: None }
}

/// The colour and marker of a method. Methods that work in a similar way share a colour.
fn method_look(strategy: Strategy) -> (Ink, Marker) {
    match strategy.method {
        Method::Brute => (Ink::Attack, Marker::Square),
        Method::Permutation => (Ink::Attack, Marker::Diamond),
        Method::Backtrack => (Ink::Now, Marker::Circle),
        Method::Backjump => (Ink::Now, Marker::Bar),
        Method::Cbj => (Ink::Now, Marker::Dot(4.0)),
        Method::Bounded => (Ink::Text, Marker::Up),
        Method::Breadth => (Ink::Text, Marker::Cross),
        Method::Forward if strategy.pick == Pick::Fewest => (Ink::Solution, Marker::Plus),
        Method::Forward => (Ink::Solution, Marker::Down),

        Method::Arc => (Ink::Solution, Marker::Dot(7.0)),
    }
}

fn ordering_look(strategy: Strategy) -> (Ink, Marker) {
    let (ink, for_next, for_fewest) = match strategy.values {
        Values::Rising => (Ink::Now, Marker::Circle, Marker::Dot(5.0)),
        Values::Middle => (Ink::Attack, Marker::Square, Marker::Cross),
        Values::LeastConstraining => (Ink::Solution, Marker::Diamond, Marker::Plus),
    };
    (ink, if strategy.pick == Pick::Next { for_next } else { for_fewest })
}
