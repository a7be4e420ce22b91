//! Stage 2: a left and a right quadrant that share no row and no diagonal make a half.

use super::buckets::Buckets;
use super::diagonals::Diagonals;
use super::placements::Placements;

#[derive(Default)]
pub struct Halves {
    found: Placements,
    left: Placements,
    right: Placements,
}

impl Halves {
    /// Adds the halves that have one placement from each side, and `queen`, and keep off `barred`.
    #[inline(never)]
    pub fn join(&mut self, [left, right]: [&[Diagonals]; 2], queen: Diagonals, barred: Diagonals) {
        self.left.clear();
        self.right.clear();
        self.left.extend(queen, queen | barred, left.iter().copied());
        self.right.extend(Diagonals::NONE, queen | barred, right.iter().map(|right| right.mirrored()));
        // The end of the inner loop is mispredicted, so it should come seldom.
        let (mut few, mut many) = (self.left.as_slice(), self.right.as_slice());
        if few.len() > many.len() {
            (few, many) = (many, few);
        }
        for &one in few {
            self.found.extend(one, one, many.iter().copied());
        }
    }

    /// Hands over all that were added.
    pub fn sort_into(&mut self, buckets: &mut Buckets) {
        buckets.fill(self.found.as_slice());
        self.found.clear();
    }
}
