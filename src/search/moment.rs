use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Space;
use crate::tree::Path;

/// A moment of a search, named without counting anything. The default is the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// The way to the square that the step concerned.
    pub path: Path,
    /// Whether that square's queen was removed. Otherwise the square was tried.
    pub lifted: bool,
}

impl Moment {
    pub fn tried(path: Path) -> Self {
        Self { path, lifted: false }
    }

    pub fn lifted(path: Path) -> Self {
        Self { path, lifted: true }
    }
}

impl Space {
    /// Which of two moments comes first.
    pub fn compare(&self, first: &Moment, second: &Moment) -> Ordering {
        // A lifting comes after all that lies below its queen, like a child past the last.
        fn key(moment: &Moment) -> impl Iterator<Item = u8> {
            moment.path.iter().copied().chain(moment.lifted.then_some(u8::MAX))
        }
        let by_level =
            if self.is_breadth_first() { first.path.len().cmp(&second.path.len()) } else { Ordering::Equal };
        by_level.then_with(|| key(first).cmp(key(second)))
    }

    /// A moment as a link names it.
    pub fn by_offsets(&self, moment: Moment) -> Moment {
        Moment { path: self.path_by_offsets(&moment.path), ..moment }
    }

    /// The moment that a link names.
    pub fn by_ranks(&self, moment: Moment) -> Moment {
        Moment { path: self.path_by_ranks(&moment.path), ..moment }
    }

    /// The moment at which nothing is left to try.
    pub fn exhausted(&self) -> Moment {
        if self.is_breadth_first() {
            return Moment::tried(self.last_in_level_order(self.height(&self.root)));
        }
        self.root.candidates.highest().map_or_else(Moment::default, |rank| Moment {
            path: Path::default().child(rank),
            lifted: self.root.accepts(rank),
        })
    }

    /// `moment` if the tree has it, or else the last try that it has along the same path.
    pub fn nearest(&self, moment: &Moment) -> Moment {
        let (mut node, mut path) = (self.root, Path::default());
        for &rank in moment.path.iter() {
            if !node.candidates.contains(rank) {
                return Moment::tried(path);
            }
            path.push(rank);
            if !node.accepts(rank) {
                return Moment::tried(path);
            }
            node = self.child(&node, rank);
        }
        Moment { path, lifted: moment.lifted && !path.is_empty() && !self.is_breadth_first() }
    }
}
