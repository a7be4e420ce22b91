//! A list of placements that grows without a branch.

use super::diagonals::Diagonals;

#[derive(Default)]
pub struct Placements {
    /// Those from `length` on are scratch space.
    slots: Vec<Diagonals>,
    length: usize,
}

impl Placements {
    pub fn clear(&mut self) {
        self.length = 0;
    }

    pub fn as_slice(&self) -> &[Diagonals] {
        &self.slots[..self.length]
    }

    /// Appends the union of `base` with each of `others` that avoids `taken`.
    #[inline]
    pub fn extend(&mut self, base: Diagonals, taken: Diagonals, others: impl ExactSizeIterator<Item = Diagonals>) {
        if self.slots.len() < self.length + others.len() {
            self.grow(others.len());
        }
        let (slots, mut length) = (&mut self.slots[..], self.length);
        for other in others {
            // No processor could predict the test, so write in any case and keep only what passes.
            slots[length] = base | other;
            length += usize::from(other.avoids(taken));
        }
        self.length = length;
    }

    #[cold]
    fn grow(&mut self, more: usize) {
        self.slots.resize(2 * (self.length + more), Diagonals::NONE);
    }
}
