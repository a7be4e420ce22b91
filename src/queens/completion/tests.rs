use super::*;
use crate::queens::random::Random;
use crate::search::Walk;

fn board(n: u8, queens: &[(u32, u32)]) -> PartialBoard {
    let queens = queens.iter().map(|&(row, column)| Square::new(row, column)).collect();
    PartialBoard { n, queens, blocked: Vec::new() }
}

fn assert_completes(board: &PartialBoard, completion: &[Square]) {
    assert_eq!(completion.len(), usize::from(board.n));
    assert_eq!(Square::clashes(completion).count(), 0);
    assert!(board.queens.iter().all(|queen| completion.contains(queen)));
    assert!(board.blocked.iter().all(|square| !completion.contains(square)));
}

#[test]
fn nauck_s_problem_has_two_completions() {
    assert_eq!(board(8, &[(4, 1), (3, 3)]).count(0, 1), 2);
}

#[test]
fn every_empty_board_but_two_is_completed() {
    for n in 1..=32 {
        let board = board(n, &[]);
        let estimate = CompletionEstimate::of(&board);
        assert_eq!(estimate.is_none(), matches!(n, 2 | 3));
        estimate.inspect(|estimate| assert_completes(&board, &estimate.completion));
    }
}

#[test]
fn the_estimate_tells_short_counts_from_long_ones() {
    let estimate = |n| CompletionEstimate::of(&board(n, &[])).unwrap();
    assert!((estimate(12).ways.unwrap() / 14_200.0 - 1.0).abs() < 0.25);
    assert_eq!(
        [16, 18, 32].map(|n| estimate(n).counting_time()),
        [CountingTime::Seconds, CountingTime::Minutes, CountingTime::Hopeless]
    );
}

#[test]
fn random_positions_agree_with_the_plain_walk() {
    let mut random = Random::new(1850, 0);
    for case in 0..400 {
        let n = 1 + random.below(20);
        let mut board = board(n as u8, &[]);
        // Large boards get many queens, so that the walk stays short.
        let wanted = (n.saturating_sub(10) + random.below(4)) as usize;
        for _ in 0..n * n {
            let square = Square::new(random.below(n), random.below(n));
            if board.queens.len() < wanted && square.attacker(&board.queens).is_none() {
                board.queens.push(square);
            }
        }
        let squares: Vec<_> =
            (0..case % 4 * n).map(|_| Square::new(random.below(n), random.below(n))).collect();
        board.blocked = squares.into_iter().filter(|square| !board.queens.contains(square)).collect();

        let problem =
            Problem { pinned: board.queens.clone(), blocked: board.blocked.clone(), ..Problem::new(board.n) };
        let mut walk = Walk::new(&problem).unwrap();
        while walk.forward() {}
        let (ways, parts) = (walk.tally().unwrap().solutions, 1 + case % 5);
        assert_eq!((0..parts).map(|part| board.count(part, parts)).sum::<u64>(), ways, "{board:?}");
        assert_eq!(FreeSquares::new(&board).count(), ways, "{board:?}");
        let estimate =
            CompletionEstimate::of(&board).inspect(|estimate| assert_completes(&board, &estimate.completion));
        assert_eq!(estimate.is_some(), ways > 0, "{board:?}");
    }
}
