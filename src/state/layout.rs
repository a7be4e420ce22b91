use crate::board::Square;
use crate::search::{MAX_N, Position, bits};
use crate::tree::Kind;

/// A board that was set up by hand. Its queens may attack each other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// In the order of their placement.
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
}

impl Layout {
    /// The empty, unblocked squares that a queen attacks.
    pub fn attacked(&self, n: u8) -> Vec<Square> {
        let squares = (0..n.into()).flat_map(|row| (0..n.into()).map(move |column| Square::new(row, column)));
        let open = squares.filter(|square| !self.queens.contains(square) && !self.blocked.contains(square));
        open.filter(|square| square.attacker(&self.queens).is_some()).collect()
    }

    /// Tells what some queens amount to among these blocks, as far as can be seen without a search.
    pub fn judge(&self, n: u8) -> impl Fn(&[Square]) -> Kind + use<> {
        let mut open = [bits::below(n); MAX_N as usize];
        for square in &self.blocked {
            open[square.row as usize] &= !(1 << square.column);
        }
        move |queens| {
            let position = queens.iter().fold(Position::default(), |so_far, queen| {
                so_far.with_queen(queen.row as u8, queen.column as u8)
            });
            let mut empty_rows = bits::each(bits::below(n) & !position.lines).peekable();
            if position.has_clash || (position.lines.count_ones() as usize) < queens.len() {
                Kind::Rejected
            } else if empty_rows.peek().is_none() {
                Kind::Solution
            } else if empty_rows.any(|row| open[usize::from(row)] & !position.attacked(row) == 0) {
                Kind::DeadEnd
            } else {
                Kind::Placed
            }
        }
    }
}
