//! What each tree method costs: totals for this N, and against N.

use crate::choice::Choice;
use crate::figure::scene::growth::charted_problems;
use crate::jobs::{Inquiry, Job, Reply, Total};
use crate::search::{Method, Problem};
use crate::solvers::timeline::max_totalled_n;
use crate::state::{Context, Screen};

#[derive(Clone, Default)]
pub struct Work {
    /// One for each method. Those past their limit are never asked for.
    pub table: Vec<(Problem, Inquiry<Total>)>,
    pub chart: Vec<(Problem, Inquiry<Total>)>,
}

impl Work {
    /// Keeps the totals that are known already.
    fn ask(&self, problem: Problem) -> (Problem, Inquiry<Total>) {
        let known = self
            .table
            .iter()
            .chain(&self.chart)
            .find(|(asked, total)| *asked == problem && total.error().is_none());
        known.cloned().unwrap_or_else(|| {
            let question = (problem.n <= max_totalled_n(&problem)).then(|| Total(problem.clone()));
            (problem, Inquiry::new(question))
        })
    }
}

impl Screen for Work {
    fn follow(&mut self, context: &mut Context) {
        let problem = &context.settings.problem;
        let table = Method::all().into_iter().map(|method| self.ask(Problem { method, ..problem.clone() }));
        let chart = charted_problems(problem).into_iter().map(|problem| self.ask(problem));
        *self = Self { table: table.collect(), chart: chart.collect() };
    }

    /// The table's few jobs go ahead of the chart's many.
    fn jobs(&self, most: usize) -> Vec<Job> {
        self.table.iter().chain(&self.chart).filter_map(|(_, total)| total.job()).take(most).collect()
    }

    fn accept(&mut self, reply: &Reply, _: &mut Context) {
        for (_, total) in self.table.iter_mut().chain(&mut self.chart) {
            total.accept(reply);
        }
    }
}
