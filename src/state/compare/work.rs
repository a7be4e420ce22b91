//! What each way to search costs: totals for this N, and against N.

use crate::jobs::{Checks, Job, JobSlot, Reply, Total};
use crate::queens::charts::growth::charted_problems;
use crate::queens::measure::Measure;
use crate::queens::strategy::Strategy;
use crate::search::Problem;
use crate::state::{Context, Screen};

#[derive(Clone, Default)]
pub struct Work {
    pub table: Vec<Cost>,
    pub chart: Vec<Cost>,
}

/// The work of one search. What is past its limit is never asked for.
#[derive(Clone)]
pub struct Cost {
    pub problem: Problem,
    pub total: JobSlot<Total>,
    pub checks: JobSlot<Checks>,
}

impl Cost {
    pub fn by(&self, measure: Measure) -> Option<u64> {
        match measure {
            Measure::Tries => self.total.answer().map(|tally| tally.tries),
            Measure::Placements => self.total.answer().map(|tally| tally.placements),
            Measure::Checks => self.checks.answer().copied(),
        }
    }
}

impl Work {
    /// Keeps what is known already.
    fn ask(&self, problem: Problem, measures: &[Measure]) -> Cost {
        let mut cost = Cost { problem, total: JobSlot::default(), checks: JobSlot::default() };
        let same = || {
            let asked = self.table.iter().chain(&self.chart);
            asked.filter(|known| known.problem == cost.problem)
        };
        let total = same().find(|known| known.total.answer().is_some()).map(|known| known.total.clone());
        let checks = same().find(|known| known.checks.answer().is_some()).map(|known| known.checks.clone());
        (cost.total, cost.checks) = (total.unwrap_or_default(), checks.unwrap_or_default());
        for measure in measures.iter().filter(|measure| measure.is_in_reach(&cost.problem)) {
            match measure {
                Measure::Checks => cost.checks.ask(Some(Checks(cost.problem.clone()))),
                _ => cost.total.ask(Some(Total(cost.problem.clone()))),
            }
        }
        cost
    }
}

impl Screen for Work {
    fn on_settings(&mut self, Context { settings, .. }: &mut Context) {
        let (problem, measure) = (&settings.problem, settings.measure);
        let strategies = settings.lineup.strategies(Strategy::of(problem));
        let row =
            |strategy: &Strategy| self.ask(strategy.applied_to(problem), &[Measure::Tries, Measure::Checks]);
        let points = charted_problems(problem, &strategies, measure);
        *self = Self {
            table: strategies.iter().map(row).collect(),
            chart: points.into_iter().map(|problem| self.ask(problem, &[measure])).collect(),
        };
    }

    /// The table's few jobs go ahead of the chart's many.
    fn jobs(&self, most: usize) -> Vec<Job> {
        let costs = self.table.iter().chain(&self.chart);
        costs.flat_map(|cost| [cost.total.job(), cost.checks.job()]).flatten().take(most).collect()
    }

    fn accept(&mut self, reply: &Reply, _: &mut Context) {
        for cost in self.table.iter_mut().chain(&mut self.chart) {
            cost.total.accept(reply);
            cost.checks.accept(reply);
        }
    }
}
