//! Five programs that count all solutions, each with one idea more than the last.

use serde::{Deserialize, Serialize};

use super::meet::{Counter, Subtotal, share_count};
use super::{bitmask, census, frontier};
use crate::search::{Problem, Space};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Program {
    Textbook,
    Bitmask,
    Mirror,
    Simd,
    Meet,
}

impl Program {
    /// The slowest first.
    pub const ALL: [Self; 5] = [Self::Textbook, Self::Bitmask, Self::Mirror, Self::Simd, Self::Meet];
    pub const MAX_N: u8 = frontier::MAX_N;

    pub fn count(self, n: u8) -> u64 {
        match self {
            Self::Textbook => textbook(n.into(), &mut Vec::new()),
            Self::Bitmask => (0..n).map(|column| bitmask::solutions(n, column)).sum(),
            Self::Mirror => with_mirror(n, |column| bitmask::solutions(n, column)),
            Self::Simd => {
                let space = Space::new(&Problem::new(n)).expect("N is within the limit");
                with_mirror(n, |column| {
                    let node = space.child(&space.root, column);
                    u64::from(node.is_solution()) + census(&space, &node).tally.solutions
                })
            }
            Self::Meet => {
                let mut counter = Counter::new(n).expect("the tables for this N are small");
                let mut sum = Subtotal::default();
                (0..share_count(n)).for_each(|share| sum += counter.count(share));
                sum.totals(n).0
            }
        }
    }
}

fn textbook(n: usize, queens: &mut Vec<usize>) -> u64 {
    let row = queens.len();
    if row == n {
        return 1;
    }
    let mut solutions = 0;
    for column in 0..n {
        let attacks =
            |(above, &other): (usize, &usize)| other == column || other.abs_diff(column) == row - above;
        if !queens.iter().enumerate().any(attacks) {
            queens.push(column);
            solutions += textbook(n, queens);
            queens.pop();
        }
    }
    solutions
}

/// Counts the left half of the first row twice, for the mirror images, and the middle column once.
fn with_mirror(n: u8, solutions_from: impl Fn(u8) -> u64) -> u64 {
    (0..n.div_ceil(2)).map(|column| solutions_from(column) * if column < n / 2 { 2 } else { 1 }).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_five_give_the_published_totals() {
        for program in Program::ALL {
            let totals: Vec<u64> = (1..=10).map(|n| program.count(n)).collect();
            assert_eq!(totals, [1, 0, 0, 2, 10, 4, 40, 92, 352, 724], "{program:?}");
        }
    }
}
