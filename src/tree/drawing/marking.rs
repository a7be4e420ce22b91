//! Judges each node by the choices that the student has kept above it, so that a slip is paid for once.

use super::{Drawing, DrawnNode, MOST_NODES, Rules};
use crate::bits::BitSet;
use crate::tree::Path;

/// Caps the score. A slip that hides a whole branch costs only one mark, so a tiny drawing could earn nearly all.
const MOST_MARKS_PER_RIGHT_STROKE: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grade {
    pub earned: u32,
    /// One for each node of the model below its root, and one for each solution.
    pub possible: u32,
    pub slips: Vec<Slip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The node that is wrong, extra or missing.
    pub path: Path,
    pub kind: SlipKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlipKind {
    WronglyKept,
    WronglyCrossed,
    WrongCulprit,
    /// It was drawn after a sibling that comes later.
    OutOfOrder,
    NotASolution,
    UnmarkedSolution,
    /// The method never tries this choice here.
    Extra,
    /// The first node after the solution at which the search stops.
    PastTheEnd,
    Missing,
    /// The drawing stops before this node, with so many marks still to earn.
    Unfinished(u32),
}

impl Grade {
    /// Whether the score was capped because too little is drawn, and so is less than full marks minus the slips.
    pub fn is_capped(&self) -> bool {
        self.earned + self.slips.iter().map(|slip| slip.kind.cost()).sum::<u32>() < self.possible
    }
}

impl SlipKind {
    pub fn cost(self) -> u32 {
        if let Self::Unfinished(left) = self { left } else { 1 }
    }

    /// Whether the node is one that the drawing lacks.
    pub fn is_absent(self) -> bool {
        matches!(self, Self::Missing | Self::Unfinished(_))
    }
}

struct Grader<'a, R: Rules> {
    drawing: &'a Drawing<R>,
    shows_rejected: bool,
    slips: Vec<Slip>,
    right: u32,
    /// Whether the drawing has come to a solution at which the search stops, and whether it says so.
    has_arrived: bool,
    has_stopped: bool,
    /// The first node that was never reached, and the marks from there on.
    left: Option<(Path, u32)>,
}

impl<R: Rules> Drawing<R> {
    pub fn mark(&self, shows_rejected: bool) -> Grade {
        let new_grader = || Grader {
            drawing: self,
            shows_rejected,
            slips: Vec::new(),
            right: 0,
            has_arrived: false,
            has_stopped: false,
            left: None,
        };
        let mut possible = 0;
        new_grader().count_marks(&self.rules.root(), &mut possible);
        let mut grader = new_grader();
        grader.visit(0, true);
        let Grader { mut slips, right, left, .. } = grader;
        slips.extend(left.map(|(path, left)| Slip { path, kind: SlipKind::Unfinished(left) }));
        let lost = slips.iter().map(|slip| slip.kind.cost()).sum();
        let earned = possible.saturating_sub(lost).min(MOST_MARKS_PER_RIGHT_STROKE * right);
        Grade { earned, possible, slips }
    }
}

