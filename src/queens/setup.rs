use crate::bits::BitSet;
use crate::board::Square;
use crate::search::{MAX_N, Position};

/// A board that was set up by hand. Its queens may attack each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct BoardSetup {
    /// In the order of their placement.
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
}

/// What some queens amount to, as far as can be seen without a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Clash,
    Solution,
    /// Some row has no free square.
    DeadEnd,
    Open,
}

impl BoardSetup {
    /// The empty, unblocked squares that a queen attacks.
    pub fn attacked(&self, n: u8) -> Vec<Square> {
        let squares = (0..n.into()).flat_map(|row| (0..n.into()).map(move |column| Square::new(row, column)));
        let open = squares.filter(|square| !self.queens.contains(square) && !self.blocked.contains(square));
        open.filter(|square| square.attacker(&self.queens).is_some()).collect()
    }

    /// Tells the standing of any queens among these blocks.
    pub fn judge(&self, n: u8) -> impl Fn(&[Square]) -> Standing + use<> {
        let mut open = [BitSet::below(n); MAX_N as usize];
        for square in &self.blocked {
            open[square.row as usize] = open[square.row as usize].without(square.column as u8);
        }
        move |queens| {
            let position = queens.iter().fold(Position::default(), |so_far, queen| {
                so_far.with_queen(queen.row as u8, queen.column as u8)
            });
            let empty_rows = BitSet::below(n) - position.lines;
            if position.has_clash || (position.lines.len() as usize) < queens.len() {
                Standing::Clash
            } else if empty_rows.is_empty() {
                Standing::Solution
            } else if empty_rows
                .iter()
                .any(|row| (open[usize::from(row)] - position.attacked(row)).is_empty())
            {
                Standing::DeadEnd
            } else {
                Standing::Open
            }
        }
    }
}
