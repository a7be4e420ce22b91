//! Knuth's estimate: random probes go down the tree, and their mean approaches its size.

use crate::jobs::{Job, JobSlot, Reply, Total};
use crate::queens::count::{KnuthProbes, PROBE_LIMIT};
use crate::queens::timeline::max_totalled_n;
use crate::search::{Goal, Problem, Space};
use crate::state::{Context, Screen, Settings};

const SECONDS_A_TICK: f64 = 0.14;
const PROBES_A_FRAME: u32 = 200;

#[derive(Clone)]
pub struct Estimate {
    pub experiment: KnuthProbes,
    /// The counters of the whole search, where it can be counted.
    pub truth: JobSlot<Total>,
    seconds_since_tick: f64,
    /// The probes that a link holds. They are made again over some frames.
    wanted_probes: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum EstimateAction {
    RunOrPause,
    ProbeOnce,
    Reset,
}

/// A probe measures the whole tree, wherever the search would end.
fn whole_problem(settings: &Settings) -> Problem {
    Problem { goal: Goal::All, ..settings.problem.clone() }
}

impl Estimate {
    pub fn new(settings: &Settings) -> Self {
        let problem = whole_problem(settings);
        let space = Space::new(&problem).expect("settled settings hold a valid problem");
        let truth = JobSlot::new((problem.n <= max_totalled_n(&problem)).then_some(Total(problem)));
        Self {
            experiment: KnuthProbes::new(space, settings.seed),
            truth,
            seconds_since_tick: 0.0,
            wanted_probes: 0,
        }
    }

    pub fn update(&mut self, action: EstimateAction, context: &Context) {
        self.wanted_probes = 0;
        match action {
            EstimateAction::RunOrPause => self.experiment.toggle_run(),
            EstimateAction::ProbeOnce => self.experiment.probe_once(),
            EstimateAction::Reset => self.experiment.reset(),
        }
        self.skip_descent_if_asked(context);
    }

    fn skip_descent_if_asked(&mut self, context: &Context) {
        if context.device.reduces_motion {
            self.experiment.land();
        }
    }
}

impl Screen for Estimate {
    fn on_settings(&mut self, Context { settings, .. }: &mut Context) {
        if (&self.experiment.space.problem, self.experiment.seed) != (&whole_problem(settings), settings.seed)
        {
            *self = Self::new(settings);
        }
    }

    fn detail(&self) -> Option<u64> {
        Some(self.experiment.probes.max(self.wanted_probes).into()).filter(|&probes| probes > 0)
    }

    fn open_detail(&mut self, probes: u64, _: &mut Context) {
        self.wanted_probes = probes.min(PROBE_LIMIT.into()) as u32;
        if self.experiment.probes > self.wanted_probes {
            self.experiment.reset();
        }
    }

    fn leave(&mut self) {
        self.experiment.is_running = false;
    }

    fn jobs(&self, _: usize) -> Vec<Job> {
        Vec::from_iter(self.truth.job())
    }

    fn accept(&mut self, reply: &Reply, _: &mut Context) {
        self.truth.accept(reply);
    }

    fn wants_frames(&self) -> bool {
        self.experiment.is_running
            || self.experiment.is_descending()
            || self.experiment.probes < self.wanted_probes
    }

    fn tick(&mut self, seconds: f64, context: &mut Context) {
        self.experiment.probe_until(self.wanted_probes.min(self.experiment.probes + PROBES_A_FRAME));
        self.seconds_since_tick += seconds;
        if self.seconds_since_tick >= SECONDS_A_TICK {
            self.seconds_since_tick %= SECONDS_A_TICK;
            self.experiment.tick();
            self.skip_descent_if_asked(context);
        }
    }
}
