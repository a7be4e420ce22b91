//! Every step equals the oracle's, forward and then back.

use std::process::Command;

use queenwalk::board::Square;
use queenwalk::search::{Goal, Method, Order, Pick, Problem, Values, Walk};
use serde::Deserialize;

const METHODS: [Method; 9] = [
    Method::Backtrack,
    Method::Bounded,
    Method::Brute,
    Method::Permutation,
    Method::Forward,
    Method::Breadth,
    Method::Arc,
    Method::Backjump,
    Method::Cbj,
];

/// The method's name in a link.
fn word(method: Method) -> String {
    format!("{method:?}").to_lowercase()
}

fn problem(link: &str) -> Problem {
    let squares = |list: &str| {
        let square = |text: &str| {
            text.split_once('-')
                .map(|(r, c)| Square::new(r.parse::<u32>().unwrap() - 1, c.parse::<u32>().unwrap() - 1))
        };
        list.split(',').filter_map(square).collect()
    };
    let mut problem = Problem::new(4);
    for pair in link.split('&') {
        match pair.split_once('=').unwrap() {
            ("n", n) => problem.n = n.parse().unwrap(),
            ("method", name) => problem.method = METHODS.into_iter().find(|&m| word(m) == name).unwrap(),
            ("order", "columns") => problem.order = Order::Columns,
            ("goal", "first") => problem.goal = Goal::First,
            ("pick", "fewest") => problem.pick = Pick::Fewest,
            ("values", "middle") => problem.values = Values::Middle,
            ("values", "lcv") => problem.values = Values::LeastConstraining,
            ("order", "rows") | ("goal", "all") | ("pick", "next") | ("values", "rising") => {}
            ("mirror", "1") => problem.mirror = true,
            ("queens", list) => problem.pinned = squares(list),
            ("blocked", list) => problem.blocked = squares(list),
            unknown => panic!("{unknown:?}"),
        }
    }
    problem
}

/// The search after a step, as the oracle prints it. Squares are `(row, column)`, from 1.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct State {
    step: u64,
    event: String,
    square: Option<(u32, u32)>,
    queens: Vec<(u32, u32)>,
    tries: u64,
    placements: u64,
    solutions: u64,
}

impl State {
    fn of(walk: &Walk) -> Self {
        let from_one = |square: Square| (square.row + 1, square.column + 1);
        let (step, counters) = (walk.step(), walk.counters());
        let mut queens: Vec<_> = walk.queens().into_iter().map(from_one).collect();
        queens.sort_unstable();
        Self {
            step: counters.steps(),
            event: step.event.word().to_owned(),
            square: step.square.map(from_one),
            queens,
            tries: counters.tries,
            placements: counters.placements,
            solutions: counters.solutions,
        }
    }
}

/// The oracle's states for each link, from step 0.
fn oracle_runs(links: &[String]) -> Vec<Vec<State>> {
    let output = Command::new("python3")
        .args(["-B", "tests/oracle/runs.py"])
        .args(links)
        .output()
        .expect("this test needs Python 3.9 or later, as `python3` on the PATH");
    assert!(output.status.success(), "the oracle failed:\n{}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

/// The link with each method, and each `pick` and `values` that goes with it.
fn with_every_strategy(link: &str) -> Vec<String> {
    let mut links = Vec::new();
    for method in METHODS {
        let can_pick = matches!(method, Method::Backtrack | Method::Bounded | Method::Forward | Method::Arc);
        for pick in if can_pick { &["next", "fewest"][..] } else { &["next"] } {
            for values in ["rising", "middle", "lcv"] {
                links.push(format!("{link}&method={}&pick={pick}&values={values}", word(method)));
            }
        }
    }
    links
}

#[test]
fn every_step_equals_the_oracle_s_in_both_directions() {
    let links: Vec<String> =
        include_str!("data/oracle-links.txt").lines().flat_map(with_every_strategy).collect();
    let runs = oracle_runs(&links);
    assert!(!runs.is_empty());
    assert_eq!(runs.len(), links.len());
    for (link, states) in links.iter().zip(runs) {
        let mut walk = Walk::new(&problem(link)).unwrap();
        let last = states.last().unwrap().step;
        for state in &states {
            assert_eq!(State::of(&walk), *state, "{link}");
            assert_eq!(walk.forward(), state.step < last, "{link}, on from step {}", state.step);
        }
        for state in states.iter().rev() {
            assert_eq!(State::of(&walk), *state, "{link}, going back");
            assert_eq!(walk.back(), state.step > 0, "{link}, back from step {}", state.step);
        }
    }
}
