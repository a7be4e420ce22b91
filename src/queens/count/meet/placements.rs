//! A list of placements that grows without a branch.

use super::diagonals::Diagonals;

/// A processor may hold a load back until it knows where all earlier stores go. Where that depends on the
/// data, it pays to read this many items before writing any.
pub const BATCH: usize = 4;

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

    /// Appends `made(other)` for each of `others` that avoids `taken`.
    #[inline]
    pub fn extend(&mut self, others: &[Diagonals], taken: Diagonals, made: impl Fn(Diagonals) -> Diagonals) {
        if self.slots.len() < self.length + others.len() {
            self.grow(others.len());
        }
        let (slots, mut length) = (&mut self.slots[..], self.length);
        // No processor could predict the test, so write in any case and keep only what passes.
        let mut offer = |other: Diagonals| {
            slots[length] = made(other);
            length += usize::from(other.avoids(taken));
        };
        let (batches, rest) = others.as_chunks::<BATCH>();
        for &batch in batches {
            batch.into_iter().for_each(&mut offer);
        }
        rest.iter().copied().for_each(offer);
        self.length = length;
    }

    #[cold]
    fn grow(&mut self, more: usize) {
        self.slots.resize(2 * (self.length + more), Diagonals::NONE);
    }
}
