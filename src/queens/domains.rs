//! What a filtering method knows at one moment: each line's domain, what just left it, and why.

use super::snapshot::Snapshot;
use crate::bits::BitSet;
use crate::board::Square;
use crate::search::{Ac3, Domains, Event, Revision, Space, Walk};

/// One turn of AC-3, on show between two steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArcTurn {
    /// The square of the next step. `None` in the propagation before the first queen.
    pub tried: Option<Square>,
    pub revision: Revision,
    /// The domains and the queue after this turn.
    pub after: Ac3,
    /// How many arcs it put at the back of the queue.
    pub added: usize,
}

impl ArcTurn {
    /// How many turns lie between a walk's step and its next.
    pub fn count(walk: &Walk) -> usize {
        propagations(walk).map(|(_, ac3)| ac3.count()).sum()
    }

    pub fn nth(walk: &Walk, mut index: usize) -> Option<Self> {
        for (tried, mut ac3) in propagations(walk) {
            while let (waiting, Some(revision)) = (ac3.queue.len(), ac3.next()) {
                if index == 0 {
                    let added = (ac3.queue.len() + 1).saturating_sub(waiting);
                    return Some(Self { tried, revision, after: ac3, added });
                }
                index -= 1;
            }
        }
        None
    }

    pub fn domain(&self, line: u8) -> BitSet {
        self.after.domains[usize::from(line)]
    }

    pub fn wipes_out(&self) -> bool {
        self.domain(self.revision.line).is_empty()
    }
}

/// The runs of AC-3 before a walk's next step. That before the first queen is left out if it removes nothing.
fn propagations(walk: &Walk) -> impl Iterator<Item = (Option<Square>, Ac3)> {
    let space = walk.space();
    let is_arc = space.uses_arc_consistency();
    let first = (is_arc && walk.event() == Event::Start)
        .then(|| space.first_propagation())
        .filter(|ac3| ac3.clone().any(|revision| !revision.removed.is_empty()));
    let next_try = walk.clone().next().filter(|step| is_arc && step.event != Event::Backtrack);
    let next = next_try.and_then(|step| step.square).map(|square| {
        let (line, offset) = space.problem.order.locate(square);
        (Some(square), space.propagation(walk.node().position, line, offset))
    });
    first.map(|ac3| (None, ac3)).into_iter().chain(next)
}

/// The values of one empty line, as offsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Domain {
    pub line: u8,
    pub values: BitSet,
    /// What this moment took out of `values`.
    pub removed: BitSet,
    /// What a lifted queen gave back to `values`.
    pub restored: BitSet,
}

/// What took a square out of its domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Queen(Square),
    Propagation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Removal {
    pub square: Square,
    pub cause: Cause,
    /// Whether it happened at this moment.
    pub is_new: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filtering {
    /// Those that stand, and then one that is only tried: looking ahead is done with it on the board.
    pub queens: Vec<Square>,
    pub domains: Vec<Domain>,
}

impl Filtering {
    /// `None` for a method that keeps no domains.
    pub fn of(step: &Snapshot) -> Option<Self> {
        let Snapshot { space, queens, .. } = step;
        if !space.method.refuses.looks_ahead() {
            return None;
        }
        let is_arc = space.uses_arc_consistency();
        let of = |queens: &[Square]| space.domains(space.position(queens));
        let with_square = [&queens[..], step.square.as_slice()].concat();
        Some(match (step.event, step.square) {
            (Event::Place, _) => Self::between(space, queens, &of(&queens[..queens.len() - 1]), &of(queens)),
            (Event::Reject, Some(square)) if is_arc => {
                let (line, offset) = space.problem.order.locate(square);
                let after = space.propagation(space.position(queens), line, offset).final_domains();
                Self::between(space, &with_square, &of(queens), &after)
            }
            (Event::Reject, _) => Self::between(space, &with_square, &of(queens), &of(&with_square)),
            (Event::Backtrack, Some(square)) => {
                let (mut before, after) = (of(&with_square), of(queens));
                // The lifted queen's own line is left unchanged, so that its values do not show as restored.
                let line = usize::from(space.problem.order.locate(square).0);
                before[line] = after[line];
                Self::between(space, queens, &before, &after)
            }
            _ if is_arc => {
                let ac3 = space.first_propagation();
                Self::between(space, queens, &ac3.domains.clone(), &ac3.final_domains())
            }
            _ => Self::between(space, queens, &of(queens), &of(queens)),
        })
    }

    pub fn of_turn(step: &Snapshot, turn: &ArcTurn) -> Self {
        let Revision { line, removed, .. } = turn.revision;
        let mut before = turn.after.domains;
        before[usize::from(line)] = turn.domain(line) | removed;
        let queens = [&step.queens[..], turn.tried.as_slice()].concat();
        Self::between(&step.space, &queens, &before, &turn.after.domains)
    }

    fn between(space: &Space, queens: &[Square], before: &Domains, after: &Domains) -> Self {
        let domain = |line: u8| {
            let (old, values) = (before[usize::from(line)], after[usize::from(line)]);
            Domain { line, values, removed: old - values, restored: values - old }
        };
        let domains = space.empty_lines(space.position(queens)).iter().map(domain).collect();
        Self { queens: queens.to_vec(), domains }
    }

    /// Every open square that an empty line has lost, with what took it first.
    pub fn removals(&self, space: &Space) -> Vec<Removal> {
        let pinned = space.problem.pinned.len();
        // The domains just before each queen was placed. Pinned queens have none, as they precede any propagation.
        let found: Vec<Option<Domains>> = (0..self.queens.len())
            .map(|depth| (depth >= pinned).then(|| space.domains(space.position(&self.queens[..depth]))))
            .collect();
        let removal = |domain: &Domain, offset: u8| {
            let square = space.problem.order.square(domain.line, offset);
            let was_left = |found: &Domains| found[usize::from(domain.line)].contains(offset);
            let cause = (self.queens.iter().zip(&found))
                .take_while(|(_, found)| found.as_ref().is_none_or(was_left))
                .find(|(queen, _)| square.attack(**queen).is_some())
                .map_or(Cause::Propagation, |(&queen, _)| Cause::Queen(queen));
            Removal { square, cause, is_new: domain.removed.contains(offset) }
        };
        let mut removals = Vec::new();
        for domain in &self.domains {
            let lost = space.open(domain.line) - domain.values;
            removals.extend(lost.iter().map(|offset| removal(domain, offset)));
        }
        removals
    }
}
