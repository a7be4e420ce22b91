use super::*;
use crate::search::{Problem, Walk};
use crate::testing::published;

fn walked_solutions(n: u8) -> Vec<Vec<crate::board::Square>> {
    let (mut walk, mut solutions) = (Walk::new(&Problem::new(n)).unwrap(), Vec::new());
    while walk.next().is_some() {
        if walk.is_solution() {
            solutions.push(walk.queens());
        }
    }
    solutions
}

#[test]
fn totals_are_the_published_ones() {
    for n in 1..=15 {
        let index = SolutionIndex::at_once(n);
        let in_classes_up_to = |most| -> u32 {
            index.class_sizes().filter(|&(size, _)| size <= most).map(|(size, count)| size * count).sum()
        };
        assert!(index.is_complete());
        for (id, found) in [
            ("A000170", index.total(Grouping::Solutions)),
            ("A002562", index.total(Grouping::Classes)),
            ("A032522", in_classes_up_to(4)),
            ("A033148", in_classes_up_to(2)),
        ] {
            assert_eq!(published(id, n), found, "{id}, N = {n}");
        }
    }
}

#[test]
fn boards_numbers_and_heat_are_those_of_the_search() {
    for n in 1..=10 {
        let (index, walked) = (SolutionIndex::at_once(n), walked_solutions(n));
        let all = index.boards(Grouping::Solutions, 0..u32::MAX);
        assert_eq!(all.iter().map(|board| board.queens().collect::<Vec<_>>()).collect::<Vec<_>>(), walked);

        let mut heat = vec![0; usize::from(n * n)];
        for queen in walked.iter().flatten() {
            heat[(queen.row * u32::from(n) + queen.column) as usize] += 1;
        }
        assert_eq!(index.heat(), heat);

        let classes = index.boards(Grouping::Classes, 0..u32::MAX);
        for (number, &board) in (0..).zip(&all) {
            assert_eq!(index.number_of(Grouping::Solutions, board), number);
            assert_eq!(index.boards(Grouping::Solutions, number..number + 1), [board]);
            assert!(classes[index.number_of(Grouping::Classes, board) as usize].class().contains(&board));
        }
    }
}
