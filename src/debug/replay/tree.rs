//! A trace as a tree, in which any step and any branch is found without replaying.

use std::sync::Arc;

use super::{Fault, FaultKind, Trace};
use crate::bits::BitSet;
use crate::board::Square;
use crate::queens::snapshot::{Recording, Snapshot, TraceMoment};
use crate::search::{Event, Problem, Refusal, Space, StepUnit, Tally};

#[derive(Debug)]
pub struct TraceTree {
    /// The correct search of the same board.
    pub space: Arc<Space>,
    pub fault: Option<Fault>,
    /// The root, then one node for each try, in the order of the trace.
    pub nodes: Vec<TraceNode>,
    /// The text's line for each step after the start.
    lines: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TraceNode {
    pub square: Option<Square>,
    pub parent: usize,
    /// The index that follows its descendants.
    pub end: usize,
    /// The steps of its try and of its lifting.
    pub tried: usize,
    pub lifted: Option<usize>,
    pub is_placed: bool,
    /// Whether two of its queens attack each other.
    pub has_clash: bool,
    /// Whether its parent has had a queen on the same square before.
    pub is_repeat: bool,
    /// The counts up to and with its try.
    pub placements: u32,
    pub solutions: u32,
}

impl TraceTree {
    pub fn new(trace: &Trace, fault: Option<Fault>) -> Self {
        let problem = Problem { order: trace.order, ..Problem::new(trace.n) };
        let space = Space::of_valid(&problem);
        let mut nodes = vec![TraceNode { is_placed: true, ..TraceNode::default() }];
        // Each queen that stands: her node, the position with her, and the offsets placed below her.
        let mut standing = vec![(0, space.root.position, BitSet::default())];
        for (step, told) in (1..).zip(&trace.steps) {
            let (index, depth) = (nodes.len(), standing.len());
            let (parent, position, used) = &mut standing[depth - 1];
            if told.event == Event::Backtrack {
                (nodes[*parent].lifted, nodes[*parent].end) = (Some(step), index);
                standing.pop();
                continue;
            }
            let (line, offset) = trace.order.locate(told.square);
            let (position, is_placed) = (position.with_queen(line, offset), told.event == Event::Place);
            let is_solution = is_placed && depth == usize::from(trace.n) && !position.has_clash;
            nodes.push(TraceNode {
                square: Some(told.square),
                parent: *parent,
                end: index + 1,
                tried: step,
                lifted: None,
                is_placed,
                has_clash: position.has_clash,
                is_repeat: is_placed && used.contains(offset),
                placements: nodes[index - 1].placements + u32::from(is_placed),
                solutions: nodes[index - 1].solutions + u32::from(is_solution),
            });
            if is_placed {
                *used = used.with(offset);
                standing.push((index, position, BitSet::default()));
            }
        }
        for (index, ..) in standing {
            nodes[index].end = nodes.len();
        }
        Self { space, fault, nodes, lines: trace.steps.iter().map(|step| step.line).collect() }
    }

    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let within = move |index: usize| (index < self.nodes[parent].end).then_some(index);
        std::iter::successors(within(parent + 1), move |&child| within(self.nodes[child].end))
    }

    /// A node and those above it, without the root.
    pub fn upward(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| Some(self.nodes[node].parent)).take_while(|&node| node > 0)
    }

    /// The last node that has been tried by `step`.
    pub fn newest(&self, step: usize) -> usize {
        self.nodes.partition_point(|node| node.tried <= step) - 1
    }

    /// The node that `step` tries or lifts.
    pub fn node_of(&self, step: usize) -> usize {
        let newest = self.newest(step);
        self.upward(newest).find(|&node| self.nodes[node].lifted == Some(step)).unwrap_or(newest)
    }

    /// The node of the queens that stand after `step`.
    pub fn standing(&self, step: usize) -> usize {
        let node = self.node_of(step);
        if self.event(step) == Event::Place { node } else { self.nodes[node].parent }
    }

    /// The last step that the text tells of up to and with `line`.
    pub fn step_at_line(&self, line: u32) -> usize {
        self.lines.partition_point(|&told| told <= line)
    }

    pub fn line_of(&self, step: usize) -> Option<u32> {
        step.checked_sub(1).map(|index| self.lines[index])
    }

    fn event(&self, step: usize) -> Event {
        match self.nodes[self.newest(step)] {
            _ if step == 0 => Event::Start,
            TraceNode { tried, .. } if tried < step => Event::Backtrack,
            TraceNode { is_placed: true, .. } => Event::Place,
            _ => Event::Reject,
        }
    }

    pub fn is_solution(&self, node: usize) -> bool {
        node > 0 && self.nodes[node].solutions > self.nodes[node - 1].solutions
    }

    pub fn is_dead_end(&self, node: usize) -> bool {
        let own = &self.nodes[node];
        own.lifted.is_some()
            && !self.is_solution(node)
            && self.nodes[own.end - 1].placements == own.placements
    }
}

impl Recording for TraceTree {
    fn last_step(&self) -> usize {
        self.lines.len()
    }

    fn snapshot(&self, step: usize) -> Snapshot {
        let (event, node, tries) = (self.event(step), self.nodes[self.node_of(step)], self.newest(step));
        let mut queens: Vec<Square> =
            self.upward(self.standing(step)).filter_map(|node| self.nodes[node].square).collect();
        queens.reverse();
        let earlier = &queens[..queens.len() - usize::from(event == Event::Place)];
        let attacker =
            node.square.filter(|_| event != Event::Backtrack).and_then(|tried| tried.attacker(earlier));
        let skip = self.fault.filter(|fault| (fault.kind, fault.step) == (FaultKind::Skipped, step));
        Snapshot {
            space: self.space.clone(),
            event,
            square: node.square,
            refusal: attacker.map(|(queen, attack)| Refusal::Attacked(queen, attack)),
            queens,
            tally: Some(Tally {
                tries: tries as u64,
                placements: self.nodes[tries].placements.into(),
                backtracks: (step - tries) as u64,
                solutions: self.nodes[tries].solutions.into(),
            }),
            is_solution: event == Event::Place && self.is_solution(tries),
            is_done: step == self.last_step(),
            safety_test: None,
            blame: None,
            local: None,
            trace: Some(TraceMoment {
                line: self.line_of(step),
                is_repeat: event == Event::Place && node.is_repeat,
                skipped: skip.map(|fault| fault.square),
            }),
        }
    }

    fn is_stop(&self, step: usize, unit: StepUnit) -> bool {
        let is_placement = || self.event(step) == Event::Place;
        match unit {
            StepUnit::Step => true,
            StepUnit::Try => self.event(step) != Event::Backtrack,
            StepUnit::Placement => is_placement(),
            StepUnit::DeadEnd => is_placement() && self.is_dead_end(self.newest(step)),
            StepUnit::Solution => is_placement() && self.is_solution(self.newest(step)),
        }
    }

    fn branch_end(&self, step: usize) -> usize {
        self.nodes[self.standing(step)].lifted.unwrap_or(self.last_step())
    }

    fn parent_placement(&self, step: usize) -> usize {
        self.nodes[self.nodes[self.node_of(step)].parent].tried
    }
}
