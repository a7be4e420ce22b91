//! The judged boards of a text, packed.
//!
//! The page would freeze if it had to decode or filter hundreds of thousands of boards. So they travel as
//! plain bytes, already sorted by flaw, and the page unpacks only those that it shows.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{CheckedBoard, Flaw, Verdict};
use crate::board::Square;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boards {
    /// For each board, its [`BoardSummary`] and then its [`Squares`].
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
    starts: Numbers,
    /// The indices of the boards with each flaw.
    flawed: [Numbers; Flaw::ALL.len()],
}

/// A board's facts without its squares, so it is quick to unpack even with a million queens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardSummary {
    pub n: u32,
    pub line: u32,
    pub verdict: Verdict,
    pub flaw: Option<Flaw>,
    pub queen_count: u32,
    pub attack_count: u64,
    pub duplicate_of: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct Squares {
    columns: Vec<u32>,
    /// Left out if the queens stand one to a row from the top, as they nearly always do.
    rows: Option<Vec<u32>>,
    blocked: Vec<Square>,
    attacks: Vec<(Square, Square)>,
}

impl Boards {
    /// `size` is the N that the boards are expected to have.
    pub(super) fn pack(boards: &[CheckedBoard], size: u32) -> Self {
        let mut packed = Self::default();
        for (index, board) in boards.iter().enumerate() {
            let &CheckedBoard { n, line, verdict, attack_count, duplicate_of, ref queens, .. } = board;
            let (flaw, queen_count) = (board.flaw(size), queens.len() as u32);
            let rows = || queens.iter().map(|queen| queen.row);
            let summary = BoardSummary { n, line, verdict, flaw, queen_count, attack_count, duplicate_of };
            let squares = Squares {
                columns: queens.iter().map(|queen| queen.column).collect(),
                rows: rows().ne(0..queen_count).then(|| rows().collect()),
                blocked: board.blocked.clone(),
                attacks: board.attacks.clone(),
            };
            packed.starts.push(packed.bytes.len());
            packed.bytes = postcard::to_extend(&(summary, squares), packed.bytes).expect("a Vec has room");
            if let Some(flaw) = flaw {
                packed.flawed[flaw as usize].push(index);
            }
        }
        packed
    }

    pub fn len(&self) -> usize {
        self.starts.len()
    }

    pub fn summary(&self, index: usize) -> BoardSummary {
        self.unpack(index)
    }

    pub fn board(&self, index: usize) -> CheckedBoard {
        let (summary, Squares { columns, rows, blocked, attacks }) = self.unpack(index);
        let BoardSummary { n, line, verdict, attack_count, duplicate_of, .. } = summary;
        let queens = match rows {
            Some(rows) => {
                rows.into_iter().zip(columns).map(|(row, column)| Square::new(row, column)).collect()
            }
            None => (0..).zip(columns).map(|(row, column)| Square::new(row, column)).collect(),
        };
        CheckedBoard { n, queens, blocked, line, verdict, attack_count, attacks, duplicate_of }
    }

    #[cfg(any(test, fuzzing))]
    pub fn to_vec(&self) -> Vec<CheckedBoard> {
        (0..self.len()).map(|index| self.board(index)).collect()
    }

    pub fn count_with(&self, flaw: Flaw) -> usize {
        self.flawed[flaw as usize].len()
    }

    /// The index of the `nth` board with a flaw, from 0.
    pub fn nth_with(&self, flaw: Flaw, nth: usize) -> Option<usize> {
        self.flawed[flaw as usize].get(nth)
    }

    pub fn first_flawed(&self) -> Option<usize> {
        self.flawed.iter().filter_map(|indices| indices.get(0)).min()
    }

    /// How many different solutions of the expected size there are.
    pub fn solution_count(&self) -> usize {
        self.len() - self.flawed.iter().map(Numbers::len).sum::<usize>()
    }

    fn unpack<T: DeserializeOwned>(&self, index: usize) -> T {
        let start = self.starts.get(index).expect("the index is that of a board");
        postcard::from_bytes(&self.bytes[start..]).expect("the board was packed here")
    }
}

/// Numbers of four bytes each, so that any one is found without decoding the others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Numbers(#[serde(with = "serde_bytes")] Vec<u8>);

impl Numbers {
    fn push(&mut self, number: usize) {
        self.0.extend((number as u32).to_le_bytes());
    }

    fn len(&self) -> usize {
        self.0.len() / size_of::<u32>()
    }

    fn get(&self, index: usize) -> Option<usize> {
        self.0.as_chunks().0.get(index).map(|&bytes| u32::from_le_bytes(bytes) as usize)
    }
}
