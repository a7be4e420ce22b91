use super::Square;

/// One of the eight ways to lay a board back on itself: a flip from left to right or none, and then some
/// quarter turns clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symmetry {
    pub is_flipped: bool,
    pub turns: u8,
}

impl Symmetry {
    /// All eight, starting with the one that changes nothing.
    pub fn all() -> [Self; 8] {
        std::array::from_fn(|index| Self { is_flipped: index >= 4, turns: index as u8 % 4 })
    }

    /// This, and then a quarter turn.
    pub fn turned(self) -> Self {
        Self { turns: (self.turns + 1) % 4, ..self }
    }

    /// This, and then a flip. In a mirror, the turns so far go the other way.
    pub fn flipped(self) -> Self {
        Self { is_flipped: !self.is_flipped, turns: (4 - self.turns) % 4 }
    }

    /// Where a square of an `n` by `n` board goes.
    pub fn apply(self, n: u32, Square { row, column }: Square) -> Square {
        let last = n - 1;
        let column = if self.is_flipped { last - column } else { column };
        match self.turns {
            0 => Square::new(row, column),
            1 => Square::new(column, last - row),
            2 => Square::new(last - row, last - column),
            _ => Square::new(last - column, row),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_or_a_flip_acts_on_the_board_as_it_lies() {
        let square = Square::new(0, 1);
        for symmetry in Symmetry::all() {
            let Square { row, column } = symmetry.apply(8, square);
            assert_eq!(symmetry.turned().apply(8, square), Square::new(column, 7 - row));
            assert_eq!(symmetry.flipped().apply(8, square), Square::new(row, 7 - column));
        }
    }
}
