//! The work of each method against N, beside the curves that it is often said to follow.

use super::chart::{Axis, Chart, Marker, Series};
use super::{Ink, Paint, Scene};
use crate::choice::Choice;
use crate::search::{Goal, Method, Problem, Tally};
use crate::solvers::timeline::max_totalled_n;

const CEILING: f64 = 1e10;

/// All methods together are counted up to here within a few seconds. The first solution comes sooner,
/// and its work needs the longer axis to show that it too leaves N² behind.
fn max_charted_n(goal: Goal) -> u8 {
    if goal == Goal::First { 24 } else { 13 }
}

/// The searches that the chart shows, the quickest first. Pins and blocks belong to one N, and are left out.
pub fn charted_problems(like: &Problem) -> Vec<Problem> {
    let Problem { goal, order, mirror, .. } = *like;
    let of_size = |n| {
        Method::all().into_iter().map(move |method| Problem {
            method,
            goal,
            order,
            mirror,
            ..Problem::new(n)
        })
    };
    (1..=max_charted_n(goal))
        .flat_map(of_size)
        .filter(|problem| problem.n <= max_totalled_n(problem))
        .collect()
}

pub fn growth_chart(goal: Goal, totals: &[(&Problem, Tally)], width: f64, height: f64) -> Scene {
    let largest = max_charted_n(goal);
    let methods = Method::all().into_iter().map(|method| {
        let (ink, marker) = look(method);
        let own = totals.iter().filter(|(problem, _)| problem.method == method);
        let points = own.map(|(problem, tally)| (problem.n.into(), tally.tries as f64)).collect();
        Series {
            name: method.title().to_owned(),
            points,
            paint: Paint::stroke(ink, 1.5),
            marker: Some(marker),
        }
    });
    let curves = [
        curve("N²", largest, |n| n * n),
        curve("N!", largest, |n| (1..=n).product()),
        curve("Nᴺ", largest, |n| n.pow(n as u32)),
    ];
    let x = Axis::linear("N", 1.0, largest.into());
    let y = Axis::log("Tries (log scale)", 1.0, CEILING);
    Chart { width, height, x, y, series: curves.into_iter().chain(methods).collect() }.scene()
}

fn curve(name: &str, largest: u8, formula: fn(u64) -> u64) -> Series {
    let points = (1..=largest).map(|n| (n.into(), formula(n.into()) as f64));
    let points = points.take_while(|&(_, value)| value <= CEILING).collect();
    Series { name: name.to_owned(), points, paint: Paint::stroke(Ink::Muted, 1.2).dashed(true), marker: None }
}

/// Kindred methods share an ink: those that test only full boards, each square, or the lines ahead.
fn look(method: Method) -> (Ink, Marker) {
    match method {
        Method::Brute => (Ink::Attack, Marker::Square),
        Method::Permutation => (Ink::Attack, Marker::Diamond),
        Method::Backtrack => (Ink::Now, Marker::Circle),
        Method::Bounded => (Ink::Text, Marker::Up),
        Method::Breadth => (Ink::Text, Marker::Cross),
        Method::Forward => (Ink::Solution, Marker::Down),
        Method::Arc => (Ink::Solution, Marker::Diamond),
        Method::Backjump => (Ink::Now, Marker::Up),
        Method::Cbj => (Ink::Now, Marker::Down),
        Method::Mrv => (Ink::Solution, Marker::Plus),
    }
}
