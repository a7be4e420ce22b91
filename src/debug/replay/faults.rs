//! Holds a trace against the rules: every safe square gets one turn, in any order, and no other gets a queen.

use serde::{Deserialize, Serialize};

use super::{Fault, FaultKind, Trace};
use crate::bits::BitSet;
use crate::search::{Event, Position};

/// The placements that may be spent on finding out whether skipped squares lead to solutions.
const BUDGET: u32 = 2_000_000;

/// Where a trace leaves its search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// It ran to its end.
    Complete,
    /// It ran through half of the first line, whose other half gives the mirror images.
    Halved,
    /// It ran to its end below one first queen.
    GivenQueen,
    /// It stops on a solution, with squares still to try.
    AtSolution,
    /// The text stops while safe squares still wait for their turn.
    Unfinished,
    /// It fills whole boards with no test on the way, so its steps cannot show whether it is right.
    Untested,
}

/// Where a trace departs from plain backtracking.
pub struct Faults {
    pub first: Option<Fault>,
    /// The first fault that forward checking would not make too.
    pub first_unforeseen: Option<Fault>,
    /// How many squares were skipped before that one, as forward checking skips them.
    pub foreseen: usize,
    /// Whether a queen is attacked or repeated, or a skipped square may lead to a solution.
    pub is_harmful: bool,
    /// The queens that are attacked or repeated.
    pub wrong_placements: usize,
    /// The first queen never moves, and nothing is amiss below it.
    pub may_be_given: bool,
    pub ending: Ending,
}

/// A node on the current path, and what has become of each offset of the line that it fills.
#[derive(Clone, Copy, Default)]
struct OpenNode {
    position: Position,
    /// The squares that need no turn, as their mirror images have one.
    excused: BitSet,
    placed: BitSet,
    rejected: BitSet,
    /// It, or a node above it, is entered for the second time.
    is_repeat: bool,
}

struct Judge<'a> {
    trace: &'a Trace,
    faults: Faults,
    budget: u32,
}

impl Trace {
    /// A square counts as skipped once its node is left.
    pub fn faults(&self) -> Faults {
        let faults = Faults {
            first: None,
            first_unforeseen: None,
            foreseen: 0,
            is_harmful: false,
            wrong_placements: 0,
            may_be_given: false,
            ending: Ending::Unfinished,
        };
        Judge { trace: self, faults, budget: BUDGET }.run()
    }

    /// How many boards the search filled, rightly or not.
    pub fn full_boards(&self) -> usize {
        (0..self.steps.len()).filter(|&index| self.fills_board(index)).count()
    }

    fn fills_board(&self, index: usize) -> bool {
        let step = self.steps[index];
        step.event == Event::Place && self.order.locate(step.square).0 + 1 == self.n
    }

    /// The steps up to the last full board, if the search does nothing after it but return.
    pub fn stop_at_full_board(&self) -> Option<usize> {
        let last = self.steps.iter().rposition(|step| step.event != Event::Backtrack)?;
        self.fills_board(last).then_some(last + 1)
    }

    /// The half of the first line that is left out, if exactly the other half has its turn.
    fn mirrored_half(&self) -> BitSet {
        let squares = self.steps.iter().map(|step| self.order.locate(step.square));
        let tried: BitSet = squares.filter(|&(line, _)| line == 0).map(|(_, offset)| offset).collect();
        let all = BitSet::below(self.n);
        let halves = [BitSet::below(self.n.div_ceil(2)), all - BitSet::below(self.n / 2)];
        if halves.contains(&tried) { all - tried } else { BitSet::EMPTY }
    }
}

