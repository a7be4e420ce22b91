//! Arc consistency: a square stays in its line's domain only while every other empty line has a partner for it.

use std::collections::VecDeque;

use super::position::attacked_by;
use super::{MAX_N, Position, Space};
use crate::bits::BitSet;

/// For each line, the offsets that are still possible. A line with a queen has none.
pub type Domains = [BitSet; MAX_N as usize];

impl Space {
    /// The free squares of each empty line, or under arc consistency those that it leaves.
    pub fn domains(&self, position: Position) -> Domains {
        if self.uses_arc_consistency() {
            self.consistent_domains(position).unwrap_or_default()
        } else {
            self.free_domains(position)
        }
    }

    fn free_domains(&self, position: Position) -> Domains {
        let mut domains = Domains::default();
        for line in self.empty_lines(position).iter() {
            domains[usize::from(line)] = self.free(position, line);
        }
        domains
    }

    /// What [`Ac3`] ends with, found sooner. `None` if a line is wiped out.
    pub(super) fn consistent_domains(&self, position: Position) -> Option<Domains> {
        let (empty, mut domains) = (self.empty_lines(position), self.free_domains(position));
        propagate(&mut domains, empty, empty).then_some(domains)
    }

    /// Those of `offsets` on which a queen in `line` wipes out no line.
    pub(super) fn consistent_offsets(&self, position: Position, line: u8, offsets: BitSet) -> BitSet {
        let (empty, before) = (self.empty_lines(position), self.domains(position));
        let survives = |&offset: &u8| {
            let mut domains = before;
            domains[usize::from(line)] = BitSet::EMPTY.with(offset);
            propagate(&mut domains, empty, BitSet::EMPTY.with(line))
        };
        offsets.iter().filter(survives).collect()
    }

    /// AC-3 before the first queen, with every arc in its queue.
    pub fn first_propagation(&self) -> Ac3 {
        let (empty, domains) = (self.empty_lines(self.root.position), self.free_domains(self.root.position));
        let arcs =
            empty.iter().flat_map(|line| empty.without(line).iter().map(move |against| (line, against)));
        let is_wiped_out = self.wiped_out(self.root.position).is_some();
        Ac3 { domains, queue: arcs.filter(|_| !is_wiped_out).collect(), empty, has_wiped_out: false }
    }

    /// AC-3 for a queen that is tried at `position`, beginning with the arcs that point to its line.
    pub fn propagation(&self, position: Position, line: u8, offset: u8) -> Ac3 {
        let (empty, mut domains) = (self.empty_lines(position).without(line), self.domains(position));
        domains[usize::from(line)] = BitSet::EMPTY.with(offset);
        Ac3 { domains, queue: empty.iter().map(|other| (other, line)).collect(), empty, has_wiped_out: false }
    }
}

/// Passes on the changes to some of the `empty` lines, and says whether every line keeps a value.
fn propagate(domains: &mut Domains, empty: BitSet, mut changed: BitSet) -> bool {
    /// A queen attacks at most three squares of another line, so a larger domain has a partner for any.
    const MOST_ATTACKED: u32 = 3;
    while let Some(line) = changed.lowest() {
        changed = changed.without(line);
        let domain = domains[usize::from(line)];
        if domain.is_empty() {
            return false;
        }
        if domain.len() > MOST_ATTACKED {
            continue;
        }
        for other in empty.without(line).iter() {
            let distance = line.abs_diff(other);
            let unsupported =
                domain.iter().fold(BitSet::FULL, |all, offset| all & attacked_by(offset, distance));
            let others = &mut domains[usize::from(other)];
            if !(*others & unsupported).is_empty() {
                *others = *others - unsupported;
                if others.len() <= MOST_ATTACKED {
                    changed = changed.with(other);
                }
            }
        }
    }
    true
}

/// Mackworth's AC-3, one arc at a time. It ends when its queue is empty, or a line is wiped out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ac3 {
    pub domains: Domains,
    /// Each arc is a line to revise, and the line in which its values need support.
    pub queue: VecDeque<(u8, u8)>,
    empty: BitSet,
    has_wiped_out: bool,
}

/// What came of one arc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    pub line: u8,
    pub against: u8,
    /// The offsets of `line` that had no support.
    pub removed: BitSet,
    /// The pairs of squares compared. The search for a support rises, and stops at the first.
    pub checks: u32,
}

impl Ac3 {
    pub fn final_domains(mut self) -> Domains {
        self.by_ref().for_each(drop);
        self.domains
    }

    /// The line that is wiped out in the end, if one is.
    pub fn wiped_out(self) -> Option<u8> {
        let (empty, domains) = (self.empty, self.final_domains());
        empty.iter().find(|&line| domains[usize::from(line)].is_empty())
    }
}

impl Iterator for Ac3 {
    type Item = Revision;

    fn next(&mut self) -> Option<Revision> {
        if self.has_wiped_out {
            return None;
        }
        let (line, against) = self.queue.pop_front()?;
        let (domain, partners) = (self.domains[usize::from(line)], self.domains[usize::from(against)]);
        let mut revision = Revision { line, against, removed: BitSet::EMPTY, checks: 0 };
        for offset in domain.iter() {
            let support = (partners - attacked_by(offset, line.abs_diff(against))).lowest();
            revision.checks += (partners & BitSet::below(support.map_or(MAX_N, |support| support + 1))).len();
            if support.is_none() {
                revision.removed = revision.removed.with(offset);
            }
        }
        self.domains[usize::from(line)] = domain - revision.removed;
        if revision.removed == domain {
            self.has_wiped_out = true;
        } else if !revision.removed.is_empty() {
            for other in self.empty.without(line).without(against).iter() {
                if !self.queue.contains(&(other, line)) {
                    self.queue.push_back((other, line));
                }
            }
        }
        Some(revision)
    }
}
