use super::*;
use crate::debug::diagnosis::{Bug, Diagnosis};
use crate::debug::examination::Examination;
use crate::debug::weighing::Scope;

const REPORT: &str = "report()  #";
const START: &str = "solve(0)  # @start";

/// Collects the solutions, and prints them at the end.
const COLLECTED: Edits = &[
    ("solutions = 0", "solutions = 0\nfound = []"),
    (REPORT, "found.append(queens[:])  #"),
    (START, "solve(0)\n    for queens in found: report()"),
];
const NO_COPY: Edits = &[("queens[:]", "queens")];
const NO_LIFT: Edits = &[(LIFT, "pass")];
const MIRRORED: Edits =
    &[("found.append(queens[:])", "found.extend([queens[:], [N - 1 - q for q in queens]])")];

fn diagnose(text: &str) -> Option<Diagnosis> {
    Examination::new(text, Scope::Anything).answer().diagnosis().cloned()
}

fn assert_bug(edits: &[Edits], sizes: &[u8], goal: Goal, expected: Option<Bug>) {
    let programs =
        sizes.iter().flat_map(|&n| ORDERS.map(|order| program(Style::Recursive, edits, n, goal, order)));
    assert_diagnoses(&programs.collect::<Vec<_>>(), diagnose, expected);
}

#[test]
fn an_untested_diagonal_is_named() {
    let some_branches: Edits = &[("sample(range(N), N)", "sample(range(N), N if row else 3)")];
    for edits in [NO_RISING, NO_FALLING] {
        assert_bug(&[edits], &[4, 5, 6], Goal::All, Some(Bug::DiagonalUntested));
    }
    assert_bug(&[NO_RISING], &[6, 8], Goal::First, Some(Bug::DiagonalUntested));
    assert_bug(&[NO_RISING, RANDOM_ORDER, some_branches], &[6], Goal::All, Some(Bug::DiagonalUntested));
}

#[test]
fn an_untested_column_is_named() {
    assert_bug(&[NO_COLUMN], &[4, 5, 6], Goal::All, Some(Bug::ColumnUntested));
}

#[test]
fn an_untested_neighbour_is_named() {
    assert_bug(&[NO_NEIGHBOUR], &[4, 5, 6], Goal::All, Some(Bug::NeighbourUntested));
    assert_bug(&[NO_NEIGHBOUR], &[8], Goal::First, Some(Bug::NeighbourUntested));
}

#[test]
fn a_short_loop_is_named() {
    assert_bug(&[NO_FIRST_ROW], &[4, 5, 6], Goal::All, Some(Bug::LoopOneShort));
    assert_bug(&[NO_LAST_ROW], &[4, 5, 6], Goal::All, Some(Bug::LoopOneShort));
    assert_bug(&[NO_LAST_ROW, &[("[-1] * N", "[0] * N")]], &[5, 6], Goal::All, Some(Bug::LoopOneShort));
}

#[test]
fn a_grid_that_is_never_cleared_is_named() {
    let edits: Edits = &[
        ("solutions = 0", "solutions = 0\ngrid = set()"),
        ("queens[row] = col", "queens[row] = col; grid.add((row, col))"),
        ("queens[y] == x", "(y, x) in grid"),
    ];
    assert_bug(&[edits], &[4, 5, 6], Goal::All, Some(Bug::MarksNotCleared));
    assert_bug(&[edits], &[4, 8], Goal::First, Some(Bug::MarksNotCleared));
}

#[test]
fn a_missing_copy_is_named() {
    assert_bug(&[COLLECTED, NO_COPY, NO_LIFT], &[4, 5, 6, 8], Goal::All, Some(Bug::StoredWithoutCopy));
    assert_bug(&[COLLECTED, NO_COPY], &[4, 5, 6, 8], Goal::All, Some(Bug::StoredWithoutCopy));
    let prints: [Edits; 3] = [
        &[("for queens in found: report()", "print(found)")],
        &[("for queens in found: report()", "queens.clear(); print(found)")],
        &[("\"*\"", "\".\"")],
    ];
    for print in prints {
        let uncounted: Edits = &[("print(f\"Total", "(f\"Total")];
        assert_bug(&[COLLECTED, NO_COPY, print, uncounted], &[4, 6], Goal::All, Some(Bug::StoredWithoutCopy));
    }
}

#[test]
fn mirroring_is_a_bug_only_at_odd_n() {
    for half in [MIRROR_HALF, &[(LOOP, "for col in range(N if row else N // 2)")]] {
        assert_bug(&[COLLECTED, MIRRORED, half], &[5, 7], Goal::All, Some(Bug::MirrorAtOddN));
        assert_bug(&[COLLECTED, MIRRORED, half], &[4, 6], Goal::All, None);
        let doubled: Edits = &[("solutions={solutions}", "solutions={2 * solutions}")];
        assert_bug(&[half, doubled], &[5, 7], Goal::All, Some(Bug::MirrorAtOddN));
        assert_bug(&[half, doubled], &[6], Goal::All, None);
    }
}

#[test]
fn correct_programs_get_no_diagnosis() {
    let fundamental: Edits = &[(
        REPORT,
        "turned = [queens.index(i) for i in range(N)]\n        \
         flips = [f for b in (queens, turned) for f in (b, [N - 1 - q for q in b])]\n        \
         if queens == min(flips + [f[::-1] for f in flips]): report()  #",
    )];
    let variants =
        [&[], FALLING_ORDER, RANDOM_ORDER, MIRROR_HALF, FIRST_THREE, COLLECTED, NO_LIFT, fundamental];
    let mut programs = Vec::new();
    for (n, order) in (1..=7).flat_map(|n| ORDERS.map(|order| (n, order))) {
        for goal in [Goal::All, Goal::First] {
            programs.push(program(Style::Iterative, &[], n, goal, order));
            programs.extend(variants.map(|edits| program(Style::Recursive, &[edits], n, goal, order)));
        }
    }
    assert_diagnoses(&programs, diagnose, None);
}

#[test]
fn hand_made_boards_and_slips_get_no_diagnosis() {
    for text in [
        "1 2 3 4 5 6 7 8",
        "1 3 2 4",
        "[]",
        "[]\n[]",
        "int a[], b[], c[], d[];",
        "1 5 8 6 3 7 4 2",
        "N = 8\n1 3 5 2 4",
        "2 4 1 3\n2 4 1 3",
        "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 3 6",
        "1 2 3 4\n4 3 2 1",
    ] {
        assert_eq!(diagnose(text), None, "{text}");
    }
}

#[test]
fn one_board_of_another_kind_withdraws_the_diagnosis() {
    let output = outputs(&[program(Style::Recursive, &[NO_RISING], 6, Goal::All, Order::Rows)]).remove(0);
    let Diagnosis { bug, evidence, .. } = diagnose(&output).unwrap();
    assert_eq!(bug, "Most likely, one diagonal is never tested.");
    assert!(evidence.contains("runs from bottom left to top right"), "{evidence}");
    assert_eq!(diagnose(&(output + "1 2 3 4 5 6\n")), None);
}
