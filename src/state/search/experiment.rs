//! "Run 1,000 times": the slices that workers have answered, and the runs that are listed.

use crate::jobs::{Job, JobSlot, Reply};
use crate::queens::local::experiment::{Bin, ExperimentSlice, Outcome, Sample};
use crate::queens::target::Target;
use crate::state::{Link, Settings};

/// How many runs of each kind are listed at a time.
const LISTED: usize = 5;

#[derive(Clone, Default)]
pub struct Trials {
    slices: Vec<JobSlot<ExperimentSlice>>,
    /// There once every run is in.
    pub results: Option<Results>,
}

#[derive(Clone)]
pub struct Results {
    pub sample: Sample,
    pub bins: Vec<Bin>,
    /// The bin whose runs are listed.
    pub chosen: usize,
    page: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum ExperimentAction {
    ChooseBin(usize),
    ListMore,
}

impl Trials {
    /// What is known is kept while only the seed changes, as it does when a run is opened.
    pub(super) fn follow(&mut self, settings: &Settings) {
        let config = settings.local_config().filter(|_| settings.experiment > 0);
        let wanted =
            config.map(|config| ExperimentSlice::all(config, settings.experiment)).unwrap_or_default();
        if self.slices.first().and_then(JobSlot::request) != wanted.first() {
            let slices = wanted.into_iter().map(|slice| JobSlot::new(Some(slice))).collect();
            *self = Self { slices, results: None };
        }
    }

    pub(super) fn jobs(&self, most: usize) -> impl Iterator<Item = Job> {
        self.slices.iter().filter_map(JobSlot::job).take(most)
    }

    pub(super) fn accept(&mut self, reply: &Reply) {
        let was_awaited = self.slices.iter_mut().any(|slice| slice.accept(reply));
        if was_awaited && self.slices.iter().all(|slice| slice.answer().is_some()) {
            self.results = Some(Results::new(Sample(self.outcomes().copied().collect())));
        }
    }

    pub fn update(&mut self, action: ExperimentAction) {
        let Some(results) = &mut self.results else { return };
        match action {
            ExperimentAction::ChooseBin(bin) => {
                (results.chosen, results.page) = (bin.min(results.bins.len() - 1), 0)
            }
            ExperimentAction::ListMore => results.page += 1,
        }
    }

    pub fn runs_done(&self) -> u64 {
        self.outcomes().count() as u64
    }

    fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.slices.iter().filter_map(JobSlot::answer).flatten()
    }
}

impl Results {
    fn new(sample: Sample) -> Self {
        let bins = sample.histogram();
        let tallest = (0..bins.len()).max_by_key(|&index| bins[index].runs()).unwrap_or(0);
        Self { sample, bins, chosen: tallest, page: 0 }
    }

    /// Those of `runs` that are listed now. After the last of them the list begins again.
    pub fn listed<'a>(&self, runs: &'a [Outcome]) -> &'a [Outcome] {
        runs.chunks(LISTED).cycle().nth(self.page).unwrap_or_default()
    }

    pub fn has_more(&self) -> bool {
        let bin = &self.bins[self.chosen];
        bin.solved.len().max(bin.failed.len()) > LISTED
    }
}

/// The link to the step at which a run ended.
pub fn run_link(settings: &Settings, run: Outcome) -> Link {
    Link::new(Settings { seed: run.seed, ..settings.clone() }, Target::Step(run.steps.into()))
}
