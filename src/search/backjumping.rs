//! Backjumping tries and refuses as backtracking does, but leaves a line early when its queen is not to blame.
//!
//! Where that happens depends on all that was found below, so the search is run once and noted for each node.
//! With its candidates cut short there, the tree is then walked and counted like any other.

use super::position::attacked_by;
use super::{Node, Retreat, Space};
use crate::bits::BitSet;
use crate::search::MAX_N;
use std::ops::Range;

/// One record for each node, the root's first. A node's children lie together.
#[derive(Clone, Debug)]
pub struct Jumps(Vec<JumpRecord>);

#[derive(Clone, Copy, Debug, Default)]
struct JumpRecord {
    first_child: u32,
    passed_over: BitSet,
    blamed: BitSet,
    tries: u8,
    placements: u8,
    is_solution: bool,
}

impl Jumps {
    /// `space` has no jumps yet, and so is that of backtracking.
    pub fn of(space: &Space) -> Self {
        let mut jumps = Self(vec![JumpRecord::default()]);
        let mut queens =
            space.problem.pinned.iter().map(|&queen| space.problem.order.locate(queen)).collect();
        jumps.search(space, &space.root, 0, &mut queens);
        jumps
    }

    /// Fills in the record at `slot`, and returns its blame.
    fn search(&mut self, space: &Space, node: &Node, slot: usize, queens: &mut Vec<(u8, u8)>) -> BitSet {
        let (newest, first_child) = (queens.len() as u8, self.0.len());
        let everyone = BitSet::below(newest);
        let Some(line) = node.line else {
            self.0[slot] = JumpRecord { blamed: everyone, is_solution: true, ..JumpRecord::default() };
            return everyone;
        };
        let mut record = JumpRecord { first_child: first_child as u32, ..JumpRecord::default() };
        self.0.resize(first_child + node.accepted.len() as usize, JumpRecord::default());
        let (ranking, attackers) = (space.ranking(node), first_attackers(queens, line));
        for rank in node.candidates.iter() {
            let offset = ranking[usize::from(rank)];
            record.tries += 1;
            if let Some(attacker) = attackers[usize::from(offset)] {
                record.blamed = record.blamed.with(attacker);
                continue;
            }
            queens.push((line, offset));
            let child = space.child_at(node, rank, offset);
            let below = self.search(space, &child, first_child + usize::from(record.placements), queens);
            queens.pop();
            record.placements += 1;
            if !below.contains(newest) {
                (record.blamed, record.passed_over) = (below, node.candidates & BitSet::above(rank));
                break;
            }
            // Gaschnig's method jumps only from a line where no queen could be placed.
            let is_conflict_directed = space.method.retreat == Retreat::ByConflicts;
            record.blamed =
                record.blamed | if is_conflict_directed { below.without(newest) } else { everyone };
        }
        self.0[slot] = record;
        record.blamed
    }

    pub fn tries(&self, record: u32) -> u8 {
        self.0[record as usize].tries
    }

    pub fn is_solution(&self, record: u32) -> bool {
        self.0[record as usize].is_solution
    }

    /// The records of the queens that are placed directly below a node.
    pub fn children(&self, record: u32) -> Range<u32> {
        let JumpRecord { first_child, placements, .. } = self.0[record as usize];
        first_child..first_child + u32::from(placements)
    }

    /// The record of `parent`'s child at `rank`.
    pub fn child(&self, parent: &Node, rank: u8) -> u32 {
        self.0[parent.record as usize].first_child + (parent.accepted & BitSet::below(rank)).len()
    }

    /// Takes from a node of backtracking what a jump passes over.
    pub fn cut_short(&self, node: Node, record: u32) -> Node {
        let passed_over = self.0[record as usize].passed_over;
        Node {
            candidates: node.candidates - passed_over,
            accepted: node.accepted - passed_over,
            passed_over,
            record,
            ..node
        }
    }

    /// The queens that a node blames when it is left, by their places from the first pinned one.
    /// The search goes on at the newest of them.
    pub fn blame(&self, node: &Node) -> BitSet {
        self.0[node.record as usize].blamed
    }
}

/// For each offset of `line`, the first of the queens that attacks it. Each queen is a line and an offset.
fn first_attackers(queens: &[(u8, u8)], line: u8) -> [Option<u8>; MAX_N as usize] {
    let mut attackers = [None; _];
    for (place, &(own_line, offset)) in queens.iter().enumerate().rev() {
        for attacked in attacked_by(offset, own_line.abs_diff(line)).iter() {
            attackers[usize::from(attacked)] = Some(place as u8);
        }
    }
    attackers
}
