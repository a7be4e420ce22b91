use std::cmp::Ordering;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

/// A way down from the root: the rank chosen at each level. Paths sort in depth-first order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Path {
    length: u8,
    /// Zero past `length`, so that equal paths are equal bytes.
    ranks: [u8; Path::MOST_LEVELS],
}

impl Path {
    pub const MOST_LEVELS: usize = 32;

    pub fn push(&mut self, rank: u8) {
        self.ranks[usize::from(self.length)] = rank;
        self.length += 1;
    }

    pub fn pop(&mut self) -> Option<u8> {
        self.length = self.length.checked_sub(1)?;
        Some(std::mem::take(&mut self.ranks[usize::from(self.length)]))
    }

    pub fn child(mut self, rank: u8) -> Self {
        self.push(rank);
        self
    }

    /// The root is its own parent.
    pub fn parent(mut self) -> Self {
        self.pop();
        self
    }

    /// The path to the mirror image, among `n` choices that rise.
    pub fn mirrored(self, n: u8) -> Self {
        self.iter().map(|offset| n - 1 - offset).collect()
    }
}

impl Deref for Path {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.ranks[..usize::from(self.length)]
    }
}

impl FromIterator<u8> for Path {
    fn from_iter<I: IntoIterator<Item = u8>>(ranks: I) -> Self {
        ranks.into_iter().fold(Self::default(), Self::child)
    }
}

impl Ord for Path {
    fn cmp(&self, other: &Self) -> Ordering {
        self[..].cmp(&other[..])
    }
}

impl PartialOrd for Path {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
