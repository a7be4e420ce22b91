//! Small sets, such as those of lines, offsets or choices.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of numbers below 32, one bit each. It iterates in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BitSet(u32);

impl BitSet {
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self(u32::MAX);

    /// For the counting kernels, which shift whole masks.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The numbers less than `limit`, which may be 32.
    #[inline]
    pub const fn below(limit: u8) -> Self {
        Self(((1_u64 << limit) - 1) as u32)
    }

    /// The numbers greater than `member`.
    #[inline]
    pub const fn above(member: u8) -> Self {
        Self(!Self::below(member + 1).0)
    }

    #[inline]
    #[must_use]
    pub const fn with(self, member: u8) -> Self {
        Self(self.0 | 1 << member)
    }

    #[inline]
    #[must_use]
    pub const fn without(self, member: u8) -> Self {
        Self(self.0 & !(1 << member))
    }

    #[inline]
    pub const fn contains(self, member: u8) -> bool {
        self.0 >> member & 1 == 1
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub const fn lowest(self) -> Option<u8> {
        if self.is_empty() { None } else { Some(self.0.trailing_zeros() as u8) }
    }

    #[inline]
    pub const fn highest(self) -> Option<u8> {
        if self.is_empty() { None } else { Some(self.0.ilog2() as u8) }
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let member = self.lowest()?;
            self.0 &= self.0 - 1;
            Some(member)
        })
    }
}

impl FromIterator<u8> for BitSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitAnd for BitSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for BitSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The members of the first set that the second lacks.
impl Sub for BitSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
