//! The parts of a step's sentence that say why this line, why this value, and what filtering made of it.

use crate::prose::pluralize;
use crate::queens::domains::{Cause, Filtering};
use crate::queens::notation::Naming;
use crate::queens::snapshot::Snapshot;
use crate::search::{Event, LineChoice, Space, Values};

/// How many values the step's line had when it was picked.
pub fn domain_size(step: &Snapshot) -> u32 {
    let node = step.chooser();
    node.line.map_or(0, |line| step.space.domains(node.position)[usize::from(line)].len())
}

/// Said of each placement and of a line's first try, where lines are not taken in order and there was a choice.
pub fn why_this_line(step: &Snapshot, naming: Naming) -> Option<String> {
    let space = &step.space;
    if space.method.line_choice == LineChoice::Next {
        return None;
    }
    let node = step.chooser();
    let (empty, first) = (space.empty_lines(node.position), space.square(&node, node.candidates.lowest()?));
    if empty.len() == 1 || (step.event == Event::Reject && step.square != Some(first)) {
        return None;
    }
    let (domains, size) = (space.domains(node.position), domain_size(step));
    let is_tie = empty.iter().filter(|&line| domains[usize::from(line)].len() == size).count() > 1;
    let (noun, which) = (naming.order.line_noun(), if is_tie { "the first" } else { "the" });
    let values = if space.uses_arc_consistency() { "values" } else { "free squares" };
    Some(format!(" This is {which} {noun} with the fewest {values} ({size})."))
}

/// Nothing where values rise, or where this was the last to try.
pub fn why_this_value(step: &Snapshot) -> String {
    let space = &step.space;
    let Some(square) = step.square.filter(|_| space.problem.values != Values::Rising) else {
        return String::new();
    };
    let (node, (line, offset)) = (step.chooser(), space.problem.order.locate(square));
    let last = (node.candidates | node.passed_over).highest().map(|rank| space.offset(&node, rank));
    match space.problem.values {
        _ if last == Some(offset) => String::new(),
        Values::LeastConstraining => format!(
            " This square leaves {}, and no later one leaves more.",
            pluralize(space.room_left(node.position, line, offset).into(), "free square")
        ),
        _ => " Of the squares left, it is nearest the middle.".to_owned(),
    }
}

/// What a placement under arc consistency removed.
pub fn pruning(step: &Snapshot, naming: Naming) -> String {
    match new_removals(step) {
        (0, _) => format!(": every empty {} keeps all its values.", naming.order.line_noun()),
        (attacked, 0) => {
            format!(". This removes {}. Propagation removes no more.", pluralize(attacked, "value"))
        }
        (attacked, more) => {
            format!(". This removes {}, and propagation removes {more} more.", pluralize(attacked, "value"))
        }
    }
}

/// What arc consistency removed before the first try, if anything.
pub fn first_pruning(step: &Snapshot) -> String {
    match new_removals(step) {
        (_, 0) => String::new(),
        (_, count) => format!(" Propagation has removed {} already.", pluralize(count, "value")),
    }
}

/// The line that arc consistency empties before the first try.
pub fn first_wipe_out(space: &Space) -> Option<u8> {
    let is_stuck = space.uses_arc_consistency() && space.root.candidates.is_empty();
    is_stuck.then(|| space.first_propagation().wiped_out()).flatten()
}

/// How many values a step removed by attack, and how many by propagation.
fn new_removals(step: &Snapshot) -> (u64, u64) {
    let removals = Filtering::of(step).map(|filtering| filtering.removals(&step.space)).unwrap_or_default();
    let new = removals.iter().filter(|removal| removal.is_new);
    let propagated = new.clone().filter(|removal| removal.cause == Cause::Propagation).count();
    ((new.count() - propagated) as u64, propagated as u64)
}
