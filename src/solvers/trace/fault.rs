//! Holds a trace against the rules: every safe square gets one turn, in any order, and no other gets a queen.

use serde::{Deserialize, Serialize};

use super::{Fault, FaultKind, Trace};
use crate::search::Event;

/// Where a trace leaves its search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// It ran to its end.
    Complete,
    /// It ran through half of the first line, whose other half gives the mirror images.
    Halved,
    FirstSolution,
    /// The text stops while safe squares still wait for their turn.
    Unfinished,
}

/// A node on the current path. Each mask has a bit for each square of the line that it fills.
#[derive(Clone, Copy, Default)]
struct Node {
    columns: u32,
    rising: u32,
    falling: u32,
    /// The squares that need no turn, as their mirror images have one.
    excused: u32,
    placed: u32,
    refused: u32,
}

impl Node {
    fn attacked(self) -> u32 {
        self.columns | self.rising | self.falling
    }

    fn child(self, bit: u32) -> Self {
        let (rising, falling) = ((self.rising | bit) >> 1, (self.falling | bit) << 1);
        Self { columns: self.columns | bit, rising, falling, ..Self::default() }
    }

    fn waiting(self, n: u8) -> u32 {
        first_squares(n) & !(self.attacked() | self.placed | self.excused)
    }
}

fn first_squares(count: u8) -> u32 {
    ((1_u64 << count) - 1) as u32
}

impl Trace {
    /// The earliest fault, and how the search ends. A square counts as skipped once its node is left.
    pub fn judge(&self) -> (Option<Fault>, Ending) {
        let stop = self.first_solution_stop();
        let steps = &self.steps[..stop.unwrap_or(self.steps.len())];
        let excused = self.mirrored_half();
        let (mut node, mut path) = (Node { excused, ..Node::default() }, Vec::new());
        let mut first = None;
        // A program that tests a whole line before it places anything has refused nothing by that.
        let mut refusals_are_final = true;
        for (index, step) in steps.iter().enumerate() {
            let (line, offset) = self.order.locate(step.square);
            let bit = 1 << offset;
            match step.event {
                Event::Place => {
                    let kind = (node.attacked() & bit != 0)
                        .then_some(FaultKind::Attacked)
                        .or((node.placed & bit != 0).then_some(FaultKind::Repeated));
                    first = first.or(kind.map(|kind| Fault { kind, square: step.square, step: index + 1 }));
                    refusals_are_final &= node.refused & bit == 0;
                    node.placed |= bit;
                    path.push(node);
                    node = node.child(bit);
                    // Below a queen in the very middle, the second line can be halved too.
                    if line == 0 && 2 * offset + 1 == self.n {
                        node.excused = excused;
                    }
                }
                Event::Reject => node.refused |= bit,
                _ => {
                    first = first.or_else(|| self.skipped(path.len(), node.waiting(self.n), index));
                    node = path.pop().unwrap_or_default();
                }
            }
        }
        path.push(node);
        let has_returned = path.len() == 1 && !steps.is_empty();
        let waiting = |line: usize| if line < self.n.into() { path[line].waiting(self.n) } else { 0 };
        let missed = |line: usize| match (has_returned, refusals_are_final) {
            (true, _) => waiting(line),
            (false, true) => waiting(line) & path[line].refused,
            (false, false) => 0,
        };
        first =
            first.or_else(|| (0..path.len()).find_map(|line| self.skipped(line, missed(line), steps.len())));
        let is_over = has_returned || (0..path.len()).all(|line| waiting(line) == 0);
        let ending = match (is_over, stop) {
            (_, Some(_)) if self.n > 1 => Ending::FirstSolution,
            (true, _) if excused != 0 => Ending::Halved,
            (true, _) => Ending::Complete,
            (false, _) => Ending::Unfinished,
        };
        (first, ending)
    }

    /// How many boards the search filled, rightly or not.
    pub fn full_boards(&self) -> usize {
        (0..self.steps.len()).filter(|&index| self.fills_board(index)).count()
    }

    fn fills_board(&self, index: usize) -> bool {
        let step = self.steps[index];
        step.event == Event::Place && self.order.locate(step.square).0 + 1 == self.n
    }

    /// The steps up to the first full board, if the search does nothing after it but return.
    fn first_solution_stop(&self) -> Option<usize> {
        let stop = (0..self.steps.len()).find(|&index| self.fills_board(index))? + 1;
        self.steps[stop..].iter().all(|step| step.event == Event::Backtrack).then_some(stop)
    }

    /// The half of the first line that is left out, if exactly the other half has its turn.
    fn mirrored_half(&self) -> u32 {
        let squares = self.steps.iter().map(|step| self.order.locate(step.square));
        let tried = squares.filter(|&(line, _)| line == 0).fold(0, |mask, (_, offset)| mask | 1 << offset);
        let near = first_squares(self.n.div_ceil(2));
        if tried == near || tried == near << (self.n / 2) { first_squares(self.n) & !tried } else { 0 }
    }

    /// The first of the `missed` squares of a line, whose node is still open after `step` steps.
    fn skipped(&self, line: usize, missed: u32, step: usize) -> Option<Fault> {
        if missed == 0 || line == usize::from(self.n) {
            return None;
        }
        let square = self.order.square(line as u8, missed.trailing_zeros() as u8);
        let is_in_node = |&index: &usize| usize::from(self.order.locate(self.steps[index].square).0) >= line;
        let refusal =
            (0..step).rev().take_while(is_in_node).find(|&index| self.steps[index].square == square);
        Some(Fault { kind: FaultKind::Skipped, square, step: refusal.map_or(step, |index| index + 1) })
    }
}

impl FaultKind {
    /// Its name in the script interface.
    pub fn word(self) -> &'static str {
        match self {
            Self::Attacked => "attacked",
            Self::Skipped => "skipped",
            Self::Repeated => "repeated",
        }
    }
}
