//! Stage 1: every way to put queens on a quadrant so that none attacks another.

use std::collections::TryReserveError;
use std::ops::Range;

use super::diagonals::Diagonals;
use super::placements::Placements;
use crate::bits::BitSet;

/// The placements of the top left quadrant, which serve the other three in a mirror.
///
/// Its rows and columns are numbered outward from the centre, and a set of them is a bit mask.
pub struct Quadrants {
    pub n: u8,
    /// The sets of lines of each size, in rising order.
    sets_by_size: Vec<Vec<u32>>,
    /// Where each set stands among those of its size.
    ranks: Vec<u16>,
    /// One for each set of columns.
    tables: Vec<PlacementTable>,
}

/// The placements on one set of columns, grouped by the rank of their set of rows.
struct PlacementTable {
    placements: Vec<Diagonals>,
    starts: Vec<u32>,
}

impl Quadrants {
    pub fn new(n: u8) -> Result<Self, TryReserveError> {
        let side = n / 2;
        let mut sets_by_size = vec![Vec::new(); usize::from(side) + 1];
        let mut ranks = Vec::new();
        for set in 0..1_u32 << side {
            let peers = &mut sets_by_size[set.count_ones() as usize];
            ranks.push(peers.len() as u16);
            peers.push(set);
        }
        let no_queens = PlacementTable { placements: vec![Diagonals::NONE], starts: vec![0, 1] };
        let mut quadrants = Self { n, sets_by_size, ranks, tables: vec![no_queens] };
        let mut scratch = Placements::default();
        for columns in 1..1 << side {
            let table = quadrants.next_table(columns, &mut scratch)?;
            quadrants.tables.push(table);
        }
        Ok(quadrants)
    }

    /// A placement is its innermost row's queen and a smaller placement, which is on an earlier table.
    fn next_table(&self, columns: u32, found: &mut Placements) -> Result<PlacementTable, TryReserveError> {
        let mut starts = vec![0];
        found.clear();
        for rows in self.sets_of_size(columns.count_ones()) {
            let row = rows.trailing_zeros() as u8;
            for column in BitSet::from_bits(columns).iter() {
                let queen = Diagonals::of_quadrant_queen(self.n, column, row);
                found.extend(self.on(columns ^ 1 << column, rows ^ 1 << row), queen, |rest| rest | queen);
            }
            starts.push(found.as_slice().len() as u32);
        }
        // These are most of a worker's memory, so they take no more than they need, and may be refused.
        let mut placements = Vec::new();
        placements.try_reserve_exact(found.as_slice().len())?;
        placements.extend_from_slice(found.as_slice());
        Ok(PlacementTable { placements, starts })
    }

    /// Every set of a quadrant's lines.
    pub fn sets(&self) -> Range<u32> {
        0..1 << (self.n / 2)
    }

    pub fn sets_of_size(&self, size: u32) -> impl Iterator<Item = u32> {
        self.sets_by_size[size as usize].iter().copied()
    }

    /// The lines that are not in a set.
    pub fn others(&self, lines: u32) -> u32 {
        BitSet::below(self.n / 2).bits() ^ lines
    }

    /// The placements that use exactly these columns and as many rows.
    #[inline]
    pub fn on(&self, columns: u32, rows: u32) -> &[Diagonals] {
        let PlacementTable { placements, starts } = &self.tables[columns as usize];
        let rank = usize::from(self.ranks[rows as usize]);
        &placements[starts[rank] as usize..starts[rank + 1] as usize]
    }
}
