//! Stage 2: a left and a right quadrant make a half.

use std::collections::TryReserveError;

use super::buffer::Placements;
use super::diagonals::Diagonals;

pub struct Halves {
    pub found: Placements,
    left: Placements,
    right: Placements,
}

impl Halves {
    pub fn new(room: usize) -> Result<Self, TryReserveError> {
        Ok(Self {
            found: Placements::with_room_for(room)?,
            left: Placements::with_room_for(4000)?,
            right: Placements::with_room_for(4000)?,
        })
    }

    #[inline(never)]
    pub fn join(&mut self, left: &[Diagonals], right: &[Diagonals], queen: Diagonals, barred: Diagonals) {
        self.left.clear();
        self.right.clear();
        self.left.extend(queen, queen | barred, left.iter().copied());
        self.right.extend(Diagonals::default(), queen | barred, right.iter().map(|right| right.mirrored()));
        let (mut few, mut many) = (self.left.as_slice(), self.right.as_slice());
        if few.len() > many.len() {
            (few, many) = (many, few);
        }
        for &one in few {
            self.found.extend(one, one, many.iter().copied());
        }
    }
}
