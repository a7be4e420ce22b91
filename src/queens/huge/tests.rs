use super::*;
use crate::board::Square;
use crate::debug::check::{ListShape, Overrides, findings};

fn solved(n: u32, seed: u64) -> Vec<u32> {
    solve(Puzzle::new(n, seed).unwrap()).0
}

fn squares(columns: &[u32]) -> Vec<Square> {
    (0..).zip(columns).map(|(row, column)| Square::new(row, column - 1)).collect()
}

#[test]
fn every_small_size_is_solved() {
    for n in (4..=200).chain([1]) {
        for seed in 0..10 {
            let columns = solved(n, seed);
            assert_eq!(Square::clashes(&squares(&columns)).next(), None, "N = {n}, seed {seed}");
            assert!(is_solution(n, &columns));
        }
    }
}

#[test]
fn a_large_board_takes_few_tries_and_repairs() {
    let (columns, effort) = solve(Puzzle::new(300_000, 7).unwrap());
    assert!(is_solution(300_000, &columns));
    assert!(effort.tries < 4 * 300_000 && effort.repairs < 100 && effort.restarts == 0, "{effort:?}");
}

#[test]
fn seeds_keep_their_solutions() {
    assert_eq!(solved(8, 1), [4, 1, 5, 8, 2, 7, 3, 6]);
    assert_eq!(solved(12, u64::MAX - 1), [9, 3, 12, 4, 1, 8, 6, 11, 2, 7, 5, 10]);
    let digest = |columns: Vec<u32>| {
        columns.into_iter().fold(0_u32, |sum, column| sum.wrapping_mul(31).wrapping_add(column))
    };
    assert_eq!([digest(solved(1000, 2)), digest(solved(1_000_000, 1))], [152_025_870, 1_316_682_744]);
}

#[test]
fn sizes_without_an_answer_are_refused() {
    for (n, cause) in [(2, "no solution"), (3, "no solution"), (0, "from 1"), (MAX_HUGE_N + 1, "10,000,000")]
    {
        assert!(Puzzle::new(n, 1).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn the_check_agrees_with_comparing_all_pairs() {
    for code in 0..5_u32.pow(5) {
        let columns = [0, 1, 2, 3, 4].map(|row| code / 5_u32.pow(row) % 5 + 1);
        assert_eq!(is_solution(5, &columns), Square::clashes(&squares(&columns)).next().is_none());
    }
}

#[test]
fn the_check_refuses_queens_that_are_missing_or_off_the_board() {
    for columns in [&[2, 4, 1][..], &[1, 3, 0, 2], &[3, 5, 2, 4], &[2, 4, 1, u32::MAX]] {
        assert!(!is_solution(4, columns), "{columns:?}");
    }
}

#[test]
fn the_file_reads_back_as_the_same_solution() {
    for n in [1, 4, 70_000] {
        let columns = solved(n, 1);
        let text: String = tuple_in_pieces(&columns).collect();
        let boards = findings(&text, Overrides::default(), ListShape::Plain, false).unwrap().boards.to_vec();
        assert_eq!((boards.len(), boards[0].verdict.word()), (1, "solution"));
        assert_eq!(boards[0].queens, squares(&columns));
    }
}
