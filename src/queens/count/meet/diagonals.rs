//! The diagonals that some queens of the top half occupy, as the bits of one word.
//!
//! A diagonal is named by where it crosses the midline: so many columns from the centre, counted in the
//! direction in which it runs down. Those that run down to the right take the low 32 bits, and those that
//! run down to the left the high 32, so a mirror swaps the two. Each direction has:
//!
//! | bits | crossings | |
//! | --- | --- | --- |
//! | 0 to 2 | −1, 0, 1 | the core: the longest diagonals, on which most queens clash |
//! | 4 to 11 | 2, 3, … | a fan |
//! | 20 to 27 | −2, −3, … | a fan |
//! | the rest | ⌊N/2⌋, … | these leave the board before they reach the bottom half |
//!
//! The six bits of the cores decide most clashes. A board larger than 21 would need wider fans.

use std::ops::BitOr;

use wide::bytemuck::cast;

/// How many different cores there are.
pub const CORES: usize = 1 << 6;

/// Where the diagonals that never reach the bottom half are kept.
const SPARE_BITS: [u8; 11] = [3, 12, 13, 14, 15, 16, 17, 18, 19, 28, 29];

/// One of a half's four fans. From the top, its bits say which of the four, then its diagonals, then four
/// zeros. That makes it, as it stands, the byte offset of its entry in the sieve's table.
pub type Fan = u16;
pub type Fans = [Fan; 4];

pub fn diagonals_of(fan: Fan) -> u8 {
    (fan >> 4) as u8
}

/// How many diagonals a fan has.
pub fn fan_width(n: u8) -> u8 {
    (n / 2).saturating_sub(2)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Diagonals(u64);

impl Diagonals {
    pub const NONE: Self = Self(0);

    /// Of a queen in the top left quadrant, whose lines are numbered outward from the centre.
    pub fn of_quadrant_queen(n: u8, column: u8, row: u8) -> Self {
        let (column, row) = (column as i8, row as i8);
        Self::crossing_at(n, row - column, row + column + 1 + n as i8 % 2)
    }

    /// Of a queen in the middle column of an odd board.
    pub fn of_middle_column_queen(n: u8, row: u8) -> Self {
        Self::crossing_at(n, row as i8 + 1, row as i8 + 1)
    }

    /// Of a queen in the middle row of an odd board, `distance` columns right of the centre.
    pub fn of_middle_row_queen(n: u8, distance: u8) -> Self {
        Self::crossing_at(n, distance as i8, -(distance as i8))
    }

    fn crossing_at(n: u8, rightward: i8, leftward: i8) -> Self {
        let edge = n as i8 / 2;
        let bit = |crossing: i8| match crossing {
            _ if crossing <= -edge => 0, // It never was in the top half.
            _ if crossing >= edge => 1 << SPARE_BITS[(crossing - edge) as usize],
            -1..=1 => 1 << (1 + crossing),
            2.. => 1 << (4 + crossing - 2),
            ..=-2 => 1 << (20 - crossing - 2),
        };
        Self(bit(rightward) | bit(leftward) << 32)
    }

    /// Left and right swapped.
    pub fn mirrored(self) -> Self {
        Self(self.0.rotate_left(32))
    }

    pub fn avoids(self, other: Self) -> bool {
        self.0 & other.0 == 0
    }

    pub fn core(self) -> usize {
        (self.0 & 0o07 | self.0 >> 29 & 0o70) as usize
    }

    pub fn fans(self) -> Fans {
        cast(self.0 & 0x0ff0_0ff0_0ff0_0ff0 | 0x3000_2000_1000_0000)
    }
}

impl BitOr for Diagonals {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The same diagonals as the other half names them: it sees the board upside down.
pub fn facing_core(core: usize) -> u8 {
    (core as u8).reverse_bits() >> 2
}

/// Which fan of the other half has the same diagonals, in the same order.
pub fn facing_fan(fan: usize) -> usize {
    3 - fan
}
