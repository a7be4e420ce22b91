//! Stage 2: a left and a right quadrant that share no row and no diagonal make a half.

use super::buckets::Buckets;
use super::diagonals::Diagonals;
use super::placements::Placements;

#[derive(Default)]
pub struct Halves {
    found: Placements,
    lefts: Placements,
    rights: Placements,
}

impl Halves {
    /// Puts placements on the right for the next [`Self::join`]: those that suit `queen`, together with it,
    /// and keep off `barred`.
    #[inline]
    pub fn offer(&mut self, rights: &[Diagonals], queen: Diagonals, barred: Diagonals) {
        self.rights.extend(rights, (queen | barred).mirrored(), |right| right.mirrored() | queen);
    }

    /// Makes every half of one of `lefts` that keeps off `barred`, and one of the placements on offer.
    #[inline(never)]
    pub fn join<'a>(&'a mut self, mut lefts: &'a [Diagonals], barred: Diagonals) {
        if barred != Diagonals::NONE {
            self.lefts.clear();
            self.lefts.extend(lefts, barred, |left| left);
            lefts = self.lefts.as_slice();
        }
        // The longer list goes in the inner loop, as each exit from that loop is a mispredicted branch.
        let rights = self.rights.as_slice();
        let (few, many) = if lefts.len() < rights.len() { (lefts, rights) } else { (rights, lefts) };
        for &one in few {
            self.found.extend(many, one, |other| one | other);
        }
        self.rights.clear();
    }

    /// Hands over all that were made.
    pub fn sort_into(&mut self, buckets: &mut Buckets) {
        buckets.fill(self.found.as_slice());
        self.found.clear();
    }
}
