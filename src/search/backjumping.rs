//! Backjumping tries and refuses as backtracking does, but leaves a line early when its queen is not to blame.
//!
//! Where that happens depends on all that was found below, so the search is run once and noted for each node.
//! With its candidates cut short there, the tree is then walked and counted like any other.

use super::{Node, Retreat, Space};
use crate::bits::BitSet;
use crate::board::Square;

/// One record for each node, the root's first. A node's children lie together.
#[derive(Clone, Debug)]
pub struct Jumps(Vec<JumpRecord>);

#[derive(Clone, Copy, Debug, Default)]
struct JumpRecord {
    first_child: u32,
    passed_over: BitSet,
    blamed: BitSet,
}

impl Jumps {
    /// `space` has no jumps yet, and so is that of backtracking.
    pub fn of(space: &Space) -> Self {
        let mut jumps = Self(vec![JumpRecord::default()]);
        jumps.search(space, &space.root, 0, &mut space.problem.pinned.clone());
        jumps
    }

    /// Fills in the record at `slot`, and returns its blame.
    fn search(&mut self, space: &Space, node: &Node, slot: usize, queens: &mut Vec<Square>) -> BitSet {
        let (newest, mut next_slot) = (queens.len() as u8, self.0.len());
        let everyone = BitSet::below(newest);
        let blamed = if node.line.is_none() { everyone } else { BitSet::EMPTY };
        let mut record = JumpRecord { first_child: next_slot as u32, passed_over: BitSet::EMPTY, blamed };
        self.0.resize(next_slot + node.accepted.len() as usize, JumpRecord::default());
        for rank in node.candidates.iter() {
            let square = space.square(node, rank);
            if let Some(attacker) = queens.iter().position(|&queen| square.attack(queen).is_some()) {
                record.blamed = record.blamed.with(attacker as u8);
                continue;
            }
            queens.push(square);
            let below = self.search(space, &space.child(node, rank), next_slot, queens);
            queens.pop();
            next_slot += 1;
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
