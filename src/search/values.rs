//! The order of values: from a line's offsets to their ranks, and back.

use std::sync::Arc;

use super::{MAX_N, Node, Position, Problem, Retreat, Space, Values};
use crate::bits::BitSet;
use crate::tree::Path;

/// A line's offsets, in the order in which they are tried. Past N, each number stands for itself.
type Ranking = [u8; MAX_N as usize];

const RISING: Ranking = {
    let (mut ranking, mut offset) = ([0; _], 0);
    while offset < MAX_N {
        ranking[offset as usize] = offset;
        offset += 1;
    }
    ranking
};

impl Space {
    /// The free squares that a queen here would leave in the other empty lines.
    pub fn room_left(&self, position: Position, line: u8, offset: u8) -> u32 {
        let after = position.with_queen(line, offset);
        self.empty_lines(after).iter().map(|other| self.free(after, other).len()).sum()
    }

    /// The offset of one of `node`'s candidates.
    #[inline]
    pub fn offset(&self, node: &Node, rank: u8) -> u8 {
        if self.is_rising() { rank } else { self.ranking(node)[usize::from(rank)] }
    }

    /// The path with the offset at each level in place of its rank, as links name it.
    pub fn path_by_offsets(&self, ranks: &Path) -> Path {
        let mut node = self.root;
        let offset = |&rank: &u8| {
            let offset = self.offset(&node, rank);
            node = self.child_if_any(&node, rank);
            offset
        };
        ranks.iter().map(offset).collect()
    }

    /// The reverse. It also takes a path that leaves the tree.
    pub fn path_by_ranks(&self, offsets: &Path) -> Path {
        let mut node = self.root;
        let rank = |&offset: &u8| {
            let rank = (0..)
                .zip(self.ranking(&node))
                .find(|&(_, each)| each == offset)
                .map_or(offset, |(rank, _)| rank);
            node = self.child_if_any(&node, rank);
            rank
        };
        offsets.iter().map(rank).collect()
    }

    /// Whether values do not rise, but each branch has the size that it has with rising values. Never so
    /// under backjumping, where the order of values changes what is skipped.
    pub fn has_rising_twin(&self) -> bool {
        !self.is_rising() && self.method.retreat == Retreat::OneLevel
    }

    /// The same tree with rising values, which is quicker to count.
    pub fn rising_twin(&self) -> Option<Arc<Self>> {
        self.has_rising_twin()
            .then(|| Self::of_valid(&Problem { values: Values::Rising, ..self.problem.clone() }))
    }

    /// That tree, and `node` as it is there.
    pub fn in_rising_order(&self, node: &Node) -> Option<(Arc<Self>, Node)> {
        let rising = self.rising_twin()?;
        let ranking = self.ranking(node);
        let offsets = |ranks: BitSet| ranks.iter().map(|rank| ranking[usize::from(rank)]).collect();
        Some((
            rising,
            Node { candidates: offsets(node.candidates), accepted: offsets(node.accepted), ..*node },
        ))
    }

    /// Turns the offsets that a method has put in a node into ranks.
    #[inline]
    pub(super) fn ranked(&self, node: Node) -> Node {
        let all = BitSet::below(self.problem.n);
        let is_same_in_any_order = |offsets: BitSet| offsets.is_empty() || offsets == all;
        if self.is_rising() || (is_same_in_any_order(node.candidates) && is_same_in_any_order(node.accepted))
        {
            return node;
        }
        let ranking = self.ranking(&node);
        let ranks = |offsets: BitSet| {
            (0..self.problem.n).filter(|&rank| offsets.contains(ranking[usize::from(rank)])).collect()
        };
        Node { candidates: ranks(node.candidates), accepted: ranks(node.accepted), ..node }
    }

    #[inline]
    fn is_rising(&self) -> bool {
        self.problem.values == Values::Rising
    }

    fn child_if_any(&self, node: &Node, rank: u8) -> Node {
        if node.accepts(rank) { self.child(node, rank) } else { Node::default() }
    }

    /// A node's children in order, each with its rank. The values are ranked only once for all of them.
    pub fn children(&self, parent: &Node) -> impl Iterator<Item = (u8, Node)> {
        let ranking = (!self.is_rising() && !parent.accepted.is_empty()).then(|| self.ranking(parent));
        let offset = move |rank: u8| ranking.as_ref().map_or(rank, |ranking| ranking[usize::from(rank)]);
        parent.accepted.iter().map(move |rank| (rank, self.child_at(parent, rank, offset(rank))))
    }

    pub(super) fn ranking(&self, node: &Node) -> Ranking {
        let mut ranking = RISING;
        let Some(line) = node.line.filter(|_| !self.is_rising()) else { return ranking };
        let n = usize::from(self.problem.n);
        let reluctance = match self.problem.values {
            Values::LeastConstraining => self.squares_taken(node.position, line),
            _ => RISING.map(|offset| (2 * offset + 1).abs_diff(self.problem.n)),
        };
        // An insertion sort, which keeps ties in rising order and is the quickest for so few.
        for offset in 1..n {
            let mut rank = offset;
            while rank > 0 && reluctance[usize::from(ranking[rank - 1])] > reluctance[offset] {
                ranking[rank] = ranking[rank - 1];
                rank -= 1;
            }
            ranking[rank] = offset as u8;
        }
        ranking
    }

    /// For each offset of `line`, the free squares of the other empty lines that a queen there would attack.
    fn squares_taken(&self, position: Position, line: u8) -> [u8; MAX_N as usize] {
        let mut taken = [0; _];
        for other in self.empty_lines(position).without(line).iter() {
            let (free, distance) = (self.free(position, other).bits(), line.abs_diff(other));
            for attackers in [free, free << distance, free >> distance] {
                BitSet::from_bits(attackers).iter().for_each(|offset| taken[usize::from(offset)] += 1);
            }
        }
        taken
    }
}
