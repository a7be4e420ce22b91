use crate::board::Square;
use crate::queens::random::Random;
use crate::search::{MAX_N, Order};

const LINES: usize = MAX_N as usize;

/// One queen on each line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Placing {
    n: u8,
    offsets: [u8; LINES],
}

/// Why some numbers are not a board to start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    #[error("{n} queens need {n} numbers for a start board, and the link has {given}")]
    Length { n: u8, given: usize },
    #[error("Rows and columns run from 1 to {n}, and the start board has {given}")]
    OffBoard { n: u8, given: u32 },
}

/// How a board compares with those that are one move away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// Some are better: so many `moves` leave the fewest `pairs`.
    Slope { moves: usize, pairs: u16 },
    /// None is better, and some are equal.
    Plateau,
    /// All are worse.
    LocalMinimum,
}

impl Placing {
    /// From each line's offset, counted from 1.
    pub fn from_numbers(n: u8, numbers: &[u32]) -> Result<Self, StartError> {
        if numbers.len() != usize::from(n) {
            return Err(StartError::Length { n, given: numbers.len() });
        }
        (0..).zip(numbers).try_fold(Self { n, offsets: [0; LINES] }, |placing, (line, &given)| {
            let is_on_board = (1..=n.into()).contains(&given);
            is_on_board.then(|| placing.moved(line, given as u8 - 1)).ok_or(StartError::OffBoard { n, given })
        })
    }

    pub(super) fn random(n: u8, random: &mut Random) -> Self {
        (0..n).fold(Self { n, offsets: [0; LINES] }, |placing, line| {
            placing.moved(line, random.below(n.into()) as u8)
        })
    }

    pub(super) fn moved(mut self, line: u8, offset: u8) -> Self {
        self.offsets[usize::from(line)] = offset;
        self
    }

    pub fn n(&self) -> u8 {
        self.n
    }

    pub fn offset(&self, line: u8) -> u8 {
        self.offsets[usize::from(line)]
    }

    pub fn queens(&self, order: Order) -> Vec<Square> {
        (0..self.n).map(|line| order.square(line, self.offset(line))).collect()
    }

    /// For a line and an offset, how many queens of the other lines attack that square.
    pub fn attackers(&self) -> impl Fn(u8, u8) -> u16 {
        // The straight way across the lines, and the two diagonals.
        let ways = |line: u8, offset: u8| [offset, line + offset, MAX_N - line + offset].map(usize::from);
        let mut queens_on = [[0_u16; 2 * LINES]; 3];
        for line in 0..self.n {
            for (counts, way) in queens_on.iter_mut().zip(ways(line, self.offset(line))) {
                counts[way] += 1;
            }
        }
        move |line, offset| {
            let [straight, rising, falling] = ways(line, offset);
            let itself = if self.offset(line) == offset { 3 } else { 0 };
            queens_on[0][straight] + queens_on[1][rising] + queens_on[2][falling] - itself
        }
    }

    /// The pairs of queens that attack each other, whatever stands between them.
    pub fn pairs(&self) -> u16 {
        let attackers = self.attackers();
        (0..self.n).map(|line| attackers(line, self.offset(line))).sum::<u16>() / 2
    }

    /// Every move within a line, as its line and offset, with the pairs that it would leave.
    pub fn moves(&self) -> Vec<((u8, u8), u16)> {
        let (attackers, pairs) = (self.attackers(), self.pairs());
        let mut moves = Vec::with_capacity(usize::from(self.n).pow(2));
        for line in 0..self.n {
            let without_it = pairs - attackers(line, self.offset(line));
            for offset in (0..self.n).filter(|&offset| offset != self.offset(line)) {
                moves.push(((line, offset), without_it + attackers(line, offset)));
            }
        }
        moves
    }

    pub fn terrain(&self) -> Terrain {
        let (moves, now) = (self.moves(), self.pairs());
        match moves.iter().map(|&(_, pairs)| pairs).min() {
            Some(pairs) if pairs < now => {
                Terrain::Slope { moves: moves.iter().filter(|each| each.1 == pairs).count(), pairs }
            }
            Some(pairs) if pairs == now => Terrain::Plateau,
            _ => Terrain::LocalMinimum,
        }
    }
}
