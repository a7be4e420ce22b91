use serde::{Deserialize, Serialize};

use super::branches::Branches;
use super::{Grouping, search};

/// A slice of an index: the classes whose first solution begins with these columns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IndexSlice {
    n: u8,
    prefix: Vec<u8>,
}

/// Counts of some classes, and of all the solutions in them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SliceCounts {
    /// By small branch.
    pub(super) solutions: Vec<u32>,
    pub(super) classes: Vec<u32>,
    /// The solutions that use each square, row by row.
    pub(super) heat: Vec<u32>,
    /// The classes of 1, 2, 4 and 8 solutions.
    pub(super) class_sizes: [u32; 4],
}

impl IndexSlice {
    /// The slices that make a whole index. Each takes only a few frames.
    pub fn slices(n: u8) -> Vec<Self> {
        let slices = Branches { n, depth: n.saturating_sub(11) / 2 };
        let prefixes = (0..slices.count()).map(|number| slices.prefix(number));
        // A solution that starts right of the middle comes after its mirror image.
        let on_the_left = prefixes.filter(|prefix| prefix.first().is_none_or(|first| 2 * first < n));
        on_the_left.map(|prefix| Self { n, prefix }).collect()
    }

    /// Searches only for the first solution of each class, and gets the others by turning and flipping it.
    pub fn answer(&self) -> SliceCounts {
        let (mut counts, branches) = (SliceCounts::empty(self.n), Branches::small(self.n));
        for first in search::list(self.n, &self.prefix, Grouping::Classes) {
            let class = first.class();
            counts.classes[branches.number_of(&first)] += 1;
            counts.class_sizes[class.len().ilog2() as usize] += 1;
            for solution in &class {
                counts.solutions[branches.number_of(solution)] += 1;
                for queen in solution.queens() {
                    counts.heat[(queen.row * u32::from(self.n) + queen.column) as usize] += 1;
                }
            }
        }
        counts
    }
}

impl SliceCounts {
    pub(super) fn empty(n: u8) -> Self {
        let (by_branch, heat) = (vec![0; Branches::small(n).count()], vec![0; usize::from(n).pow(2)]);
        Self { solutions: by_branch.clone(), classes: by_branch, heat, class_sizes: [0; 4] }
    }

    pub(super) fn add(&mut self, other: &Self) {
        let add = |sums: &mut [u32], terms: &[u32]| {
            sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
        };
        add(&mut self.solutions, &other.solutions);
        add(&mut self.classes, &other.classes);
        add(&mut self.heat, &other.heat);
        add(&mut self.class_sizes, &other.class_sizes);
    }
}
