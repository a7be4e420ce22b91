//! Every step equals the reference program's, forward and then back.

use std::fs;

use queenwalk::board::Square;
use queenwalk::search::{Goal, Method, Order, Problem, Walk};

const METHODS: [Method; 7] = [
    Method::Backtrack,
    Method::Bounded,
    Method::Brute,
    Method::Permutation,
    Method::Forward,
    Method::Mrv,
    Method::Breadth,
];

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
            ("method", word) => {
                problem.method =
                    *METHODS.iter().find(|method| format!("{method:?}").to_lowercase() == word).unwrap()
            }
            ("order", "columns") => problem.order = Order::Columns,
            ("goal", "first") => problem.goal = Goal::First,
            ("order", "rows") | ("goal", "all") => {}
            ("mirror", "1") => problem.mirror = true,
            ("queens", list) => problem.pinned = squares(list),
            ("blocked", list) => problem.blocked = squares(list),
            unknown => panic!("{unknown:?}"),
        }
    }
    problem
}

fn line(walk: &Walk) -> String {
    let spell = |mut squares: Vec<Square>| {
        squares.sort();
        let spelled: Vec<String> =
            squares.iter().map(|s| format!("{}-{}", s.row + 1, s.column + 1)).collect();
        if spelled.is_empty() { ".".to_owned() } else { spelled.join(",") }
    };
    let (step, tally) = (walk.step(), walk.counters());
    let (square, queens) = (spell(step.square.into_iter().collect()), spell(walk.queens()));
    format!(
        "{} {square} {queens} {} {} {}",
        step.event.word(),
        tally.tries,
        tally.placements,
        tally.solutions
    )
}

#[test]
fn every_step_equals_the_oracle_s_in_both_directions() {
    let mut runs = 0;
    for file in fs::read_dir("tests/data/oracle").unwrap() {
        for run in fs::read_to_string(file.unwrap().path()).unwrap().split("# ").skip(1) {
            let (link, steps) = run.split_once('\n').unwrap();
            let steps: Vec<&str> = steps.lines().collect();
            let mut walk = Walk::new(&problem(link)).unwrap();
            for (number, expected) in steps.iter().enumerate() {
                assert_eq!(line(&walk), *expected, "{link}, step {number}");
                assert_eq!(walk.counters().steps(), number as u64);
                assert_eq!(walk.forward(), number + 1 < steps.len(), "{link}, step {number}");
            }
            for (number, expected) in steps.iter().enumerate().rev() {
                assert_eq!(line(&walk), *expected, "{link}, back to step {number}");
                assert_eq!(walk.back(), number > 0);
            }
            runs += 1;
        }
    }
    assert!(runs >= 24, "only {runs} runs were found");
}

#[test]
fn long_runs_have_the_oracle_s_digests() {
    let digests = include_str!("data/oracle-digests.txt");
    assert!(digests.contains("brute"));
    for entry in digests.lines() {
        let link = entry.split(' ').next().unwrap();
        let (mut walk, mut fnv) = (Walk::new(&problem(link)).unwrap(), 0xcbf2_9ce4_8422_2325_u64);
        loop {
            fnv = (line(&walk) + "\n")
                .bytes()
                .fold(fnv, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
            if !walk.forward() {
                break;
            }
        }
        assert_eq!(format!("{link} {} {fnv:016x}", walk.counters().steps()), entry);
    }
}
