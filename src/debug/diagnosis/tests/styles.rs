//! Every bug, planted in programs of three styles, by rows and by columns.

use super::{Edits, ORDERS, outputs};
use crate::debug::diagnosis::{Bug, Conclusion};
use crate::debug::examination::Examination;
use crate::debug::weighing::Scope;
use crate::search::Order;

const GRID: &str = include_str!("../../../../tests/data/styles/grid.py");
const LIST: &str = include_str!("../../../../tests/data/styles/list.py");
const SETS: &str = include_str!("../../../../tests/data/styles/sets.py");
const ALL: &[&str] = &[GRID, LIST, SETS];

const GRID_UNDO: &str = "grid[a][b] = 0";
const LIST_TEST: &str = "abs(x[i] - b) == a - i";
const SETS_UNDO: &str = "taken.discard(b); rising.discard(a + b); falling.discard(a - b)";

/// Each bug, the styles that can have it in this form, and the edit that plants it. A list has nothing to undo,
/// and sets have no loop in their test.
const PLANTED: &[(Bug, &[&str], Edits)] = &[
    (Bug::DiagonalUntested, &[GRID], &[("while i >= 0 and j < N:", "while False:")]),
    (Bug::DiagonalUntested, &[LIST], &[(LIST_TEST, "x[i] - b == a - i")]),
    (Bug::DiagonalUntested, &[SETS], &[(" or a - b in falling", "")]),
    (Bug::ColumnUntested, &[GRID], &[("if grid[i][b]:", "if False:")]),
    (Bug::ColumnUntested, &[LIST], &[("x[i] == b or ", "")]),
    (Bug::ColumnUntested, &[SETS], &[("b in taken or ", "")]),
    (
        Bug::NeighbourUntested,
        &[GRID],
        &[
            ("range(a)", "range(a - 1)"),
            ("a, b\n    while i >= 0 and j >=", "a - 2, b - 2\n    while i >= 0 and j >="),
            ("a, b\n    while i >= 0 and j <", "a - 2, b + 2\n    while i >= 0 and j <"),
        ],
    ),
    (Bug::NeighbourUntested, &[LIST], &[("range(a)", "range(a - 1)")]),
    (Bug::PreviousLineOnly, &[GRID], &[("while i >= 0", "while i >= max(a - 1, 0)")]),
    (Bug::PreviousLineOnly, &[LIST], &[(LIST_TEST, "abs(x[a - 1] - b) == 1")]),
    (
        Bug::PreviousLineOnly,
        &[SETS],
        &[("a + b in rising or a - b in falling", "a > 0 and abs(x[a - 1] - b) == 1")],
    ),
    (Bug::LoopOneShort, ALL, &[("for b in range(N):", "for b in range(N - 1):")]),
    (Bug::LoopOneShort, ALL, &[("if a == N:", "if a == N - 1:")]),
    (Bug::LoopOneShort, &[GRID], &[("i >= 0 and j >= 0", "i > 0 and j > 0")]),
    (Bug::LoopOneShort, &[GRID], &[("j < N:", "j < N - 1:")]),
    (Bug::LoopOneShort, &[LIST], &[("range(a)", "range(1, a)")]),
    (Bug::MarksNotCleared, &[GRID], &[(GRID_UNDO, "pass")]),
    (Bug::MarksNotCleared, &[GRID], &[(GRID_UNDO, "pass"), ("range(a)", "range(N)")]),
    (Bug::MarksNotCleared, &[SETS], &[("; rising.discard(a + b)", "")]),
    (Bug::UndoesTooMuch, &[GRID], &[(GRID_UNDO, "grid[:] = [[0] * N for _ in range(N)]")]),
    (Bug::UndoesTooMuch, &[LIST], &[("x[a] = -99", "x[:] = [-99] * N")]),
    (Bug::UndoesTooMuch, &[SETS], &[(SETS_UNDO, "taken.clear(); rising.clear(); falling.clear()")]),
    (Bug::EarlyReturn, ALL, &[("  # undo", "; return")]),
    (Bug::NoBaseCase, ALL, &[("found.append(x[:])", "pass")]),
];

/// A program that is written by rows, turned to go by columns if need be.
pub fn program(style: &str, edits: Edits, n: u8, order: Order) -> String {
    let plant = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "the program has no `{old}`");
        text.replace(old, new)
    };
    let text = edits.iter().fold(style.to_owned(), plant).replace("N = 6", &format!("N = {n}"));
    if order == Order::Rows {
        return text;
    }
    let swaps = [("(a, b))", "(b, a))"), ("[a][b]", "[b][a]"), ("[i][b]", "[b][i]"), ("[i][j]", "[j][i]")];
    swaps.iter().fold(text, |text, (old, new)| text.replace(old, new))
}

/// Each program, with the bug that it has.
pub fn programs() -> Vec<(Option<Bug>, String)> {
    let sound: [(Option<Bug>, &[&str], Edits); 1] = [(None, ALL, &[])];
    let mut programs = Vec::new();
    for (bug, styles, edits) in
        PLANTED.iter().map(|&(bug, styles, edits)| (Some(bug), styles, edits)).chain(sound)
    {
        // With its test emptied, N = 6 passes the limit of a trace. N = 5 finds a solution without going back.
        let sizes = match bug {
            Some(Bug::UndoesTooMuch) => [4, 5],
            Some(Bug::MarksNotCleared | Bug::EarlyReturn) => [4, 6],
            _ => [5, 6],
        };
        for (style, n) in styles.iter().flat_map(|style| sizes.map(|n| (style, n))) {
            programs.extend(ORDERS.map(|order| (bug, program(style, edits, n, order))));
        }
    }
    programs
}

#[test]
fn every_bug_is_named_in_every_style() {
    let (bugs, programs): (Vec<_>, Vec<_>) = programs().into_iter().unzip();
    let mut misses = Vec::new();
    for ((bug, program), output) in bugs.into_iter().zip(&programs).zip(outputs(&programs)) {
        let examined = Examination::new(output, Scope::Anything).answer();
        let expected = (if bug.is_some() { Conclusion::Wrong } else { Conclusion::Correct }, bug);
        let found = (examined.conclusion(), examined.diagnosis().map(|diagnosis| diagnosis.kind));
        if found != expected {
            misses.push(format!(
                "{expected:?} got {found:?}: {:?}",
                program.lines().take(2).collect::<Vec<_>>()
            ));
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}
