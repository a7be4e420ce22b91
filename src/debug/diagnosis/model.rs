//! A backtracking program with one defect in it.
//!
//! It fills lines, which are rows or columns. A set of squares in one line is a bit mask of their offsets.

use std::ops::ControlFlow;

use crate::bits::BitSet;

/// A way for a queen to attack a later line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ray {
    Straight,
    /// From top left to bottom right.
    Falling,
    /// From bottom left to top right.
    Rising,
}

pub const DIAGONALS: &[Ray] = &[Ray::Falling, Ray::Rising];

impl Ray {
    pub const ALL: [Self; 3] = [Self::Straight, Self::Falling, Self::Rising];

    /// The squares that `queens` attack in the line `distance` further on, or back if it is negative.
    fn cast(self, queens: u32, distance: i32) -> u32 {
        let shift = match self {
            Self::Straight => 0,
            Self::Falling => distance,
            Self::Rising => -distance,
        };
        if shift < 0 { queens >> -shift } else { queens << shift }
    }
}

/// The squares that a loop towards the edge of the board leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    FirstLine,
    /// The first or the last square of each line.
    Side,
    Both,
}

/// The lines of a grid that a safety test looks at. It only matters if old queens stay there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sweep {
    Earlier,
    /// It starts at the square itself.
    UpToOwn,
    All,
}

