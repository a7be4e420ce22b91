use crate::bits::BitSet;

/// The queens on a board, as the lines and diagonals that they hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Position {
    /// Lines that have a queen.
    pub lines: BitSet,
    /// Offsets that have a queen.
    pub offsets: BitSet,
    /// Bit `line + offset` for each queen.
    rising: u64,
    /// Bit `31 - line + offset` for each queen.
    falling: u64,
    /// Whether two queens attack each other, which only methods that never refuse allow.
    pub has_clash: bool,
}

impl Position {
    #[inline]
    pub fn with_queen(self, line: u8, offset: u8) -> Self {
        Self {
            lines: self.lines.with(line),
            offsets: self.offsets.with(offset),
            rising: self.rising | 1 << (line + offset),
            falling: self.falling | 1 << (31 - line + offset),
            has_clash: self.has_clash || self.attacked(line).contains(offset),
        }
    }

    /// The offsets of an empty line that some queen attacks.
    #[inline]
    pub fn attacked(self, line: u8) -> BitSet {
        let (rising, falling) = ((self.rising >> line) as u32, (self.falling >> (31 - line)) as u32);
        self.offsets | BitSet::from_bits(rising | falling)
    }
}

/// The offsets that a queen attacks in a line at some distance from its own.
#[inline]
pub(super) fn attacked_by(offset: u8, distance: u8) -> BitSet {
    let bit = 1_u32 << offset;
    BitSet::from_bits(bit | bit << distance | bit >> distance)
}
