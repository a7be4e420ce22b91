//! Constraint checks, the measure of work that also counts looking ahead. A check compares two squares.

use std::sync::Arc;

use crate::board::Square;
use crate::search::{Ac3, Event, Goal, Method, Problem, Refuses, Retreat, Space, Values, Walk};

/// A method that tests only full boards makes no check at a try, and so has no count to compare.
pub fn has_checks(method: Method) -> bool {
    method.info().refuses != Refuses::Never
}

/// The checks of a whole search, by a method that has them.
pub fn count_checks(space: Arc<Space>) -> u64 {
    let space = in_quickest_order(space);
    let mut checks =
        if space.uses_arc_consistency() { checks_of_propagation(space.first_propagation()) } else { 0 };
    let mut queens = space.problem.pinned.clone();
    let mut walk = Walk::start(space.clone());
    while let Some(step) = walk.next() {
        let Some(square) = step.square.filter(|_| step.event != Event::Backtrack) else { continue };
        if space.is_breadth_first() {
            queens = walk.queens();
        }
        let is_placed = step.event == Event::Place;
        queens.truncate(space.problem.pinned.len() + walk.path().len() - usize::from(is_placed));
        checks += checks_of_try(&space, &queens, square);
        queens.push(square);
    }
    checks
}

/// Without jumps, a search for all solutions makes the same tries in any order of values.
fn in_quickest_order(space: Arc<Space>) -> Arc<Space> {
    if space.problem.goal == Goal::First || space.method.retreat != Retreat::OneLevel {
        return space;
    }
    Space::of_valid(&Problem { values: Values::Rising, ..space.problem.clone() })
}

/// Testing stops at the first attack, or at the first line that is left with no square.
fn checks_of_try(space: &Space, queens: &[Square], square: Square) -> u64 {
    let (line, offset) = space.problem.order.locate(square);
    match space.method.refuses {
        Refuses::Never => 0,
        Refuses::Attacked => {
            let attacker = queens.iter().position(|&queen| square.attack(queen).is_some());
            attacker.map_or(queens.len(), |index| index + 1) as u64
        }
        Refuses::WipeOut => {
            let before = space.position(queens);
            let after = before.with_queen(line, offset);
            let mut checks = 0;
            for other in space.empty_lines(after).iter() {
                checks += u64::from(space.free(before, other).len());
                if space.free(after, other).is_empty() {
                    break;
                }
            }
            checks
        }
        Refuses::Inconsistent => {
            checks_of_propagation(space.propagation(space.position(queens), line, offset))
        }
    }
}

fn checks_of_propagation(propagation: Ac3) -> u64 {
    propagation.map(|revision| u64::from(revision.checks)).sum()
}
