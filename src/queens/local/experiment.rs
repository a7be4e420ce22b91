//! Many runs of one local search, each with its own seed and without restarts.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::LocalConfig;
use crate::search::Event;

pub const RUNS: u64 = 1_000;
const RUNS_PER_SLICE: u64 = 50;
const MOST_BINS: u16 = 20;

/// Some of an experiment's runs, as a question for a worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExperimentSlice {
    config: LocalConfig,
    seeds: Range<u64>,
}

/// How one run ended: on a solution, stuck, or at the limit of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub seed: u64,
    pub steps: u16,
    pub is_solved: bool,
}

impl ExperimentSlice {
    /// Experiment 1 has the seeds from 1,000 to 1,999, and so on, whatever the seed of `config`.
    pub fn all(config: LocalConfig, number: u8) -> Vec<Self> {
        let config = LocalConfig { seed: 0, ..config };
        let least = u64::from(number) * RUNS;
        let firsts = (least..least + RUNS).step_by(RUNS_PER_SLICE as usize);
        firsts.map(|first| Self { config, seeds: first..first + RUNS_PER_SLICE }).collect()
    }

    pub fn answer(&self) -> Vec<Outcome> {
        let outcome = |seed| {
            let steps = LocalConfig { seed, ..self.config }.steps();
            let last =
                steps.take_while(|step| step.event != Event::Restart).last().expect("a run has a start");
            Outcome { seed, steps: last.number, is_solved: last.pairs == 0 }
        };
        self.seeds.clone().map(outcome).collect()
    }
}

/// The outcomes of one or more runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample(pub Vec<Outcome>);

/// The runs whose number of steps lies in a range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bin {
    pub steps: Range<u16>,
    pub solved: Vec<Outcome>,
    pub failed: Vec<Outcome>,
}

impl Bin {
    pub fn runs(&self) -> usize {
        self.solved.len() + self.failed.len()
    }
}

impl Sample {
    pub fn count(&self, is_solved: bool) -> usize {
        self.those(is_solved).count()
    }

    pub fn success_rate(&self) -> f64 {
        self.count(true) as f64 / self.0.len() as f64
    }

    /// Half the width of the rate's 95% interval. Agresti and Coull's does not shrink to nothing at 0% or 100%.
    pub fn margin(&self) -> f64 {
        let runs = self.0.len() as f64 + 4.0;
        let rate = (self.count(true) as f64 + 2.0) / runs;
        1.96 * (rate * (1.0 - rate) / runs).sqrt()
    }

    pub fn mean_steps(&self, is_solved: bool) -> Option<f64> {
        let total: f64 = self.those(is_solved).map(|run| f64::from(run.steps)).sum();
        let count = self.count(is_solved);
        (count > 0).then(|| total / count as f64)
    }

    /// Bins of one round width, from 0 steps to the longest run.
    pub fn histogram(&self) -> Vec<Bin> {
        let longest = self.0.iter().map(|run| run.steps).max().unwrap_or(0);
        let widths = [1, 2, 5, 10, 20, 50, 100, 250];
        let width = widths.into_iter().find(|width| longest / width <= MOST_BINS).unwrap_or(longest);
        let bin = |index| {
            let steps = index * width..(index + 1) * width;
            let within = |is_solved| self.those(is_solved).filter(|run| steps.contains(&run.steps)).collect();
            Bin { solved: within(true), failed: within(false), steps }
        };
        (0..=longest / width).map(bin).collect()
    }

    fn those(&self, is_solved: bool) -> impl Iterator<Item = Outcome> {
        self.0.iter().copied().filter(move |run| run.is_solved == is_solved)
    }
}
