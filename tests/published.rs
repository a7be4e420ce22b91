//! The library, through its public interface: the published totals, and the problems that it refuses.

mod support;

use std::collections::HashSet;

use queenwalk::board::Square;
use queenwalk::search::{Event, Goal, Method, Pick, Problem, ProblemError, Walk};
use serde_json::json;
use support::published;

fn columns(walk: &Walk) -> Vec<u32> {
    walk.queens().iter().map(|queen| queen.column + 1).collect()
}

fn first(n: u8) -> Walk {
    let mut problem = Problem::new(n);
    problem.goal = Goal::First;
    Walk::new(&problem).unwrap()
}

#[test]
fn solutions_and_nodes() {
    for n in 1..=10 {
        let mut walk = Walk::new(&Problem::new(n)).unwrap();
        let mut solutions = HashSet::new();
        while let Some(step) = walk.next() {
            assert!(!step.is_solution || solutions.insert(walk.queens()), "a solution came twice");
        }
        assert_eq!(solutions.len(), published("A000170", n));
        assert_eq!(walk.counters().solutions, published("A000170", n));
        assert_eq!(walk.counters().placements + 1, published("A319283", n));
    }
}

#[test]
fn first_solutions_and_the_tries_to_reach_them() {
    for n in 1..=20 {
        let mut walk = first(n);
        while walk.forward() {}
        assert_eq!(walk.counters().tries, published("A140450", n));
        if n <= 12 {
            assert_eq!(json!(walk.step().is_solution.then(|| columns(&walk))), published("A141843", n));
        }
    }
}

#[test]
fn four_queens_meet_two_dead_ends_on_the_way() {
    let (mut walk, mut dead_ends, mut newest) = (first(4), Vec::new(), None);
    while let Some(step) = walk.next() {
        match step.event {
            Event::Place => newest = Some(columns(&walk)),
            Event::Backtrack => dead_ends.extend(newest.take()),
            _ => {}
        }
    }
    assert_eq!(dead_ends, [vec![1, 3], vec![1, 4, 2]]);
    assert_eq!((walk.counters().steps(), columns(&walk)), (30, vec![2, 4, 1, 3]));
}

#[test]
fn eight_queens_take_the_known_steps() {
    assert_eq!(first(8).count(), 981);
    assert_eq!(Walk::new(&Problem::new(8)).unwrap().count(), 17_776);
}

#[test]
fn a_size_out_of_range_is_refused() {
    for n in [0, 33] {
        assert_eq!(Walk::new(&Problem::new(n)).err(), Some(ProblemError::Size(32)));
    }
}

#[test]
fn a_problem_that_contradicts_itself_is_refused() {
    let (corner, beside, outside) = (Square::new(0, 0), Square::new(0, 1), Square::new(4, 0));
    for (pinned, blocked, mirror, error) in [
        (vec![], vec![outside], false, ProblemError::OffBoard(outside)),
        (vec![corner, beside], vec![], false, ProblemError::PinnedClash(corner, beside)),
        (vec![corner], vec![corner], false, ProblemError::PinnedOnBlock(corner)),
        (vec![corner], vec![], true, ProblemError::MirrorNeedsPlainBoard),
    ] {
        let mut problem = Problem::new(4);
        (problem.pinned, problem.blocked, problem.mirror) = (pinned, blocked, mirror);
        assert_eq!(Walk::new(&problem).err(), Some(error));
    }
}

#[test]
fn each_method_takes_its_known_tries_and_placements() {
    let work = |(method, pick), n, goal| {
        let mut problem = Problem::new(n);
        (problem.method, problem.pick, problem.goal) = (method, pick, goal);
        let mut walk = Walk::new(&problem).unwrap();
        while walk.forward() {}
        (walk.counters().tries, walk.counters().placements)
    };
    for (method, four, eight, first) in [
        ((Method::Backtrack, Pick::Next), (60, 16), (15_720, 2_056), Some((876, 113))),
        ((Method::Bounded, Pick::Next), (32, 16), (5_508, 2_056), Some((336, 113))),
        ((Method::Brute, Pick::Next), (340, 340), (19_173_960, 19_173_960), None),
        ((Method::Permutation, Pick::Next), (64, 64), (109_600, 109_600), None),
        ((Method::Forward, Pick::Next), (16, 12), (1_724, 1_164), Some((88, 53))),
        ((Method::Forward, Pick::Fewest), (16, 12), (1_360, 1_068), Some((75, 52))),
        ((Method::Breadth, Pick::Next), (32, 16), (5_508, 2_056), Some((5_208, 1_965))),
    ] {
        assert_eq!((work(method, 4, Goal::All), work(method, 8, Goal::All)), (four, eight), "{method:?}");
        if let Some(first) = first {
            assert_eq!(work(method, 8, Goal::First), first, "{method:?}");
        }
    }
}