impl Judge<'_> {
    fn run(mut self) -> Faults {
        let trace = self.trace;
        let stop = trace.stop_at_full_board();
        let steps = &trace.steps[..stop.unwrap_or(trace.steps.len())];
        let excused = trace.mirrored_half();
        let (mut node, mut path) = (OpenNode { excused, ..OpenNode::default() }, Vec::new());
        // Some programs test a whole line before they place a queen. Their rejections are not final.
        let mut rejections_are_final = true;
        for (index, step) in steps.iter().enumerate() {
            let (line, offset) = trace.order.locate(step.square);
            match step.event {
                Event::Place => {
                    let is_attacked = node.position.attacked(line).contains(offset);
                    let repeat = node.placed.contains(offset).then_some(FaultKind::Repeated);
                    if let Some(kind) = if is_attacked { Some(FaultKind::Attacked) } else { repeat } {
                        self.misplace(Fault { kind, square: step.square, step: index + 1 });
                    }
                    rejections_are_final &= !node.rejected.contains(offset);
                    node.placed = node.placed.with(offset);
                    path.push(node);
                    let is_repeat = node.is_repeat || repeat.is_some();
                    self.faults.wrong_placements += usize::from(is_attacked || is_repeat);
                    node = OpenNode {
                        position: node.position.with_queen(line, offset),
                        is_repeat,
                        ..OpenNode::default()
                    };
                    // Below a queen in the very middle, the second line can be halved too.
                    if line == 0 && 2 * offset + 1 == trace.n {
                        node.excused = excused;
                    }
                }
                Event::Reject => node.rejected = node.rejected.with(offset),
                _ => {
                    self.skip(node, path.len() as u8, BitSet::below(trace.n), index);
                    node = path.pop().unwrap_or_default();
                }
            }
        }
        path.push(node);
        let has_returned = path.len() == 1 && !steps.is_empty();
        let is_given = path[0].placed.len() == 1 && path[0].rejected.is_empty() && trace.n > 2;
        self.faults.may_be_given = has_returned && is_given && self.faults.first_unforeseen.is_none();

        for (line, &node) in (0..).zip(&path) {
            let passed = if rejections_are_final { node.rejected } else { BitSet::EMPTY };
            self.skip(node, line, if has_returned { BitSet::below(trace.n) } else { passed }, steps.len());
        }
        let is_over = has_returned || (0..).zip(&path).all(|(line, &node)| self.is_used_up(node, line));
        let ending = match (is_over, stop) {
            (_, Some(_)) if trace.n > 1 && (!is_over || trace.full_boards() == 1) => Ending::AtSolution,
            (true, _) if !excused.is_empty() => Ending::Halved,
            (true, _) => Ending::Complete,
            (false, _) => Ending::Unfinished,
        };
        Faults { ending, ..self.faults }
    }

    fn misplace(&mut self, fault: Fault) {
        self.faults.first.get_or_insert(fault);
        self.faults.first_unforeseen.get_or_insert(fault);
        self.faults.is_harmful = true;
    }

    /// Notes the waiting squares among `passed` as skipped. Their node is still open after `step` steps.
    fn skip(&mut self, node: OpenNode, line: u8, passed: BitSet, step: usize) {
        for offset in (self.waiting(node, line) & passed).iter() {
            if self.faults.is_harmful {
                return;
            }
            if self.faults.first.is_none() {
                self.faults.first = Some(self.skipped(line, offset, step));
            }
            let position = node.position.with_queen(line, offset);
            if (line + 1..self.trace.n).any(|later| self.safe(position, later).is_empty()) {
                self.faults.foreseen += usize::from(self.faults.first_unforeseen.is_none());
                continue;
            }
            if self.faults.first_unforeseen.is_none() {
                self.faults.first_unforeseen = Some(self.skipped(line, offset, step));
            }
            self.faults.is_harmful = self.may_be_completed(position, line + 1);
        }
    }

    fn skipped(&self, line: u8, offset: u8, step: usize) -> Fault {
        let Trace { order, steps, .. } = self.trace;
        let square = order.square(line, offset);
        let is_in_node = |&index: &usize| order.locate(steps[index].square).0 >= line;
        let rejection = (0..step).rev().take_while(is_in_node).find(|&index| steps[index].square == square);
        Fault { kind: FaultKind::Skipped, square, step: rejection.map_or(step, |index| index + 1) }
    }

    /// Whether a node has nothing left to try. A program that looks ahead leaves out hopeless squares.
    fn is_used_up(&mut self, node: OpenNode, line: u8) -> bool {
        let looks_ahead = self.faults.first.is_some();
        let waiting = self.waiting(node, line);
        waiting.iter().all(|offset| {
            looks_ahead && !self.may_be_completed(node.position.with_queen(line, offset), line + 1)
        })
    }

    /// The safe squares that have not had their turn.
    fn waiting(&self, node: OpenNode, line: u8) -> BitSet {
        if line == self.trace.n {
            return BitSet::EMPTY;
        }
        self.safe(node.position, line) - node.placed - node.excused
    }

    fn safe(&self, position: Position, line: u8) -> BitSet {
        BitSet::below(self.trace.n) - position.attacked(line)
    }

    /// `true` also once the budget has run out.
    fn may_be_completed(&mut self, position: Position, line: u8) -> bool {
        if line == self.trace.n || self.budget == 0 {
            return true;
        }
        self.budget -= 1;
        let safe = self.safe(position, line);
        safe.iter().any(|offset| self.may_be_completed(position.with_queen(line, offset), line + 1))
    }
}
