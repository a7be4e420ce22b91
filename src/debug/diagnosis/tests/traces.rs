use super::*;
use crate::debug::diagnosis::{Bug, Diagnosis};
use crate::debug::examination::Examination;
use crate::debug::weighing::Scope;

/// Keeps the queens in a set of squares too, and tests against that.
const GRID: Edits = &[
    ("solutions = 0", "solutions = 0\ngrid = set()"),
    (TEST, "any((i, c) in grid for c in (col, col - row + i, col + row - i))"),
    ("queens[row] = col", "queens[row] = col; grid.add((row, col))"),
    (LIFT, "queens[row] = -1; grid.discard((row, col))"),
];

/// Keeps a flag for each line of attack, and tests against those.
const FLAGS: Edits = &[
    ("solutions = 0", "solutions = 0\nstraight, up, down = set(), set(), set()"),
    ("not is_safe(row, col)", "col in straight or row + col in up or row - col in down"),
    ("queens[row] = col", "queens[row] = col; straight.add(col); up.add(row + col); down.add(row - col)"),
    (LIFT, "queens[row] = -1; straight.remove(col); up.remove(row + col); down.remove(row - col)"),
];

fn diagnose(text: &str) -> Option<Diagnosis> {
    Examination::new(text, Scope::Anything).answer().diagnosis().cloned()
}

/// The program twice: printing its placements, and printing its refusals and lifts as well.
fn traced(program: &str) -> [String; 2] {
    let printing = |text: &str, statements: &[&str], word: &str| {
        let print =
            |text: String, old: &&str| text.replace(old, &format!("print('{word}', (row, col)); {old}"));
        statements.iter().fold(text.to_owned(), print)
    };
    let quiet = program.replace("\n    for y in range(N):", "\n    for y in []:");
    let places = printing(&quiet, &["queens[row] = col", "queens[col] = row"], "place");
    let places = places.replace("\nqueens = ", "\nprint('N =', N)\nqueens = ");
    let lifts = printing(&places, &[LIFT, "queens[col] = -1"], "remove");
    [places, printing(&lifts, &["continue"], "conflict at")]
}

fn assert_bug(edits: &[Edits], sizes: &[u8], expected: Bug) {
    let mut programs = Vec::new();
    for (&n, order) in sizes.iter().flat_map(|n| ORDERS.map(|order| (n, order))) {
        programs.extend(traced(&program(Style::Recursive, edits, n, Goal::All, order)));
    }
    assert_diagnoses(&programs, diagnose, Some(expected));
}

#[test]
fn a_gap_in_the_safety_test_is_named() {
    assert_bug(&[NO_RISING], &[4, 6], Bug::DiagonalUntested);
    assert_bug(&[NO_FALLING, RANDOM_ORDER], &[4, 5], Bug::DiagonalUntested);
    assert_bug(&[NO_COLUMN], &[4, 5], Bug::ColumnUntested);
    assert_bug(&[NO_NEIGHBOUR, FIRST_THREE], &[4, 8], Bug::NeighbourUntested);
}

#[test]
fn a_short_loop_is_named() {
    for edits in [&[(LOOP, "for col in range(N - 1)")], NO_FIRST_ROW, NO_LAST_ROW] {
        assert_bug(&[edits], &[4, 5, 6], Bug::LoopOneShort);
    }
}

#[test]
fn marks_that_stay_are_named() {
    const KEPT: [Edits; 3] = [
        &[("; up.remove(row + col)", "")],
        &[("; down.remove(row - col)", "")],
        &[("; up.remove(row + col); down.remove(row - col)", "")],
    ];
    for kept in KEPT {
        assert_bug(&[FLAGS, kept], &[4, 6, 8], Bug::MarksNotCleared);
    }
    assert_bug(&[FLAGS, &[("; straight.remove(col)", "")]], &[6, 8], Bug::MarksNotCleared);
    assert_bug(&[GRID, &[("; grid.discard((row, col))", "")]], &[4, 6, 8], Bug::MarksNotCleared);
}

#[test]
fn a_return_after_the_first_child_is_named() {
    assert_bug(&[&[(LIFT, "queens[row] = -1; return False")]], &[4, 6, 8], Bug::EarlyReturn);
}

#[test]
fn a_forgotten_middle_is_named() {
    // For N = 5 it ends on a solution, as a program would that wants only four.
    assert_bug(&[&[(LOOP, "for col in range(N if row else N // 2)")]], &[7], Bug::MirrorAtOddN);
}

#[test]
fn a_partial_swap_is_named() {
    const SWAP: Bug = Bug::RowsAndColumnsSwapped;
    assert_bug(&[&[("not is_safe(row, col)", "not is_safe(col, row)")]], &[4, 5], SWAP);
    assert_bug(&[GRID, &[("((row, col))", "((col, row))")]], &[4, 5], SWAP);
    assert_bug(&[GRID, &[("discard((row, col))", "discard((col, row))")]], &[5, 6], SWAP);
}

#[test]
fn correct_programs_get_no_diagnosis() {
    let tidy: Edits = &[("            return True", "            queens[row] = -1; return True")];
    let lookahead: Edits = &[(
        "not is_safe(row, col)",
        "not is_safe(row, col) or row + 1 < N and not any(abs(c - col) > 1 and \
         all(abs(queens[i] - c) not in (0, row + 1 - i) for i in range(row)) for c in range(N))",
    )];
    let variants = [&[], FALLING_ORDER, RANDOM_ORDER, MIRROR_HALF, FIRST_THREE, GRID, FLAGS, tidy, lookahead];
    let mut programs = Vec::new();
    for (n, order) in (4..=6).flat_map(|n| ORDERS.map(|order| (n, order))) {
        for goal in [Goal::All, Goal::First] {
            programs.extend(traced(&program(Style::Iterative, &[], n, goal, order)));
            programs.extend(
                variants
                    .iter()
                    .flat_map(|edits| traced(&program(Style::Recursive, &[edits], n, goal, order))),
            );
        }
    }
    assert_diagnoses(&programs, diagnose, None);
}

#[test]
fn a_correct_trace_may_be_cut_anywhere() {
    let programs = [4, 5].map(|n| traced(&program(Style::Recursive, &[], n, Goal::All, Order::Rows)));
    for output in outputs(programs.as_flattened()) {
        for (end, _) in output.match_indices('\n').skip(2) {
            assert_eq!(diagnose(&output[..end]), None, "{}", &output[..end]);
        }
    }
}
