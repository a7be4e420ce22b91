//! Symmetry on an odd board whose centre square is empty.
//!
//! The middle row and the middle column then have a queen each, at different distances from the centre, or
//! they would share a diagonal. Exactly one of a solution's eight images has the row's queen on the right,
//! and the column's queen on top and farther out. Only that image is met.

use super::Scratch;
use super::diagonals::Diagonals;
use super::quadrants::Quadrants;
use crate::bits::BitSet;

/// The columns of the top half on either side of the centre, and that of the middle row's queen.
#[derive(Clone, Copy)]
pub struct OddCut {
    left: u32,
    right: u32,
    middle: u8,
}

pub fn cuts(quadrants: &Quadrants) -> impl Iterator<Item = OddCut> {
    // The middle column's queen needs a row that is farther out still.
    let middles = if quadrants.n % 2 == 1 { 0..(quadrants.n / 2).saturating_sub(1) } else { 0..0 };
    middles.flat_map(move |middle| {
        quadrants.sets().filter(|&left| quadrants.others(left) != 0).flat_map(move |left| {
            let rights = quadrants.sets_of_size(quadrants.others(left).count_ones() - 1);
            rights.filter(move |&right| !BitSet::from_bits(right).contains(middle)).map(move |right| OddCut {
                left,
                right,
                middle,
            })
        })
    })
}

impl OddCut {
    /// The solutions that this cut stands for.
    pub fn solutions(self, quadrants: &Quadrants, scratch: &mut Scratch) -> u64 {
        let Scratch { halves, tops: [tops, _], bottoms: [bottoms, _], sieve } = scratch;
        let Self { left, right, middle } = self;
        let barred = Diagonals::of_middle_row_queen(quadrants.n, middle + 1);

        for rows in quadrants.sets_of_size(left.count_ones()) {
            let free_rows = quadrants.others(rows);
            for row in BitSet::from_bits(free_rows & BitSet::above(middle).bits()).iter() {
                let queen = Diagonals::of_middle_column_queen(quadrants.n, row);
                halves.offer(quadrants.on(right, free_rows ^ 1 << row), queen, barred);
            }
            halves.join(quadrants.on(left, rows), barred);
        }
        halves.sort_into(tops);

        let (left, right) = (quadrants.others(left), quadrants.others(right | 1 << middle));
        for rows in quadrants.sets_of_size(left.count_ones()) {
            halves.offer(quadrants.on(right, quadrants.others(rows)), Diagonals::NONE, barred);
            halves.join(quadrants.on(left, rows), barred);
        }
        halves.sort_into(bottoms);

        8 * sieve.pairs(quadrants.n, tops, bottoms)
    }
}
