//! A board of one's own for each student, with a search of about the same size for all.
//!
//! Hand-ins are marked by working the variant out again, so nothing here may ever change.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::queens::random::Random;
use crate::search::{Goal, Problem, Walk};

/// The rows that pinned queens leave to the student.
const OPEN_ROWS: u8 = 5;
const BLOCKS: usize = 3;
const FEWEST_BACKTRACKS: u64 = 2;

/// A teacher's homework. Each number gives every student another variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Assignment {
    pub number: u32,
    pub n: u8,
}

impl Assignment {
    pub const SIZES: RangeInclusive<u8> = 6..=8;

    /// How many squares the search of any variant tries.
    pub fn tries(self) -> RangeInclusive<u64> {
        let typical = u64::from(OPEN_ROWS * self.n);
        typical - 2..=typical + 2
    }

    /// Draws boards at random until one is solvable, of the right size, and needs backtracking.
    pub fn variant(self, student: &str) -> Problem {
        let mut random = Random::new(fnv1a(student), self.number.into());
        std::iter::repeat_with(|| self.random_board(&mut random))
            .find(|problem| self.is_fair(problem))
            .expect("the draws never end")
    }

    fn random_board(self, random: &mut Random) -> Problem {
        let mut square = || Square::new(random.below(self.n.into()), random.below(self.n.into()));
        let mut pinned: Vec<Square> = (OPEN_ROWS..self.n).map(|_| square()).collect();
        let mut blocked: Vec<Square> = (0..BLOCKS).map(|_| square()).collect();
        blocked.retain(|block| pinned.iter().all(|queen| queen.row != block.row));
        for squares in [&mut pinned, &mut blocked] {
            tiny_sort::stable::sort(squares);
            squares.dedup();
        }
        Problem { goal: Goal::First, pinned, blocked, ..Problem::new(self.n) }
    }

    fn is_fair(self, problem: &Problem) -> bool {
        if (problem.pinned.len(), problem.blocked.len()) != (usize::from(self.n - OPEN_ROWS), BLOCKS) {
            return false;
        }
        let Ok(mut walk) = Walk::new(problem) else { return false };
        while walk.counters().tries <= *self.tries().end() && walk.forward() {}
        let tally = walk.counters();
        tally.solutions == 1 && self.tries().contains(&tally.tries) && tally.backtracks >= FEWEST_BACKTRACKS
    }
}

/// The FNV-1a hash. The standard library's hashers may change between releases.
pub fn fnv1a(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_class_gets_different_solvable_variants_of_one_size() {
        for n in Assignment::SIZES {
            let assignment = Assignment { number: 1, n };
            let variants: Vec<Problem> = (0..100).map(|id| assignment.variant(&format!("s{id}"))).collect();
            for problem in &variants {
                let mut walk = Walk::new(problem).unwrap();
                while walk.forward() {}
                assert_eq!(walk.queens().len(), usize::from(n));
                assert!(walk.counters().tries.abs_diff(5 * u64::from(n)) <= 2);
            }
            let different: BTreeSet<String> = variants.iter().map(|problem| format!("{problem:?}")).collect();
            assert!(different.len() >= 95, "only {} variants at N = {n}", different.len());
        }
    }

    #[test]
    fn released_variants_never_change() {
        let squares = |squares: &[Square]| squares.iter().map(Square::to_string).collect::<String>();
        let variants: Vec<String> = [(1, 6, "s1234567"), (2, 6, "s1234567"), (1, 7, "é 007"), (99, 8, "x")]
            .map(|(number, n, student)| Assignment { number, n }.variant(student))
            .map(|problem| format!("{} blocked {}", squares(&problem.pinned), squares(&problem.blocked)))
            .into();
        assert_eq!(
            variants,
            [
                "(1, 2) blocked (5, 1)(5, 2)(5, 4)",
                "(2, 4) blocked (1, 1)(4, 2)(4, 5)",
                "(1, 1)(2, 3) blocked (3, 4)(4, 3)(6, 3)",
                "(2, 6)(6, 4)(7, 8) blocked (1, 2)(8, 2)(8, 8)"
            ]
        );
    }
}
