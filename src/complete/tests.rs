use super::*;
use crate::random::Random;
use crate::search::Walk;

fn start(n: u8, queens: &[(u32, u32)]) -> Start {
    let queens = queens.iter().map(|&(row, column)| Square::new(row, column)).collect();
    Start { n, queens, blocked: Vec::new() }
}

fn assert_completes(start: &Start, completion: &[Square]) {
    assert_eq!(completion.len(), usize::from(start.n));
    assert_eq!(Square::clashes(completion).count(), 0);
    assert!(start.queens.iter().all(|queen| completion.contains(queen)));
    assert!(start.blocked.iter().all(|square| !completion.contains(square)));
}

#[test]
fn nauck_s_problem_has_two_completions() {
    assert_eq!(start(8, &[(4, 1), (3, 3)]).count(0, 1), 2);
}

#[test]
fn every_empty_board_but_two_is_completed() {
    for n in 1..=32 {
        let start = start(n, &[]);
        let survey = Survey::of(&start);
        assert_eq!(survey.is_none(), matches!(n, 2 | 3));
        survey.inspect(|survey| assert_completes(&start, &survey.completion));
    }
}

#[test]
fn the_estimate_tells_short_counts_from_long_ones() {
    let survey = |n| Survey::of(&start(n, &[])).unwrap();
    assert!((survey(12).estimate.unwrap() / 14_200.0 - 1.0).abs() < 0.25);
    assert_eq!([16, 18, 32].map(|n| survey(n).cost()), [Cost::Seconds, Cost::Minutes, Cost::Hopeless]);
}

#[test]
fn random_positions_agree_with_the_plain_walk() {
    let mut random = Random::new(1850, 0);
    for case in 0..400 {
        let n = 1 + random.below(20);
        let mut start = start(n as u8, &[]);
        // Large boards get many queens, so that the walk stays short.
        let wanted = (n.saturating_sub(10) + random.below(4)) as usize;
        for _ in 0..n * n {
            let square = Square::new(random.below(n), random.below(n));
            if start.queens.len() < wanted && square.attacker(&start.queens).is_none() {
                start.queens.push(square);
            }
        }
        let squares: Vec<_> =
            (0..case % 4 * n).map(|_| Square::new(random.below(n), random.below(n))).collect();
        start.blocked = squares.into_iter().filter(|square| !start.queens.contains(square)).collect();

        let problem =
            Problem { pinned: start.queens.clone(), blocked: start.blocked.clone(), ..Problem::new(start.n) };
        let mut walk = Walk::new(&problem).unwrap();
        while walk.forward() {}
        let (ways, parts) = (walk.tally().unwrap().solutions, 1 + case % 5);
        assert_eq!((0..parts).map(|part| start.count(part, parts)).sum::<u64>(), ways, "{start:?}");
        assert_eq!(Open::new(&start).count(), ways, "{start:?}");
        let survey = Survey::of(&start).inspect(|survey| assert_completes(&start, &survey.completion));
        assert_eq!(survey.is_some(), ways > 0, "{start:?}");
    }
}
