//! A trace as a tree, with what is wrong at each node.

use std::sync::Arc;

use super::{Fault, FaultKind, Trace};
use crate::bits::BitSet;
use crate::board::Square;
use crate::queens::recording::{Recording, tally_of};
use crate::queens::snapshot::{Snapshot, TraceMoment};
use crate::queens::tree::{label_of, square_of};
use crate::search::{Event, Problem, Refusal, Space};
use crate::tree::{History, Label};

#[derive(Debug)]
pub struct TraceTree {
    /// The correct search of the same board.
    pub space: Arc<Space>,
    pub fault: Option<Fault>,
    pub history: History,
    /// One for each node of the history.
    pub wrongs: Vec<Wrongs>,
    /// The text's line for each step after the start.
    lines: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Wrongs {
    /// Whether two of its queens attack each other.
    pub has_clash: bool,
    /// Whether its parent has had a queen on the same square before.
    pub is_repeat: bool,
}

impl TraceTree {
    pub fn new(trace: &Trace, fault: Option<Fault>) -> Self {
        let space = Space::of_valid(&Problem { order: trace.order, ..Problem::new(trace.n) });
        let (mut history, mut wrongs) = (History::default(), vec![Wrongs::default()]);
        // For each queen that stands, the position with it, and the offsets placed below it.
        let mut standing = vec![(space.root.position, BitSet::default())];
        for step in &trace.steps {
            if step.event == Event::Backtrack {
                history.leave();
                standing.pop();
                continue;
            }
            let ((line, offset), depth) = (trace.order.locate(step.square), standing.len());
            let (position, used) = &mut standing[depth - 1];
            let (position, is_placed) = (position.with_queen(line, offset), step.event == Event::Place);
            wrongs.push(Wrongs {
                has_clash: position.has_clash,
                is_repeat: is_placed && used.contains(offset),
            });
            if is_placed {
                history.keep(label_of(step.square).0, depth == usize::from(trace.n) && !position.has_clash);
                *used = used.with(offset);
                standing.push((position, BitSet::default()));
            } else {
                history.reject(label_of(step.square).0);
            }
        }
        Self { space, fault, history, wrongs, lines: trace.steps.iter().map(|step| step.line).collect() }
    }

    /// The root has none.
    pub fn square(&self, node: usize) -> Option<Square> {
        (node > 0).then(|| square_of(Label(self.history.nodes[node].label)))
    }

    /// The last step that the text tells of up to and with `line`.
    pub fn step_at_line(&self, line: u32) -> usize {
        self.lines.partition_point(|&told| told <= line)
    }

    pub fn line_of(&self, step: usize) -> Option<u32> {
        step.checked_sub(1).map(|index| self.lines[index])
    }
}

impl Recording for TraceTree {
    fn history(&self) -> Option<&History> {
        Some(&self.history)
    }

    fn snapshot(&self, step: usize) -> Option<Snapshot> {
        let history = &self.history;
        let (event, node) = (Event::from(history.turn(step)), history.node_of(step));
        let queens: Vec<Square> =
            history.labels(history.standing(step)).into_iter().map(Label).map(square_of).collect();
        let earlier = &queens[..queens.len() - usize::from(event == Event::Place)];
        let attacker =
            self.square(node).filter(|_| event != Event::Backtrack).and_then(|tried| tried.attacker(earlier));
        let skip = self.fault.filter(|fault| (fault.kind, fault.step) == (FaultKind::Skipped, step));
        Some(Snapshot {
            space: self.space.clone(),
            event,
            square: self.square(node),
            refusal: attacker.map(|(queen, attack)| Refusal::Attacked(queen, attack)),
            queens,
            tally: Some(tally_of(history, step)),
            is_solution: event == Event::Place && history.is_solution(node),
            is_done: step == self.last_step(),
            safety_test: None,
            blame: None,
            local: None,
            trace: Some(TraceMoment {
                line: self.line_of(step),
                is_repeat: event == Event::Place && self.wrongs[node].is_repeat,
                skipped: skip.map(|fault| fault.square),
            }),
        })
    }
}
