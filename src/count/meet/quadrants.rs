//! Stage 1: every way to put queens on a quadrant so that none attacks another.

use std::collections::TryReserveError;

use super::buffer::{Placements, zeroed};
use super::diagonals::Diagonals;
use crate::search::bits;

/// The placements of the top left quadrant, which serve the other three in a mirror.
pub struct Quadrants {
    /// The sets of lines of each size, in rising order.
    sets_by_size: Vec<Vec<u32>>,
    /// Where each set stands among those of its size.
    ranks: Vec<u16>,
    /// One for each set of columns.
    shelves: Vec<Shelf>,
}

/// The placements on one set of columns, grouped by the rank of their set of rows.
struct Shelf {
    placements: Vec<Diagonals>,
    starts: Vec<u32>,
}

impl Quadrants {
    pub fn new(n: u8, scratch: &mut Placements) -> Result<Self, TryReserveError> {
        let side = n / 2;
        let mut sets_by_size = vec![Vec::new(); usize::from(side) + 1];
        let mut ranks = Vec::new();
        for set in 0..1_u32 << side {
            let peers = &mut sets_by_size[set.count_ones() as usize];
            ranks.push(peers.len() as u16);
            peers.push(set);
        }
        let no_queens = Shelf { placements: vec![Diagonals::default()], starts: vec![0, 1] };
        let mut quadrants = Self { sets_by_size, ranks, shelves: vec![no_queens] };
        for columns in 1..1 << side {
            let shelf = quadrants.next_shelf(n, columns, scratch)?;
            quadrants.shelves.push(shelf);
        }
        Ok(quadrants)
    }

    /// A placement is its innermost row's queen and a smaller placement, which is on an earlier shelf.
    fn next_shelf(&self, n: u8, columns: u32, found: &mut Placements) -> Result<Shelf, TryReserveError> {
        let row_sets = self.sets_of_size(columns.count_ones());
        let mut starts = zeroed(row_sets.len() + 1)?;
        found.clear();
        for (&rows, end) in row_sets.iter().zip(&mut starts[1..]) {
            let row = rows.trailing_zeros() as u8;
            for column in bits::each(columns) {
                let queen = Diagonals::of_quadrant_queen(n, column, row);
                found.extend(queen, queen, self.on(columns ^ 1 << column, rows ^ 1 << row).iter().copied());
            }
            *end = found.as_slice().len() as u32;
        }
        let mut placements = zeroed(found.as_slice().len())?;
        placements.copy_from_slice(found.as_slice());
        Ok(Shelf { placements, starts })
    }

    pub fn sets_of_size(&self, size: u32) -> &[u32] {
        self.sets_by_size.get(size as usize).map_or(&[], Vec::as_slice)
    }

    /// The placements that use exactly these columns and as many rows.
    #[inline]
    pub fn on(&self, columns: u32, rows: u32) -> &[Diagonals] {
        let Shelf { placements, starts } = &self.shelves[columns as usize];
        let rank = usize::from(self.ranks[rows as usize]);
        &placements[starts[rank] as usize..starts[rank + 1] as usize]
    }
}
