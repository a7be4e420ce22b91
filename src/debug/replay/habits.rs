//! Ways to search that put queens on attacked squares and are still right.

use super::{Trace, TraceStep};
use crate::bits::BitSet;
use crate::search::{Event, Position};

/// The root or a placed queen, with what was placed below it.
#[derive(Clone, Copy, Default)]
struct Expansion {
    position: Position,
    /// The line that it fills.
    line: u8,
    /// The offsets of the queens so far.
    taken: BitSet,
    is_attacked: bool,
    children: BitSet,
    is_left: bool,
}

impl Trace {
    fn expansions(&self) -> Vec<Expansion> {
        let (mut all, mut open) = (vec![Expansion::default()], vec![0]);
        for step in &self.steps {
            let (line, offset) = self.order.locate(step.square);
            let parent = &mut all[open[open.len() - 1]];
            if step.event == Event::Place {
                parent.children = parent.children.with(offset);
                let child = Expansion {
                    position: parent.position.with_queen(line, offset),
                    line: line + 1,
                    taken: parent.taken.with(offset),
                    is_attacked: parent.position.attacked(line).contains(offset),
                    ..Expansion::default()
                };
                open.push(all.len());
                all.push(child);
            } else if step.event == Event::Backtrack {
                parent.is_left = true;
                open.pop();
            }
        }
        all.retain(|node| node.line < self.n);
        all
    }

    /// Whether the placements look like tries: attacked squares all get a queen, and the search seldom goes on
    /// from them. A square in a taken column may be left out, as many programs test that first.
    pub fn places_every_try(&self) -> bool {
        let nodes = self.expansions();
        let attacked = || nodes.iter().filter(|node| node.is_attacked);
        let dropped = attacked().filter(|node| node.children.is_empty()).count();
        let unprinted = |node: &Expansion| {
            let last = node.children.iter().last().unwrap_or(0);
            let passed = if node.is_left && !node.children.is_empty() {
                BitSet::below(self.n)
            } else {
                BitSet::below(last) - BitSet::below(node.children.lowest().unwrap_or(0))
            };
            ((passed & node.position.attacked(node.line)) - node.taken - node.children).len() as usize
        };
        dropped > 1
            && 2 * dropped > attacked().count()
            && 4 * nodes.iter().map(unprinted).sum::<usize>() <= dropped
    }

    /// Whether it is brute force or a search of permutations, which tests only whole boards.
    pub fn is_untested(&self) -> bool {
        let nodes = self.expansions();
        let tries_all = |node: &Expansion| (BitSet::below(self.n) - node.taken - node.children).is_empty();
        nodes.iter().any(|node| node.is_attacked)
            && nodes.iter().filter(|node| node.is_left).all(tries_all)
            && self.full_boards() > 1
    }

    /// The search of a program that writes a square first and tests it after. A queen counts as placed only if
    /// the search goes on from it, or if it completes a solution. `None` if that changes nothing before the
    /// last line, where a wrong queen is likelier to be a wrong solution.
    pub fn as_tries(&self) -> Option<Self> {
        let mut steps: Vec<TraceStep> = Vec::with_capacity(self.steps.len());
        let (mut standing, mut differs) = (vec![Position::default()], false);
        let mut told = self.steps.iter().peekable();
        while let Some(&step) = told.next() {
            let ((line, offset), position) = (self.order.locate(step.square), standing[standing.len() - 1]);
            let mut event = step.event;
            if event == Event::Place {
                let (is_attacked, is_last) = (position.attacked(line).contains(offset), line + 1 == self.n);
                let is_dropped = match told.peek() {
                    Some(next) => next.event == Event::Backtrack && (is_attacked || !is_last),
                    None => is_attacked,
                };
                if is_dropped {
                    (event, differs) = (Event::Reject, differs || (is_attacked && !is_last));
                    told.next();
                } else {
                    standing.push(position.with_queen(line, offset));
                }
            } else if event == Event::Backtrack {
                standing.pop();
            }
            steps.push(TraceStep { event, ..step });
        }
        differs.then_some(Self { steps, ..*self })
    }

    /// Removes the queens that still stand, for a search that is known to be over.
    pub fn wind_up(&mut self) {
        let mut standing = Vec::new();
        for step in &self.steps {
            match step.event {
                Event::Place => standing.push(step.square),
                Event::Backtrack => drop(standing.pop()),
                _ => {}
            }
        }
        let line = self.steps.last().map_or(1, |step| step.line);
        let removals =
            standing.into_iter().rev().map(|square| TraceStep { event: Event::Backtrack, square, line });
        self.steps.extend(removals);
    }
}
