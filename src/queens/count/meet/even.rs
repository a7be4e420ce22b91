//! Symmetry on an even board, and on an odd one with a queen on its centre square.
//!
//! Four half-axes lead out from the centre. Each is crossed by ⌊N/2⌋ lines, and splits them by the side on
//! which they have their queens. The *class* of a split is the larger of its two sets, read as a number.
//! A solution is met only where the left half-axis has the least class, and the top has the larger set.
//!
//! If k half-axes tie for the least, k images are met, and each counts as 8 / k. As k can be 3, sums are in thirds.

use std::cmp::Ordering;

use super::Scratch;
use super::diagonals::Diagonals;
use super::quadrants::Quadrants;

/// The columns of the top half, on either side of the centre.
#[derive(Clone, Copy)]
pub struct EvenCut {
    left: u32,
    right: u32,
}

fn class(quadrants: &Quadrants, lines: u32) -> u32 {
    lines.max(quadrants.others(lines))
}

pub fn cuts(quadrants: &Quadrants) -> impl Iterator<Item = EvenCut> {
    let lefts = quadrants.sets().filter(|&left| class(quadrants, left) == left);
    lefts.flat_map(move |left| {
        let rights = quadrants.sets_of_size(quadrants.others(left).count_ones());
        rights.filter(move |&right| class(quadrants, right) >= left).map(move |right| EvenCut { left, right })
    })
}

impl EvenCut {
    /// The solutions that this cut stands for, in thirds.
    pub fn thirds(self, quadrants: &Quadrants, scratch: &mut Scratch) -> u64 {
        let Scratch { halves, tops, bottoms, sieve } = scratch;
        let least = self.left;
        let is_odd = quadrants.n % 2 == 1;
        let centre = if is_odd { Diagonals::of_middle_row_queen(quadrants.n, 0) } else { Diagonals::NONE };
        let rest = Self { left: quadrants.others(self.left), right: quadrants.others(self.right) };

        for (Self { left, right }, lists) in [(self, &mut *tops), (rest, &mut *bottoms)] {
            for (list, wanted) in lists.iter_mut().zip([Ordering::Greater, Ordering::Equal]) {
                let splits = quadrants.sets_of_size(left.count_ones());
                for rows in splits.filter(|&rows| class(quadrants, rows).cmp(&least) == wanted) {
                    halves.offer(quadrants.on(right, quadrants.others(rows)), Diagonals::NONE, centre);
                    halves.join(quadrants.on(left, rows), centre);
                }
                halves.sort_into(list);
            }
        }

        // Of a solution's eight images, one is met for each half-axis that has the least class.
        // On the single square, a split has two equal sets, and both count as the larger.
        let right_ties = usize::from(class(quadrants, self.right) == least);
        let met_each = if quadrants.n == 1 { 2 } else { 1 };
        let mut thirds = 0;
        for (top_ties, tops) in tops.iter().enumerate() {
            for (bottom_ties, bottoms) in bottoms.iter().enumerate() {
                let met = met_each * (1 + right_ties + top_ties + bottom_ties) as u64;
                thirds += 3 * 8 / met * sieve.pairs(quadrants.n, tops, bottoms);
            }
        }
        thirds
    }
}
