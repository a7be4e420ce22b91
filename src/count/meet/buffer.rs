//! Memory that is taken once and exactly, because a wasm memory never shrinks.

use std::collections::TryReserveError;

use super::diagonals::Diagonals;

pub fn zeroed<T: Clone + Default>(length: usize) -> Result<Vec<T>, TryReserveError> {
    let mut items = Vec::new();
    items.try_reserve_exact(length)?;
    items.resize(length, T::default());
    Ok(items)
}

/// A list of placements that grows without a branch.
pub struct Placements {
    slots: Vec<Diagonals>,
    length: usize,
}

impl Placements {
    pub fn with_room_for(placements: usize) -> Result<Self, TryReserveError> {
        Ok(Self { slots: zeroed(placements + 1)?, length: 0 })
    }

    pub fn clear(&mut self) {
        self.length = 0;
    }

    pub fn as_slice(&self) -> &[Diagonals] {
        &self.slots[..self.length]
    }

    /// Appends the union of `base` with each of `others` that avoids `taken`.
    #[inline]
    pub fn extend(&mut self, base: Diagonals, taken: Diagonals, others: impl Iterator<Item = Diagonals>) {
        let (slots, mut length) = (&mut self.slots[..], self.length);
        for other in others {
            // No processor could predict the test, so write in any case and keep only what passes.
            slots[length] = base | other;
            length += usize::from(other.avoids(taken));
        }
        self.length = length;
    }
}
