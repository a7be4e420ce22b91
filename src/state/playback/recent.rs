use std::rc::Rc;

use crate::tree::Path;

const CAPACITY: usize = 1_000;

/// The solutions that a walk has passed, for trees in which they cannot be looked up by number. They are sorted.
#[derive(Clone, Debug, Default)]
pub struct RecentSolutions(Rc<Vec<Path>>);

impl RecentSolutions {
    /// Keeps those nearest to the newest, so memory stays flat.
    pub fn add(&mut self, solutions: &[Path]) {
        let Some(newest) = solutions.last() else { return };
        let kept = Rc::make_mut(&mut self.0);
        for &solution in solutions.iter().rev().take(CAPACITY) {
            if let Err(place) = kept.binary_search(&solution) {
                kept.insert(place, solution);
            }
        }
        let end = (kept.partition_point(|other| other <= newest)).max(CAPACITY).min(kept.len());
        kept.truncate(end);
        kept.drain(..end.saturating_sub(CAPACITY));
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Path> {
        self.0.iter()
    }
}
