//! Eight 16-bit sets at a time, and how to drop some of them without a branch.
#![expect(clippy::inline_always, reason = "a build for size would otherwise call these from the inner loop")]

use wide::bytemuck::cast;
use wide::{u8x16, u16x8};

pub const LANES: usize = 8;

/// For each choice of lanes, the byte shuffle that moves them to the front in order.
static TO_FRONT: [[u8; 2 * LANES]; 1 << LANES] = {
    let mut table = [[0; 2 * LANES]; 1 << LANES];
    let mut choice = 0;
    while choice < table.len() {
        let (mut lane, mut kept) = (0, 0);
        while lane < LANES {
            if choice >> lane & 1 == 1 {
                table[choice][2 * kept] = 2 * lane as u8;
                table[choice][2 * kept + 1] = 2 * lane as u8 + 1;
                kept += 1;
            }
            lane += 1;
        }
        choice += 1;
    }
    table
};

/// A choice of lanes.
#[derive(Clone, Copy)]
pub struct LaneSelection(u8);

impl LaneSelection {
    /// The lanes whose sets are not empty.
    #[inline(always)]
    pub fn occupied(sets: u16x8) -> Self {
        Self(sets.simd_ne(u16x8::ZERO).to_bitmask() as u8)
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The chosen lanes of `sets`, followed by lanes of no meaning.
    #[inline(always)]
    pub fn pack(self, sets: u16x8) -> [u16; LANES] {
        cast(cast::<_, u8x16>(sets).shuffle_zeroing(u8x16::from_array(TO_FRONT[usize::from(self.0)])))
    }
}
