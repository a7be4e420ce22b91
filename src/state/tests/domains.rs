//! Domains, orderings and AC-3, as the page tells them.

use std::collections::HashSet;
use std::fmt::Write;

use proptest::prelude::*;

use super::{BACK, STEP, after, step};
use crate::queens::domains::{ArcTurn, Cause, Filtering};
use crate::queens::narration::{describe_arc, describe_with_prompt};
use crate::queens::snapshot::Snapshot;
use crate::search::{Event, Method, Problem, Refusal, Walk};
use crate::state::{Action, Model};
use crate::testing::{any_problem, seeded};

fn arc(model: &Model) -> Option<ArcTurn> {
    model.screens.search.pane.search.arc_turn()
}

/// The first sentence of each kind in so many moves. Those that differ only in numbers are of one kind.
fn sentences((link, moves): (&str, usize)) -> String {
    let (mut model, mut seen, mut text) = (after(link, &[]), HashSet::new(), format!("# {link}\n"));
    for _ in 0..=moves {
        let naming = model.settings.naming();
        let words = arc(&model).map_or_else(
            || describe_with_prompt(&model.snapshot(), naming),
            |turn| describe_arc(&turn, naming),
        );
        if seen.insert(words.to_string().replace(|letter: char| letter.is_ascii_digit(), "")) {
            writeln!(text, "{:>4} {words}", step(&model).unwrap()).unwrap();
        }
        model.update(Action::Move(STEP));
    }
    text
}

#[test]
fn the_sentences_of_orderings_and_arcs() {
    let orderings = [
        ("n=6&pick=fewest", 30),
        ("values=middle", 8),
        ("n=6&method=mrv&values=lcv", 8),
        ("n=8&method=arc&pick=fewest&values=lcv", 12),
    ];
    insta::assert_snapshot!("sentences-orderings", orderings.map(sentences).concat());
    let arcs = [
        ("method=arc&fine=1", 24),
        ("n=2&method=arc", 0),
        ("n=3&method=arc&fine=1", 6),
        ("n=5&method=arc&queens=1-2", 1),
    ];
    insta::assert_snapshot!("sentences-arcs", arcs.map(sentences).concat());
}

#[test]
fn arcs_lie_between_steps_and_go_both_ways() {
    let mut model = after("method=arc&fine=1", &[]);
    let mut seen = vec![(step(&model), arc(&model))];
    while !model.progress().is_done {
        model.update(Action::Move(STEP));
        seen.push((step(&model), arc(&model)));
    }
    let steps: Vec<_> = seen.iter().filter(|(_, arc)| arc.is_none()).map(|(step, _)| step.unwrap()).collect();
    assert_eq!(steps, (0..=18).collect::<Vec<_>>());
    assert_eq!(seen[1].1.as_ref().unwrap().after.queue, [(2, 0), (3, 0), (2, 1), (3, 1)]);
    for expected in seen.into_iter().rev() {
        assert_eq!((step(&model), arc(&model)), expected);
        model.update(Action::Move(BACK));
    }
}

#[test]
fn a_square_stays_with_what_removed_it_first() {
    // Q1 on (1, 2) attacks (2, 1), and leaves Q2 only (2, 4), which takes (3, 3) before Q2 stands there.
    let step = after("method=arc&step=3", &[]).snapshot();
    let removals = Filtering::of(&step).unwrap().removals(&step.space);
    let causes: Vec<_> = removals.iter().filter(|each| each.square.row == 2).map(|each| each.cause).collect();
    let first = Cause::Queen(step.queens[0]);
    assert_eq!((step.queens.len(), causes), (2, vec![first, Cause::Propagation, first]));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_last_arc_agrees_with_its_step(problem in any_problem(6)) {
        let mut walk = Walk::new(&Problem { method: Method::Arc, ..problem }).unwrap();
        loop {
            let last = ArcTurn::count(&walk).checked_sub(1).and_then(|index| ArcTurn::nth(&walk, index));
            let before = Snapshot::of_walk(&walk);
            if !walk.forward() {
                break;
            }
            let Some(turn) = last.filter(|turn| turn.tried.is_some()) else { continue };
            let now = Snapshot::of_walk(&walk);
            let values = |filtering: Filtering| filtering.domains.iter().map(|domain| domain.values).collect::<Vec<_>>();
            prop_assert_eq!(values(Filtering::of_turn(&before, &turn)), values(Filtering::of(&now).unwrap()));
            prop_assert_eq!(turn.wipes_out(), now.event == Event::Reject);
            prop_assert_eq!(turn.wipes_out().then_some(Refusal::Inconsistent(turn.revision.line)), now.refusal);
        }
    }
}

#[test]
fn the_card_of_a_try_that_propagation_refuses_gives_that_reason() {
    let model = after("method=arc&step=1", &[]);
    let tree = model.screens.search.pane.tree_view.tree().unwrap();
    let (_, reason) = tree.describe(&tree.nodes[tree.current.unwrap()]);
    assert!(reason.contains("propagation would leave row"), "{reason}");
}
