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
        let survey = Survey::at_once(n);
        let in_classes_up_to = |most| -> u32 {
            survey.class_sizes().filter(|&(size, _)| size <= most).map(|(size, count)| size * count).sum()
        };
        assert!(survey.is_complete());
        for (id, found) in [
            ("A000170", survey.total(Exhibit::Solutions)),
            ("A002562", survey.total(Exhibit::Classes)),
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
        let (survey, walked) = (Survey::at_once(n), walked_solutions(n));
        let all = survey.boards(Exhibit::Solutions, 0..u32::MAX);
        assert_eq!(all.iter().map(|board| board.queens().collect::<Vec<_>>()).collect::<Vec<_>>(), walked);

        let mut heat = vec![0; usize::from(n * n)];
        for queen in walked.iter().flatten() {
            heat[(queen.row * u32::from(n) + queen.column) as usize] += 1;
        }
        assert_eq!(survey.heat(), heat);

        let classes = survey.boards(Exhibit::Classes, 0..u32::MAX);
        for (number, &board) in (0..).zip(&all) {
            assert_eq!(survey.number_of(Exhibit::Solutions, board), number);
            assert_eq!(survey.boards(Exhibit::Solutions, number..number + 1), [board]);
            assert!(classes[survey.number_of(Exhibit::Classes, board) as usize].class().contains(&board));
        }
    }
}

#[test]
fn a_wheel_passes_every_pixel_of_a_huge_list_and_a_leap_reaches_its_ends() {
    let start = Scroll { length: 3e7, window: 500.0, ..Scroll::default() };
    let travel = start.element_height() - start.window;
    let mut scroll = start;
    for (turn, end) in [(100.0, 29_999_500), (-100.0, 0)] {
        while scroll.top() as i64 != end {
            let next = scroll.moved_to((scroll.position + turn).clamp(0.0, travel));
            assert_eq!((next.top() - scroll.top()) as i64, turn as i64);
            scroll = next;
        }
    }
    assert_eq!(start.moved_to(travel).top() as i64, 29_999_500);
    assert_eq!(start.moved_to(travel).moved_to(0.0), start);
    assert_eq!(start.showing(2e7, 2e7 + 100.0).top() as i64, 19_999_600);
}
