use super::Solution;

/// All ways to give columns to the first `depth` rows, attacks or not, numbered in rising order.
#[derive(Clone, Copy)]
pub struct Branches {
    pub n: u8,
    pub depth: u8,
}

impl Branches {
    /// Branches so small that the page can search one in about a millisecond.
    pub fn small(n: u8) -> Self {
        Self { n, depth: n.saturating_sub(8).min(4) }
    }

    pub fn count(self) -> usize {
        usize::from(self.n).pow(self.depth.into())
    }

    pub fn number_of(self, solution: &Solution) -> usize {
        let prefix = &solution.columns()[..self.depth.into()];
        prefix.iter().fold(0, |number, &column| number * usize::from(self.n) + usize::from(column))
    }

    pub fn prefix(self, number: usize) -> Vec<u8> {
        let n = usize::from(self.n);
        (0..self.depth).rev().map(|place| (number / n.pow(place.into()) % n) as u8).collect()
    }
}