impl Sweep {
    pub const ALL: [Self; 3] = [Self::Earlier, Self::UpToOwn, Self::All];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defect {
    /// The safety test lacks this ray.
    Untested(Ray),
    /// The safety test passes over the line just before, for these rays.
    NeighbourUntested(&'static [Ray]),
    /// For these rays, the safety test looks only at the line just before.
    OnlyNeighbourTested(&'static [Ray]),
    /// The safety test's loop along these rays stops before an edge of the board.
    EdgeUntested(&'static [Ray], Edge),
    FirstSquareUntried,
    LastSquareUntried,
    LastLineUnfilled,
    /// The flags for these rays stay set when a queen is lifted.
    MarksKept(&'static [Ray]),
    /// A removed queen stays in the grid that the safety test reads.
    QueensKept {
        straight: Sweep,
        diagonal: Sweep,
    },
    /// Removing one queen makes the program forget all of them, for these rays.
    LiftClears(&'static [Ray]),
    /// A placement marks the squares that it attacks, and a removal unmarks them, though others attack them too.
    LiftClearsSharedMarks,
    ReturnAfterChild,
    ReturnAfterTry,
    /// The first queen stops short of the middle square of an odd line.
    MiddleUntried,
    /// `is_safe(col, row)`.
    SwappedInTest,
    /// `board[col][row] = 1`.
    SwappedInPlacement,
    /// `board[col][row] = 0`.
    SwappedInLift,
}

impl Defect {
    /// A kept queen, under a test that looks only at earlier lines.
    pub const QUEENS_KEPT: Self = Self::QueensKept { straight: Sweep::Earlier, diagonal: Sweep::Earlier };

    /// The gaps in a safety test, which let attacked queens through.
    pub fn gaps() -> Vec<Self> {
        const SHORT_LOOPS: [&[Ray]; 4] = [&Ray::ALL, DIAGONALS, &[Ray::Falling], &[Ray::Rising]];
        let mut gaps = Ray::ALL.map(Self::Untested).to_vec();
        for rays in [&Ray::ALL, DIAGONALS, &[Ray::Straight]] {
            gaps.extend([Self::NeighbourUntested(rays), Self::OnlyNeighbourTested(rays)]);
        }
        for edge in [Edge::FirstLine, Edge::Side, Edge::Both] {
            gaps.extend(SHORT_LOOPS.map(|rays| Self::EdgeUntested(rays, edge)));
        }
        gaps.push(Self::EdgeUntested(&[Ray::Straight], Edge::FirstLine));
        gaps
    }
}

pub struct ProgramModel {
    n: usize,
    defect: Option<Defect>,
    /// The offset of each queen that stands.
    path: Vec<u8>,
    /// The queens of each line, as the program believes them to be.
    grid: Vec<u32>,
    /// Each line's squares that ever had a queen.
    used: Vec<u32>,
    /// How many lines from the first had their queens when one was last removed.
    lines_at_lift: usize,
    /// Each line's squares that the program has marked as attacked.
    marks: Vec<u32>,
}

impl ProgramModel {
    pub fn new(n: u8, defect: Option<Defect>) -> Self {
        let n = n.into();
        Self {
            n,
            defect,
            path: Vec::new(),
            grid: vec![0; n],
            used: vec![0; n],
            lines_at_lift: 0,
            marks: vec![0; n],
        }
    }

    /// The line to fill next.
    pub fn line(&self) -> usize {
        self.path.len()
    }

    pub fn grid(&self) -> &[u32] {
        &self.grid
    }

    pub fn used(&self) -> &[u32] {
        &self.used
    }

    pub fn is_full(&self) -> bool {
        self.line() + usize::from(self.defect == Some(Defect::LastLineUnfilled)) >= self.n
    }

    pub fn place(&mut self, offset: u8) {
        let line = self.line();
        self.path.push(offset);
        self.used[line] |= 1 << offset;
        self.mark(line, offset, |marks, attacked| marks | attacked);
        match self.defect {
            Some(Defect::SwappedInPlacement) => self.grid[usize::from(offset)] |= 1 << line,
            _ => self.grid[line] |= 1 << offset,
        }
    }

    pub fn lift(&mut self) {
        let Some(offset) = self.path.pop() else { return };
        let line = self.line();
        self.lines_at_lift = line;
        self.mark(line, offset, |marks, attacked| marks & !attacked);
        match self.defect {
            Some(Defect::QueensKept { .. }) => {}
            Some(Defect::SwappedInPlacement | Defect::SwappedInLift) => {
                self.grid[usize::from(offset)] &= !(1 << line)
            }
            _ => self.grid[line] &= !(1 << offset),
        }
    }

    fn mark(&mut self, line: usize, offset: u8, change: fn(u32, u32) -> u32) {
        if self.defect == Some(Defect::LiftClearsSharedMarks) {
            for (distance, marks) in (1..).zip(&mut self.marks[line + 1..]) {
                *marks =
                    Ray::ALL.iter().fold(*marks, |marks, ray| change(marks, ray.cast(1 << offset, distance)));
            }
        }
    }

    /// The squares of the next line that the loop comes to, once those in `placed` have had a queen.
    pub fn reached(&self, placed: u32) -> u32 {
        let all = BitSet::below(self.n as u8).bits();
        match self.defect {
            _ if self.is_full() => 0,
            Some(Defect::FirstSquareUntried) => all & !1,
            Some(Defect::LastSquareUntried) => all >> 1,
            Some(Defect::ReturnAfterChild) if placed != 0 => 0,
            Some(Defect::ReturnAfterTry) => 1,
            Some(Defect::MiddleUntried) if self.line() == 0 && self.n % 2 == 1 => all >> self.n.div_ceil(2),
            _ => all,
        }
    }

    /// The squares of the next line that may get a queen, besides those in `placed`.
    pub fn accepted(&self, placed: u32) -> u32 {
        match self.reached(placed) & !placed {
            0 => 0,
            left => left & !self.refused(),
        }
    }

    /// Those of them that every program with this defect accepts.
    pub fn surely_accepted(&self, placed: u32) -> u32 {
        // Past the main diagonal, a swapped test reads unfilled lines, which may hold anything.
        let unsure = if self.defect == Some(Defect::SwappedInTest) { !1 << self.line().min(31) } else { 0 };
        self.accepted(placed) & !unsure
    }

    fn refused(&self) -> u32 {
        let line = self.line();
        match self.defect {
            Some(Defect::SwappedInTest) => (0..self.n)
                .fold(0, |refused, offset| refused | (self.seen_attacks(offset) >> line & 1) << offset),
            Some(Defect::MarksKept(rays)) => {
                let marks = (0..).zip(&self.used).flat_map(|(other, &queens)| {
                    rays.iter().map(move |ray| ray.cast(queens, line as i32 - other))
                });
                marks.fold(self.seen_attacks(line), |refused, mark| refused | mark)
            }
            Some(Defect::LiftClearsSharedMarks) => self.marks[line],
            _ => self.seen_attacks(line),
        }
    }

    /// The squares of a line that the safety test finds attacked.
    fn seen_attacks(&self, line: usize) -> u32 {
        let is_kept = matches!(self.defect, Some(Defect::QueensKept { .. }));
        let mut attacked = 0;
        for other in 0..if is_kept { self.n } else { line } {
            for ray in Ray::ALL {
                attacked |= ray.cast(self.seen_queens(ray, other, line), line as i32 - other as i32);
            }
        }
        attacked
    }

    /// The queens of line `other` that the safety test of `line` sees along a ray.
    fn seen_queens(&self, ray: Ray, other: usize, line: usize) -> u32 {
        let queens = self.grid[other];
        let is_overlooked = match self.defect {
            Some(Defect::Untested(untested)) => ray == untested,
            Some(Defect::NeighbourUntested(rays)) => other + 1 == line && rays.contains(&ray),
            Some(Defect::OnlyNeighbourTested(rays)) => other + 1 != line && rays.contains(&ray),
            Some(Defect::EdgeUntested(rays, edge)) if rays.contains(&ray) => {
                let side = match ray {
                    _ if edge == Edge::FirstLine => 0,
                    Ray::Straight => 0,
                    Ray::Falling => 1,
                    Ray::Rising => 1 << (self.n - 1),
                };
                return if other == 0 && edge != Edge::Side { 0 } else { queens & !side };
            }
            Some(Defect::LiftClears(rays)) => other < self.lines_at_lift && rays.contains(&ray),
            Some(Defect::QueensKept { straight, diagonal }) => {
                match if ray == Ray::Straight { straight } else { diagonal } {
                    Sweep::Earlier => other >= line,
                    Sweep::UpToOwn => other > line,
                    Sweep::All => false,
                }
            }
            _ => false,
        };
        if is_overlooked { 0 } else { queens }
    }

    /// Searches in rising order and reports each full board, until told to stop or `budget` placements are made.
    pub fn run(
        &mut self,
        budget: &mut u32,
        report: &mut impl FnMut(&Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.is_full() {
            return report(self);
        }
        let mut placed = 0;
        while let left @ 1.. = self.accepted(placed) {
            if *budget == 0 {
                return ControlFlow::Break(());
            }
            *budget -= 1;
            let offset = left.trailing_zeros();
            placed |= 1 << offset;
            self.place(offset as u8);
            self.run(budget, report)?;
            self.lift();
        }
        ControlFlow::Continue(())
    }
}
