//! Puts printed moves on a board, with the removals between the placements.

use super::runs::PrintedMove;
use super::verbs::Verb;
use crate::board::Square;
use crate::debug::check::ReadError;
use crate::debug::replay::{Trace, TraceStep};
use crate::search::{Event, Order};

/// Builds the trace. Lifts are worked out from the placements; a printed lift only gives its line number.
pub struct Builder {
    trace: Trace,
    bases: [i32; 2],
    /// Offsets count from the far edge, as the ranks of a chessboard do.
    is_flipped: bool,
    /// Placements after the search has left the tree. See [`Self::has_lost_a_queen`].
    strays: Vec<Square>,
    /// As printed.
    standing: Vec<[i32; 2]>,
    /// The lifts that were printed since the last step.
    lifts: Vec<PrintedMove>,
    /// A try whose outcome the next move tells.
    tried: Option<([i32; 2], u32)>,
}

impl Builder {
    pub fn new(n: u8, order: Order, bases: [i32; 2], is_flipped: bool) -> Self {
        let trace = Trace { n, order, steps: Vec::new() };
        Self {
            trace,
            bases,
            is_flipped,
            strays: Vec::new(),
            standing: Vec::new(),
            lifts: Vec::new(),
            tried: None,
        }
    }

    pub fn take(&mut self, step @ PrintedMove { verb, square, line }: PrintedMove) -> Result<(), ReadError> {
        let is_outcome = verb != Verb::Lift && self.tried.map(|(square, _)| square) == square;
        if let Some((square, line)) = self.tried.take().filter(|_| !is_outcome) {
            self.push(Event::Reject, square, line);
        }
        let Some(square) = square.filter(|_| verb != Verb::Lift) else {
            self.lifts.push(step);
            return Ok(());
        };
        // A refusal of a standing queen's square is ignored: it names the attacker, or a queen that led nowhere.
        if verb == Verb::Refuse && self.standing.contains(&square) {
            return Ok(());
        }
        let depth = self.depth(square, line);
        if verb == Verb::Place && self.strays.is_empty() && self.has_lost_a_queen(square) {
            self.lift_to(0, line);
        } else if self.strays.is_empty() {
            self.put(verb, square, depth?, line);
            return Ok(());
        }
        self.strays
            .extend((verb == Verb::Place && self.is_on_board(square).is_ok()).then(|| self.square(square)));
        Ok(())
    }

    /// Whether the square is attacked only by queens that the text has removed, though it goes on below them.
    fn has_lost_a_queen(&self, square: [i32; 2]) -> bool {
        let above = || self.standing.iter().filter(|queen| queen[0] < square[0]);
        let is_removed = |queen: &[i32; 2]| self.lifts.iter().any(|lift| lift.square == Some(*queen));
        let attacks =
            |queen: &&[i32; 2]| [0, square[0].abs_diff(queen[0])].contains(&square[1].abs_diff(queen[1]));
        self.is_on_board(square).is_ok()
            && above().any(|queen| attacks(&queen))
            && above().filter(attacks).all(is_removed)
    }

    fn put(&mut self, verb: Verb, square: [i32; 2], depth: usize, line: u32) {
        self.lift_to(depth, line);
        match verb {
            Verb::Place => {
                self.standing.push(square);
                self.push(Event::Place, square, line);
            }
            Verb::Refuse => self.push(Event::Reject, square, line),
            _ => self.tried = Some((square, line)),
        }
    }

    fn is_on_board(&self, square: [i32; 2]) -> Result<(), String> {
        let n = self.trace.n;
        let is_outside = |&at: &usize| !(self.bases[at]..self.bases[at] + i32::from(n)).contains(&square[at]);
        (0..2).find(is_outside).map_or(Ok(()), |at| {
            Err(format!(
                "{} lies outside the {n}×{n} board that is counted from {}",
                square[at], self.bases[at]
            ))
        })
    }

    fn depth(&self, square: [i32; 2], line: u32) -> Result<usize, ReadError> {
        self.is_on_board(square).map_err(|cause| ReadError::at(line, cause))?;
        let (noun, depth) = (self.trace.order.line_noun(), (square[0] - self.bases[0]) as usize);
        if depth > self.standing.len() {
            let empty = self.standing.len() as i32 + self.bases[0];
            let cause = format!("this is in {noun} {}, but no queen was placed in {noun} {empty}", square[0]);
            return Err(ReadError::at(line, cause));
        }
        Ok(depth)
    }

    fn lift_to(&mut self, depth: usize, line: u32) {
        let mut lifts = std::mem::take(&mut self.lifts).into_iter();
        while let Some(queen) = (self.standing.len() > depth).then(|| self.standing.pop()).flatten() {
            let printed = lifts.find(|lift| lift.square.is_none_or(|square| square == queen));
            self.push(Event::Backtrack, queen, printed.map_or(line, |lift| lift.line));
        }
    }

    /// After the last placement, only the text can tell how far the search went back.
    pub fn finish(mut self, summary: Option<u32>) -> (Trace, Vec<Square>) {
        if let Some((square, line)) = self.tried.take() {
            let queens: Vec<_> = self.standing.iter().map(|&queen| self.square(queen)).collect();
            // The text may be cut off between the try of a safe square and its placement.
            if summary.is_some() || self.square(square).attacker(&queens).is_some() {
                self.push(Event::Reject, square, line);
            } else if self.standing.is_empty() {
                // The last lift is dropped, because an empty board would look like a finished search.
                self.trace.steps.pop();
            }
        }
        let is_lifted = |queen: &[i32; 2]| self.lifts.iter().any(|lift| lift.square == Some(*queen));
        let named = self.standing.iter().rev().take_while(|queen| is_lifted(queen)).count();
        let is_full = self.standing.len() == usize::from(self.trace.n);
        match summary {
            Some(line) if !is_full || self.trace.full_boards() > 1 => self.lift_to(0, line),
            _ => self.lift_to(self.standing.len() - named, self.lifts.last().map_or(1, |lift| lift.line)),
        }
        (self.trace, self.strays)
    }

    fn square(&self, [depth, offset]: [i32; 2]) -> Square {
        let offset = (offset - self.bases[1]) as u8;
        self.trace.order.square(
            (depth - self.bases[0]) as u8,
            if self.is_flipped { self.trace.n - 1 - offset } else { offset },
        )
    }

    fn push(&mut self, event: Event, square: [i32; 2], line: u32) {
        self.trace.steps.push(TraceStep { event, square: self.square(square), line });
    }
}
