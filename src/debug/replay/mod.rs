//! The search of a student's own program, as its printed trace tells it.

mod faults;
mod habits;
mod source;
mod tree;

use serde::{Deserialize, Serialize};

pub use faults::Ending;
pub use source::TraceSource;
pub use tree::TraceTree;

use crate::board::Square;
use crate::search::{Event, Order};

/// A depth-first search that fills its lines in order. Unlike a walk, it may break the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    pub n: u8,
    pub order: Order,
    /// Every lift is here, also those that the text only implies.
    pub steps: Vec<TraceStep>,
}

impl Trace {
    pub fn placements(&self) -> impl Iterator<Item = Square> {
        self.steps.iter().filter(|step| step.event == Event::Place).map(|step| step.square)
    }

    /// The queens that stand when the search first goes back.
    pub fn first_descent(&self) -> Vec<Square> {
        let descent = self.steps.iter().take_while(|step| step.event != Event::Backtrack);
        descent.filter(|step| step.event == Event::Place).map(|step| step.square).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TraceStep {
    /// `Place`, `Reject` or `Backtrack`.
    pub event: Event,
    pub square: Square,
    /// The 1-based line of the text that tells of it, or that implies it.
    pub line: u32,
}

/// The first place where a trace is no correct search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    pub square: Square,
    /// How many steps of the trace lead to the moment that shows it: up to and with the bad placement,
    /// or up to the last moment at which the skipped square could have had its turn.
    pub step: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FaultKind {
    /// A queen was put on a square that another attacks.
    Attacked,
    /// A safe square never got its turn.
    Skipped,
    /// The same node was entered again.
    Repeated,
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
