use std::collections::BTreeSet;
use std::rc::Rc;

use crate::tree::Path;

const CAPACITY: usize = 1_000;

/// The solutions that a walk has passed, for trees in which they cannot be looked up by number.
#[derive(Clone, Debug, Default)]
pub struct RecentSolutions(Rc<BTreeSet<Path>>);

impl RecentSolutions {
    /// Keeps those nearest to the newest, so memory stays flat.
    pub fn add(&mut self, solutions: &[Path]) {
        let Some(newest) = solutions.last() else { return };
        let kept = Rc::make_mut(&mut self.0);
        for &solution in solutions.iter().rev().take(CAPACITY) {
            kept.insert(solution);
        }
        while kept.len() > CAPACITY {
            if kept.last() > Some(newest) {
                kept.pop_last();
            } else {
                kept.pop_first();
            }
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Path> {
        self.0.iter()
    }
}
