use std::ops::Range;

use super::branches::Branches;
use super::{Exhibit, Finding, Query, Solution, search};

/// The findings for one board, added up. Its numbers count from 0, and hold once it is complete.
pub struct Survey {
    pub n: u8,
    sum: Finding,
    slices: usize,
    answered: usize,
}

impl Survey {
    pub fn new(n: u8) -> Self {
        Self { n, sum: Finding::empty(n), slices: Query::slices(n).len(), answered: 0 }
    }

    /// A complete survey, made on this thread.
    pub fn at_once(n: u8) -> Self {
        let mut survey = Self::new(n);
        for query in Query::slices(n) {
            survey.add(&query.answer());
        }
        survey
    }

    /// Takes the answer to one of [`Query::slices`], in any order.
    pub fn add(&mut self, finding: &Finding) {
        self.sum.add(finding);
        self.answered += 1;
    }

    pub fn is_complete(&self) -> bool {
        self.answered == self.slices
    }

    pub fn progress(&self) -> f64 {
        self.answered as f64 / self.slices as f64
    }

    /// Each size of class that occurs, largest first, and how many classes have it.
    pub fn class_sizes(&self) -> impl Iterator<Item = (u32, u32)> {
        [1, 2, 4, 8].into_iter().zip(self.sum.class_sizes).rev().filter(|&(_, classes)| classes > 0)
    }

    pub fn total(&self, exhibit: Exhibit) -> u32 {
        let each = |size| if exhibit == Exhibit::Classes { 1 } else { size };
        self.class_sizes().map(|(size, classes)| each(size) * classes).sum()
    }

    /// How many solutions use each square, row by row.
    pub fn heat(&self) -> &[u32] {
        &self.sum.heat
    }

    /// The boards with these numbers. Only the branches that hold them are searched.
    pub fn boards(&self, exhibit: Exhibit, numbers: Range<u32>) -> Vec<Solution> {
        let (mut boards, mut start) = (Vec::new(), 0);
        for (branch, &count) in self.counts(exhibit).iter().enumerate() {
            let (from, to) = (numbers.start.max(start), numbers.end.min(start + count));
            if from < to {
                boards.extend(&self.list(exhibit, branch)[(from - start) as usize..(to - start) as usize]);
            }
            start += count;
        }
        boards
    }

    /// The number of a solution, or of its class.
    pub fn number_of(&self, exhibit: Exhibit, solution: Solution) -> u32 {
        let board = if exhibit == Exhibit::Classes { solution.first_of_class() } else { solution };
        let branch = Branches::small(self.n).number_of(&board);
        let within = self.list(exhibit, branch).partition_point(|other| *other < board);
        self.counts(exhibit)[..branch].iter().sum::<u32>() + within as u32
    }

    fn counts(&self, exhibit: Exhibit) -> &[u32] {
        match exhibit {
            Exhibit::Solutions => &self.sum.solutions,
            Exhibit::Classes => &self.sum.classes,
        }
    }

    fn list(&self, exhibit: Exhibit, branch: usize) -> Vec<Solution> {
        search::list(self.n, &Branches::small(self.n).prefix(branch), exhibit)
    }
}
