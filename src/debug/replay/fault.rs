//! Holds a trace against the rules: every safe square gets one turn, in any order, and no other gets a queen.

use serde::{Deserialize, Serialize};

use super::{Fault, FaultKind, Trace};
use crate::bits::BitSet;
use crate::search::{Event, Position};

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

/// A node on the current path, and what has become of each offset of the line that it fills.
#[derive(Clone, Copy, Default)]
struct OpenNode {
    position: Position,
    /// The squares that need no turn, as their mirror images have one.
    excused: BitSet,
    placed: BitSet,
    refused: BitSet,
}

impl OpenNode {
    /// The safe squares that have not had their turn.
    fn waiting(self, n: u8) -> BitSet {
        let Some(line) = (BitSet::below(n) - self.position.lines).lowest() else { return BitSet::EMPTY };
        BitSet::below(n) - self.position.attacked(line) - self.placed - self.excused
    }
}

impl Trace {
    /// The earliest fault, and how the search ends. A square counts as skipped once its node is left.
    pub fn judge(&self) -> (Option<Fault>, Ending) {
        let stop = self.first_solution_stop();
        let steps = &self.steps[..stop.unwrap_or(self.steps.len())];
        let excused = self.mirrored_half();
        let (mut node, mut path) = (OpenNode { excused, ..OpenNode::default() }, Vec::new());
        let mut first = None;
        // Some programs test a whole line before they place a queen. Their refusals are not final.
        let mut refusals_are_final = true;
        for (index, step) in steps.iter().enumerate() {
            let (line, offset) = self.order.locate(step.square);
            match step.event {
                Event::Place => {
                    let is_attacked = node.position.attacked(line).contains(offset);
                    let repeat = node.placed.contains(offset).then_some(FaultKind::Repeated);
                    let kind = if is_attacked { Some(FaultKind::Attacked) } else { repeat };
                    first = first.or(kind.map(|kind| Fault { kind, square: step.square, step: index + 1 }));
                    refusals_are_final &= !node.refused.contains(offset);
                    node.placed = node.placed.with(offset);
                    path.push(node);
                    node =
                        OpenNode { position: node.position.with_queen(line, offset), ..OpenNode::default() };
                    // Below a queen in the very middle, the second line can be halved too.
                    if line == 0 && 2 * offset + 1 == self.n {
                        node.excused = excused;
                    }
                }
                Event::Reject => node.refused = node.refused.with(offset),
                _ => {
                    first = first.or_else(|| self.skipped(path.len(), node.waiting(self.n), index));
                    node = path.pop().unwrap_or_default();
                }
            }
        }
        path.push(node);
        let has_returned = path.len() == 1 && !steps.is_empty();
        let waiting = |line: usize| path[line].waiting(self.n);
        let missed = |line: usize| match (has_returned, refusals_are_final) {
            (true, _) => waiting(line),
            (false, true) => waiting(line) & path[line].refused,
            (false, false) => BitSet::EMPTY,
        };
        first =
            first.or_else(|| (0..path.len()).find_map(|line| self.skipped(line, missed(line), steps.len())));
        let is_over = has_returned || (0..path.len()).all(|line| waiting(line).is_empty());
        let ending = match (is_over, stop) {
            (_, Some(_)) if self.n > 1 => Ending::FirstSolution,
            (true, _) if !excused.is_empty() => Ending::Halved,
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
    fn mirrored_half(&self) -> BitSet {
        let squares = self.steps.iter().map(|step| self.order.locate(step.square));
        let tried: BitSet = squares.filter(|&(line, _)| line == 0).map(|(_, offset)| offset).collect();
        let all = BitSet::below(self.n);
        let halves = [BitSet::below(self.n.div_ceil(2)), all - BitSet::below(self.n / 2)];
        if halves.contains(&tried) { all - tried } else { BitSet::EMPTY }
    }

    /// The first of the `missed` squares of a line, whose node is still open after `step` steps.
    fn skipped(&self, line: usize, missed: BitSet, step: usize) -> Option<Fault> {
        let square = self.order.square(line as u8, missed.lowest()?);
        let is_in_node = |&index: &usize| usize::from(self.order.locate(self.steps[index].square).0) >= line;
        let refusal =
            (0..step).rev().take_while(is_in_node).find(|&index| self.steps[index].square == square);
        Some(Fault { kind: FaultKind::Skipped, square, step: refusal.map_or(step, |index| index + 1) })
    }
}