impl<R: Rules> Grader<'_, R> {
    fn stops_at_first(&self) -> bool {
        self.drawing.rules.stops_at_first_solution()
    }

    fn slip(&mut self, path: Path, kind: SlipKind) {
        self.slips.push(Slip { path, kind });
    }

    /// Judges what is drawn at and below a kept node. `is_real` says that the true tree has that node too.
    fn visit(&mut self, index: usize, is_real: bool) {
        let nodes = self.drawing.nodes();
        let node = &nodes[index];
        self.judge_solution(node, is_real);
        let below = (index + 1..nodes.len()).take_while(|&other| nodes[other].path.len() > node.path.len());
        let mut absent =
            if is_real { node.choices.to_draw(self.shows_rejected) - node.drawn } else { BitSet::EMPTY };
        let mut previous = None;
        for child in below.filter(|&other| nodes[other].parent == Some(index)) {
            let path = nodes[child].path;
            let choice = path[node.path.len()];
            if nodes[child].is_crossed && node.choices.closed.contains(choice) {
                continue;
            }
            if self.has_stopped {
                if self.slips.last().is_none_or(|slip| slip.kind != SlipKind::PastTheEnd) {
                    self.slip(path, SlipKind::PastTheEnd);
                }
                return;
            }
            self.miss(node, absent & BitSet::below(choice));
            absent = absent - BitSet::below(choice);
            let is_late = previous.replace(choice).is_some_and(|previous| previous > choice);
            match self.fault(node, &nodes[child], choice).or(is_late.then_some(SlipKind::OutOfOrder)) {
                Some(kind) => self.slip(path, kind),
                None => {
                    self.right +=
                        u32::from(is_real && node.choices.to_draw(self.shows_rejected).contains(choice));
                }
            }
            if !nodes[child].is_crossed {
                self.visit(child, is_real && node.choices.accepted.contains(choice));
            }
        }
        if self.drawing.current().path.starts_with(&node.path) {
            self.leave_undone(node, absent);
        } else {
            self.miss(node, absent);
        }
    }

    fn fault(&self, parent: &DrawnNode<R::Node>, child: &DrawnNode<R::Node>, choice: u8) -> Option<SlipKind> {
        let is_tried = parent.choices.tried.contains(choice);
        match (child.is_crossed, parent.choices.accepted.contains(choice)) {
            (false, true) => None,
            (true, true) => Some(SlipKind::WronglyCrossed),
            (false, false) if is_tried => Some(SlipKind::WronglyKept),
            // A correct cross is no slip, even in a style that does not ask for crosses.
            (true, false) if !self.shows_rejected => None,
            (_, false) if !is_tried => Some(SlipKind::Extra),
            _ => (!self.drawing.blames_rightly(&child.path, child.culprit)).then_some(SlipKind::WrongCulprit),
        }
    }

    fn judge_solution(&mut self, node: &DrawnNode<R::Node>, is_real: bool) {
        let is_solution = is_real && node.choices.is_solution;
        match (node.is_marked_solution, is_solution) {
            (true, true) => self.right += 1,
            (false, true) => self.slip(node.path, SlipKind::UnmarkedSolution),
            // A node of the last level below a wrong node follows from that slip.
            (true, false) if is_real || !node.choices.possible.is_empty() => {
                self.slip(node.path, SlipKind::NotASolution)
            }
            _ => {}
        }
        if self.stops_at_first() && node.choices.possible.is_empty() {
            self.has_arrived |= is_solution || node.is_marked_solution;
            self.has_stopped |= node.is_marked_solution && (is_solution || !is_real);
        }
    }

    fn miss(&mut self, node: &DrawnNode<R::Node>, children: BitSet) {
        if !self.has_arrived {
            children.iter().for_each(|choice| self.slip(node.path.child(choice), SlipKind::Missing));
        }
    }

    fn leave_undone(&mut self, node: &DrawnNode<R::Node>, children: BitSet) {
        if let Some(first) = children.lowest().filter(|_| !self.has_arrived) {
            let (path, mut marks) = self.left.unwrap_or((node.path.child(first), 0));
            self.count_branches(&node.rule, children, &mut marks);
            self.left = Some((path, marks));
        }
    }

    /// Adds the marks that the true tree has at and below a node.
    fn count_marks(&mut self, rule: &R::Node, marks: &mut u32) {
        let choices = self.drawing.rules.choices(rule);
        *marks += u32::from(choices.is_solution);
        self.has_arrived |= self.stops_at_first() && choices.is_solution;
        self.count_branches(rule, choices.to_draw(self.shows_rejected), marks);
    }

    fn count_branches(&mut self, rule: &R::Node, children: BitSet, marks: &mut u32) {
        for choice in children.iter() {
            // A search that is far too large to draw is not counted to its end.
            if self.has_arrived || *marks as usize > 2 * MOST_NODES {
                return;
            }
            *marks += 1;
            if self.drawing.rules.choices(rule).accepted.contains(choice) {
                self.count_marks(&self.drawing.rules.child(rule, choice), marks);
            }
        }
    }
}
