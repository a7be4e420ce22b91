//! A moment of any search as plain data, which is all that the board and the sentence know.

use std::sync::Arc;

use super::blame::Blame;
use super::local::LocalMoment;

use crate::board::Square;
use crate::search::{Event, Node, Refusal, SafetyTest, Space, Tally, Walk};

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    /// The board and the rules that the search goes by.
    pub space: Arc<Space>,
    pub event: Event,
    pub square: Option<Square>,
    /// Pinned ones first, then in the order of their placement. They may attack each other.
    pub queens: Vec<Square>,
    /// Why `square` was refused, or in a trace why it should have been.
    pub refusal: Option<Refusal>,
    pub tally: Option<Tally>,
    pub is_solution: bool,
    pub is_done: bool,
    /// The comparison on show between this step and the next.
    pub safety_test: Option<SafetyTest>,
    /// What only backjumping has.
    pub blame: Option<Blame>,
    /// What only a local search has.
    pub local: Option<LocalMoment>,
    /// What only the trace of a student's program has.
    pub trace: Option<TraceMoment>,
}

/// What a step of a trace has beyond a step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TraceMoment {
    /// The line of the text that tells of the step; `None` at the start.
    pub line: Option<u32>,
    pub is_repeat: bool,
    /// A safe square that the program skipped. This step is the last at which it could have been tried.
    pub skipped: Option<Square>,
}

impl Snapshot {
    pub fn of_walk(walk: &Walk) -> Self {
        let step = walk.step();
        let queens = walk.queens();
        let refused = step.square.filter(|_| step.event == Event::Reject);
        Self {
            space: walk.space().clone(),
            event: step.event,
            square: step.square,
            refusal: refused.and_then(|square| walk.space().refusal(&queens, square)),
            queens,
            tally: walk.tally(),
            is_solution: step.is_solution,
            is_done: walk.is_done(),
            safety_test: None,
            blame: Blame::at(walk.space(), &walk.moment()),
            local: None,
            trace: None,
        }
    }

    /// The node of the queens that stand.
    pub fn node(&self) -> Node {
        self.space.node(self.space.position(&self.queens))
    }

    /// The node among whose candidates this step's square is, or at the start the root.
    pub fn chooser(&self) -> Node {
        let earlier = &self.queens[..self.queens.len() - usize::from(self.event == Event::Place)];
        let is_root = earlier.len() == self.space.problem.pinned.len();
        if is_root { self.space.root } else { self.space.node(self.space.position(earlier)) }
    }
}
