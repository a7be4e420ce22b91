//! What the property tests share: seeded settings, and random problems and moments.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::board::Square;
use crate::choice::Choice;
use crate::queens::notation::Labels;
use crate::queens::timeline::Sizes;
use crate::queens::tree::SearchSource;
use crate::search::{Goal, Method, Moment, Order, Pick, Problem, Refuses, Retreat, Space, Values, Walk};
use crate::tree::tidy::TidyTree;
use crate::tree::{Path, Plan, Surface, TreeOptions, TreeSource};

#[path = "../tests/support/mod.rs"]
mod data;

pub use data::published;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1848),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_choice<T: Choice + std::fmt::Debug>() -> impl Strategy<Value = T> {
    prop::sample::select(T::all())
}

pub fn space(problem: &Problem) -> Arc<Space> {
    Arc::new(Space::new(problem).unwrap())
}

/// A problem for a tree method, with N up to `largest`.
pub fn any_problem(largest: u8) -> impl Strategy<Value = Problem> {
    (
        1..=largest,
        any_choice::<Goal>(),
        any_choice::<Order>(),
        (any_choice::<Method>(), any_choice::<Pick>(), any_choice::<Values>()),
        prop::bool::weighted(0.2),
        prop::collection::vec(any::<(u8, u8)>(), 0..6),
    )
        .prop_map(move |(n, goal, order, (method, pick, values), mirror, marks)| {
            // The methods that refuse nothing have far larger trees.
            let n = if method.info().refuses == Refuses::Never { n.min(largest * 2 / 3) } else { n }
                .min(method.max_n());
            let pick = if method.info().can_pick { pick } else { Pick::Next };
            let mut problem = Problem { method, goal, order, pick, values, mirror, ..Problem::new(n) };
            // Half of the boards that may have them get pinned queens and blocked squares.
            for &(row, column) in marks.iter().filter(|_| !mirror && marks.len() % 2 == 1) {
                let square = Square::new((row % n).into(), (column % n).into());
                match square.attacker(&problem.pinned) {
                    _ if problem.pinned.contains(&square) || problem.blocked.contains(&square) => {}
                    None if row > 150 => problem.pinned.push(square),
                    _ => problem.blocked.push(square),
                }
            }
            problem
        })
}

/// A problem that an exercise can set: values rise, and nothing is jumped over.
pub fn any_exercise(largest: u8) -> impl Strategy<Value = Problem> {
    let can_be_drawn = |problem: &Problem| problem.info().retreat == Retreat::OneLevel;
    any_problem(largest)
        .prop_filter("backjumping", can_be_drawn)
        .prop_map(|problem| Problem { values: Values::Rising, ..problem })
}

/// Random numbers for [`moment_in`].
pub fn any_turns() -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(any::<u8>(), 0..34)
}

/// A moment anywhere in the tree, mostly deep.
pub fn moment_in(space: &Space, turns: &[u8]) -> Moment {
    let (mut node, mut path) = (space.root, Path::default());
    for (index, &turn) in turns.iter().enumerate() {
        let choices = if node.accepted.is_empty() || index + 1 == turns.len() {
            node.candidates
        } else {
            node.accepted
        };
        let Some(offset) = choices.iter().nth(usize::from(turn) % choices.len().max(1) as usize) else {
            break;
        };
        path.push(offset);
        if !node.accepts(offset) {
            break;
        }
        node = space.child(&node, offset);
    }
    space.nearest(&Moment { path, lifted: turns.len() % 2 == 1 })
}

/// The tidy layout of a search on screen.
pub fn tidy_tree(walk: &Walk, options: TreeOptions) -> TidyTree {
    let sizes = Sizes::new(walk.space());
    let source = SearchSource::new(walk, &sizes, Labels::One, options.ahead);
    TidyTree::new(&source, source.outline(), &Plan::new(options, Surface::Screen))
}
