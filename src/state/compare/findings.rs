//! What the figures of the Work tab say, in words.

use super::{Cost, Work};
use crate::choice::Choice;
use crate::prose::{grouped, pluralize};
use crate::queens::measure::{Lineup, Measure};
use crate::queens::strategy::Strategy;
use crate::search::{Goal, Method, Values};
use crate::state::Settings;

impl Work {
    /// What a measure counts and what it hides, with the table's own ratios once they are known.
    pub fn explain(&self, measure: Measure) -> String {
        let meaning = match measure {
            Measure::Tries => "are squares considered for a queen. They leave out the work of looking ahead.",
            Measure::Placements => "are the nodes that are kept. They leave out every rejected square.",
            Measure::Checks => {
                "compare two squares, also when looking ahead. They leave out the work of ordering and jumping, \
                 and are not defined where only full boards are tested."
            }
        };
        let of = |method| self.table.iter().find(|cost| cost.problem.method == method)?.by(measure);
        let ratio = of(Method::Backtrack).zip(of(Method::Forward)).filter(|&(_, forward)| forward > 0);
        let evidence = ratio.map(|(backtrack, forward)| {
            let tenths = (10 * backtrack + forward / 2) / forward;
            let times = format!("{}.{}", grouped(tenths / 10), tenths % 10);
            format!(" Here backtracking makes {times} times as many as forward checking.")
        });
        meaning.to_owned() + &evidence.unwrap_or_default()
    }

    /// The chart's headline, and the figures that bear on it.
    pub fn finding(&self, settings: &Settings) -> (&'static str, Option<String>) {
        let Settings { problem, measure, lineup, .. } = settings;
        let is_first = problem.goal == Goal::First;
        let headline = match lineup {
            Lineup::Orderings if is_first => "To the first solution, the ordering matters.",
            Lineup::Orderings => "To find all solutions, the order of values matters only to a backjump.",
            Lineup::Basics | Lineup::Methods if !is_first || Strategy::of(problem).orderings().is_none() => {
                return ("Backtracking is not O(N²), although some tutorials say so.", self.growth(*measure));
            }
            _ => "The best method can depend on what you count.",
        };
        (headline, self.spread(*lineup, *measure))
    }

    fn growth(&self, measure: Measure) -> Option<String> {
        let backtracking = self.chart.iter().filter(|cost| cost.problem.method == Method::Backtrack);
        let (n, work) = backtracking.rev().find_map(|cost| Some((cost.problem.n, cost.by(measure)?)))?;
        Some(format!(
            "On this scale every power of N becomes flat, but backtracking keeps rising. \
             At N = {n}, N² is {} and backtracking makes {}.",
            u64::from(n).pow(2),
            pluralize(work, measure.noun())
        ))
    }

    /// The least and the most work at the largest N that the chart has.
    fn spread(&self, lineup: Lineup, measure: Measure) -> Option<String> {
        let n = self.chart.last()?.problem.n;
        let largest = self.chart.iter().filter(|cost| cost.problem.n == n);
        let works: Vec<(u64, &Cost)> =
            largest.map(|cost| Some((cost.by(measure)?, cost))).collect::<Option<_>>()?;
        let describe = |&(work, cost): &(u64, &Cost)| {
            format!("{} ({})", grouped(work), lineup.name(Strategy::of(&cost.problem)).to_lowercase())
        };
        let least = describe(works.iter().min_by_key(|work| work.0)?);
        let most = describe(works.iter().rev().max_by_key(|work| work.0)?);
        Some(format!("At N = {n}, the {} range from {least} to {most}.", measure.word()))
    }
}

/// What the table's rows have in common, where their names do not say it.
pub fn common_ground(settings: &Settings) -> Vec<String> {
    let problem = &settings.problem;
    let mut remarks = Vec::new();
    if settings.lineup == Lineup::Orderings {
        remarks.push(format!("The method is {}.", Strategy::of(problem).method.title().to_lowercase()));
    } else if problem.values != Values::Rising {
        remarks.push(format!("The order of values is {}.", problem.values.title().to_lowercase()));
    }
    if problem.mirror {
        remarks.push(
            "Only the first half of the first line is tried, so mirror images are left out.".to_owned(),
        );
    }
    remarks
}
