//! A program's output is judged as a whole, whatever is wrong with some of its boards.

use super::*;

fn check(text: &str) -> Findings {
    super::tests::check(text).unwrap()
}

fn flaws(Findings { boards, .. }: &Findings) -> Vec<Option<Flaw>> {
    (0..boards.len()).map(|index| boards.summary(index).flaw).collect()
}

#[test]
fn an_unreadable_board_is_named_and_the_rest_are_judged() {
    let findings = check("2 4 6 1 3 5\n3 6 2 5 1 4\n2 4 6 1 3 0");
    assert_eq!(findings.unreadable.iter().map(|error| error.line).collect::<Vec<_>>(), [Some(3)]);
    assert_eq!(findings.boards.solution_count(), 2);
    assert!(matches!(findings.missing, Some(Missing::Known { total: 4, count: 2, .. })));
}

#[test]
fn all_unreadable_boards_are_counted_and_the_first_are_named() {
    for (count, named) in [(99, 99), (100, 100), (150, 100)] {
        let findings = check(&("2 4 6 1 3 5\n".repeat(400) + &"2 4 6 1 3 0\n".repeat(count)));
        assert_eq!((findings.unreadable_count, findings.unreadable.len()), (count, named));
    }
}

#[test]
fn a_board_of_another_size_is_flagged_and_the_rest_keep_their_missing_list() {
    let findings = check("[0, 2, 4, 1, 3]\n[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 0, 3]");
    assert_eq!((findings.size, findings.boards.solution_count()), (6, 2));
    assert_eq!(flaws(&findings), [Some(Flaw::OtherSize), None, None]);
    assert!(matches!(findings.missing, Some(Missing::Known { total: 4, count: 2, .. })));
    assert_eq!(check("[0, 2, 4, 1, 3]\n[1, 3, 5, 0, 2, 4]").size, 5);
}

#[test]
fn each_board_counts_under_its_gravest_flaw() {
    let findings = check("[1, 3, 0, 2]\n[1, 3, 0, 2]\n[0, 1, 2, 3]\n[0, 1, 2, 3]\n[1, -1, 0, -1]");
    let [duplicate, conflict, partial] = [Flaw::Duplicate, Flaw::Conflict, Flaw::Partial].map(Some);
    assert_eq!(flaws(&findings), [None, duplicate, conflict, conflict, partial]);
    let boards = findings.boards;
    assert_eq!((boards.solution_count(), boards.first_flawed()), (1, Some(1)));
    assert_eq!([0, 1, 2].map(|nth| boards.nth_with(Flaw::Conflict, nth)), [Some(2), Some(3), None]);
}

#[test]
fn a_lone_solution_is_told_the_total() {
    assert_eq!(check("1 5 8 6 3 7 2 4").solution_total, Some(92));
    for text in ["1 2 3 4", "2 4 1 3\n3 1 4 2", "2 4 6 8 10 12 1 3 5 7 9 11 13"] {
        assert_eq!(check(text).solution_total, None, "{text}");
    }
}

#[test]
fn a_text_with_too_many_boards_is_refused() {
    let count = |boards| super::tests::check(&"2413\n".repeat(boards)).map(|findings| findings.boards.len());
    assert_eq!(count(MOST_BOARDS), Ok(MOST_BOARDS));
    assert!(count(MOST_BOARDS + 1).unwrap_err().message.contains("limit of 400,000 boards"));
}
