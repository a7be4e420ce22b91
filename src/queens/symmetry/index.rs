use std::ops::Range;

use super::branches::Branches;
use super::{Grouping, IndexSlice, SliceCounts, Solution, search};

/// The counts for one board, added up. Its numbers count from 0, and hold once it is complete.
#[derive(Clone)]
pub struct SolutionIndex {
    pub n: u8,
    sum: SliceCounts,
    /// The slices whose counts are still to come.
    pub missing: Vec<IndexSlice>,
    slices: usize,
}

impl SolutionIndex {
    pub fn new(n: u8) -> Self {
        let missing = IndexSlice::slices(n);
        Self { n, sum: SliceCounts::empty(n), slices: missing.len(), missing }
    }

    /// A complete index, made on this thread.
    pub fn at_once(n: u8) -> Self {
        let mut index = Self::new(n);
        for slice in IndexSlice::slices(n) {
            index.add(&slice, &slice.answer());
        }
        index
    }

    /// Takes the answer to one of [`IndexSlice::slices`], in any order.
    pub fn add(&mut self, slice: &IndexSlice, counts: &SliceCounts) {
        if let Some(place) = self.missing.iter().position(|missing| missing == slice) {
            self.missing.remove(place);
            self.sum.add(counts);
        }
    }

    pub fn is_complete(&self) -> bool {
        self.missing.is_empty()
    }

    pub fn progress(&self) -> f64 {
        1.0 - self.missing.len() as f64 / self.slices as f64
    }

    /// Each size of class that occurs, largest first, and how many classes have it.
    pub fn class_sizes(&self) -> impl Iterator<Item = (u32, u32)> {
        [1, 2, 4, 8].into_iter().zip(self.sum.class_sizes).rev().filter(|&(_, classes)| classes > 0)
    }

    pub fn total(&self, grouping: Grouping) -> u32 {
        let each = |size| if grouping == Grouping::Classes { 1 } else { size };
        self.class_sizes().map(|(size, classes)| each(size) * classes).sum()
    }

    /// How many solutions use each square, row by row.
    pub fn heat(&self) -> &[u32] {
        &self.sum.heat
    }

    /// The boards with these numbers. Only the branches that hold them are searched.
    pub fn boards(&self, grouping: Grouping, numbers: Range<u32>) -> Vec<Solution> {
        let (mut boards, mut start) = (Vec::new(), 0);
        for (branch, &count) in self.counts(grouping).iter().enumerate() {
            let (from, to) = (numbers.start.max(start), numbers.end.min(start + count));
            if from < to {
                boards.extend(&self.list(grouping, branch)[(from - start) as usize..(to - start) as usize]);
            }
            start += count;
        }
        boards
    }

    /// The number of a solution, or of its class.
    pub fn number_of(&self, grouping: Grouping, solution: Solution) -> u32 {
        let board = if grouping == Grouping::Classes { solution.first_of_class() } else { solution };
        let branch = Branches::small(self.n).number_of(&board);
        let within = self.list(grouping, branch).partition_point(|other| *other < board);
        self.counts(grouping)[..branch].iter().sum::<u32>() + within as u32
    }

    fn counts(&self, grouping: Grouping) -> &[u32] {
        match grouping {
            Grouping::Solutions => &self.sum.solutions,
            Grouping::Classes => &self.sum.classes,
        }
    }

    fn list(&self, grouping: Grouping, branch: usize) -> Vec<Solution> {
        search::list(self.n, &Branches::small(self.n).prefix(branch), grouping)
    }
}
