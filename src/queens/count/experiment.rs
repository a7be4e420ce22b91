//! Knuth's estimate as an experiment, done a tick at a time so that it can be watched.

use super::estimate::{Probe, probe};
use crate::queens::random::Random;
use crate::search::Space;
use crate::tree::Path;

pub const PROBE_LIMIT: u32 = 10_000;

/// A run shows this many probes level by level, and then gathers speed.
const SLOW_PROBES: u32 = 3;

#[derive(Clone, Debug)]
pub struct KnuthProbes {
    pub space: Space,
    pub seed: u64,
    random: Random,
    /// The newest probe, and how far down it has been shown. It counts once it has reached its end.
    latest: Option<(Probe, usize)>,
    pub probes: u32,
    sum: f64,
    /// The mean after so many probes, kept ever more sparsely, as suits a logarithmic axis.
    history: Vec<(f64, f64)>,
    pub is_running: bool,
}

impl KnuthProbes {
    pub fn new(space: Space, seed: u64) -> Self {
        let random = Random::new(seed, 0);
        Self {
            space,
            seed,
            random,
            latest: None,
            probes: 0,
            sum: 0.0,
            history: Vec::new(),
            is_running: false,
        }
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.space.clone(), self.seed);
    }

    /// Pauses, and sends one more probe on its way.
    pub fn probe_once(&mut self) {
        self.is_running = false;
        self.launch();
    }

    pub fn probe_until(&mut self, probes: u32) {
        while self.probes < probes.min(PROBE_LIMIT) {
            self.launch();
            self.land();
        }
    }

    pub fn toggle_run(&mut self) {
        if self.probes == PROBE_LIMIT {
            self.reset();
        }
        self.is_running = !self.is_running;
    }

    pub fn is_descending(&self) -> bool {
        self.latest.as_ref().is_some_and(|(probe, depth)| *depth < probe.path.len())
    }

    pub fn tick(&mut self) {
        if self.is_descending() {
            self.descend();
        } else if self.is_running && self.probes < SLOW_PROBES {
            self.launch();
        } else if self.is_running {
            // A twentieth more each tick is an even pace on a logarithmic axis.
            for _ in 0..=self.probes / 20 {
                self.launch();
                self.land();
            }
        }
        self.is_running &= self.probes < PROBE_LIMIT;
    }

    /// Takes the newest probe to its end at once.
    pub fn land(&mut self) {
        while self.is_descending() {
            self.descend();
        }
    }

    fn launch(&mut self) {
        self.land();
        if self.probes < PROBE_LIMIT {
            self.latest = Some((probe(&self.space, &self.space.root, &mut self.random), 0));
            self.count_if_landed();
        }
    }

    fn descend(&mut self) {
        if let Some((_, depth)) = &mut self.latest {
            *depth += 1;
        }
        self.count_if_landed();
    }

    fn count_if_landed(&mut self) {
        let Some(nodes) = self.guess() else { return };
        self.probes += 1;
        self.sum += nodes;
        let probes = f64::from(self.probes);
        if self.history.last().is_none_or(|&(earlier, _)| probes >= earlier * 1.02) {
            self.history.push((probes, self.sum / probes));
        }
    }

    /// As much of the newest probe as has been shown.
    pub fn path(&self) -> Path {
        self.latest.iter().flat_map(|(probe, depth)| probe.path.iter().take(*depth).copied()).collect()
    }

    /// The size that the newest probe gives, once it has reached its end.
    pub fn guess(&self) -> Option<f64> {
        self.latest.as_ref().filter(|_| !self.is_descending()).map(|(probe, _)| probe.nodes)
    }

    pub fn mean(&self) -> Option<f64> {
        (self.probes > 0).then(|| self.sum / f64::from(self.probes))
    }

    /// The mean against the number of probes, up to now.
    pub fn means(&self) -> Vec<(f64, f64)> {
        self.history.iter().copied().chain(self.mean().map(|mean| (self.probes.into(), mean))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Problem;

    fn run(n: u8, seed: u64) -> KnuthProbes {
        let mut experiment = KnuthProbes::new(Space::new(&Problem::new(n)).unwrap(), seed);
        experiment.toggle_run();
        while experiment.is_running {
            experiment.tick();
        }
        experiment
    }

    #[test]
    fn a_run_ends_near_the_true_size() {
        for (n, nodes) in [(1, 2.0), (4, 17.0), (8, 2057.0)] {
            let experiment = run(n, 1);
            assert_eq!(experiment.probes, PROBE_LIMIT);
            assert!((experiment.mean().unwrap() / nodes - 1.0).abs() < 0.02, "N = {n}");
        }
    }

    #[test]
    fn the_seed_alone_decides_the_probes() {
        let mut experiment = run(8, 5);
        let means = experiment.means();
        experiment.reset();
        (0..PROBE_LIMIT + 2).for_each(|_| experiment.probe_once());
        assert_eq!(experiment.means(), means);
        assert_ne!(run(8, 6).means(), means);
    }
}
