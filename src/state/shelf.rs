use std::collections::BTreeSet;
use std::rc::Rc;

use crate::search::Path;

const CAPACITY: usize = 1_000;

/// The solutions that a walk has passed, for trees in which they cannot be looked up by number.
#[derive(Clone, Debug, Default)]
pub struct Shelf(Rc<BTreeSet<Path>>);

impl Shelf {
    /// Keeps those nearest to the newest, so memory stays flat.
    pub fn add(&mut self, solutions: &[Path]) {
        let Some(newest) = solutions.last() else { return };
        let shelf = Rc::make_mut(&mut self.0);
        for &solution in solutions.iter().rev().take(CAPACITY) {
            shelf.insert(solution);
        }
        while shelf.len() > CAPACITY {
            if shelf.last() > Some(newest) {
                shelf.pop_last();
            } else {
                shelf.pop_first();
            }
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Path> {
        self.0.iter()
    }
}
