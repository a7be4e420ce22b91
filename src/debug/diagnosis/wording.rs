//! The sentences of each diagnosis.

use super::model::{Defect, Ray};
use super::trace::Symptoms;
use super::{Bug, Diagnosis};
use crate::debug::diagnosis::model::Edge;
use crate::prose::{grouped, pluralize};
use crate::search::Order;

fn diagnosis(kind: Bug, clause: &str, evidence: String, advice: &str) -> Diagnosis {
    Diagnosis { kind, bug: format!("Most likely, {clause}."), evidence, advice: advice.to_owned() }
}

pub fn of_search(defect: Defect, order: Order, Symptoms { attacked, skipped, .. }: Symptoms) -> Diagnosis {
    let bad = format!("puts {} under attack", pluralize(attacked, "queen"));
    let lost = format!("passes over {}", pluralize(skipped, "safe square"));
    let symptoms = match (attacked, skipped) {
        (_, 0) => bad,
        (0, _) => lost,
        _ => format!("{bad} and {lost}"),
    };
    let pattern = pattern(defect, order, "Every attack");
    of_defect(
        defect,
        order,
        format!("The search {symptoms}. {pattern} This bug explains every step of the trace."),
    )
}

/// `exact` is the number of boards, if the buggy search prints just those.
pub fn of_wrong_boards(defect: Defect, order: Order, attacks: u64, exact: Option<usize>) -> Diagnosis {
    let subject = match attacks {
        1 => "The one attack".to_owned(),
        _ => format!("Each of the {} attacks", grouped(attacks)),
    };
    let proof = match exact {
        None => String::new(),
        Some(1) => " A search with this bug finds exactly this board first.".to_owned(),
        Some(count) => {
            format!(" A search with this bug finds exactly these {} boards.", grouped(count as u64))
        }
    };
    of_defect(defect, order, pattern(defect, order, &subject) + &proof)
}

/// What a student can see of the defect. `attacks` is a singular subject that stands for all of them.
fn pattern(defect: Defect, order: Order, attacks: &str) -> String {
    let (line, choice) = (order.line_noun(), order.offset_noun());
    match defect {
        Defect::Untested(Ray::Straight) => {
            format!("{attacks} runs along a {choice}, and none along a diagonal.")
        }
        Defect::Untested(Ray::Falling) => {
            format!("{attacks} runs from top left to bottom right, and none the other way.")
        }
        Defect::Untested(Ray::Rising) => {
            format!("{attacks} runs from bottom left to top right, and none the other way.")
        }
        Defect::NeighbourUntested(_) => format!("{attacks} is between queens in neighbouring {line}s."),
        Defect::OnlyNeighbourTested(_) => {
            format!("{attacks} is between queens that are two or more {line}s apart.")
        }
        Defect::EdgeUntested(_, Edge::FirstLine) => {
            format!("{attacks} involves the queen of the first {line}.")
        }
        Defect::EdgeUntested(..) => format!("{attacks} comes from a queen on the edge of the board."),
        Defect::LiftClears(_) => format!("{attacks} comes from a queen that stood when another was removed."),
        Defect::LiftClearsSharedMarks => {
            format!("{attacks} is on a square that a removed queen attacked too.")
        }
        Defect::FirstSquareUntried => format!("No queen ever stands in the first {choice}."),
        Defect::LastSquareUntried => format!("No queen ever stands in the last {choice}."),
        Defect::LastLineUnfilled => format!("No square is ever chosen in the last {line}."),
        Defect::MarksKept(rays) => {
            let shared = match rays {
                [Ray::Straight] => format!("a {choice}"),
                [Ray::Falling] => "a diagonal from top left to bottom right".to_owned(),
                [Ray::Rising] => "a diagonal from bottom left to top right".to_owned(),
                [_, _] => "a diagonal".to_owned(),
                _ => format!("a {choice} or a diagonal"),
            };
            format!("Each such square shares {shared} with a queen that had been removed.")
        }
        Defect::QueensKept { .. } => {
            "Each such square would be attacked by a queen that had been removed.".to_owned()
        }
        Defect::ReturnAfterChild => format!("No {line} ever gets a second queen after its first has failed."),
        Defect::ReturnAfterTry => format!("Only the first square of a {line} is tried."),
        Defect::MiddleUntried => format!("The first queen stops just short of the middle {choice}."),
        Defect::SwappedInTest => "A queen goes on (r, c) only when the square (c, r) looks safe.".to_owned(),
        Defect::SwappedInPlacement => "A queen on (r, c) attacks as if it stood on (c, r).".to_owned(),
        Defect::SwappedInLift => "Removing the queen on (r, c) frees the square (c, r) instead.".to_owned(),
    }
}

fn of_defect(defect: Defect, order: Order, evidence: String) -> Diagnosis {
    let (line, choice) = (order.line_noun(), order.offset_noun());
    let (kind, clause, advice): (Bug, &str, &str) = match defect {
        Defect::Untested(Ray::Straight) => (
            Bug::ColumnUntested,
            &format!("the {choice} is never tested"),
            &format!(
                "Look at the safety test: it must also reject a square whose {choice} already has a queen."
            ),
        ),
        Defect::Untested(ray) => (
            Bug::DiagonalUntested,
            "one diagonal is never tested",
            &format!(
                "Look at the safety test: it must also reject a square with the same row {} column as an \
                 earlier queen. A missing abs() has this effect.",
                if ray == Ray::Rising { "+" } else { "−" }
            ),
        ),
        Defect::NeighbourUntested(_) => (
            Bug::NeighbourUntested,
            &format!("the safety test skips the neighbouring {line}"),
            &format!("Look at the bounds of the test’s loop: it must include {line} − 1."),
        ),
        Defect::OnlyNeighbourTested(rays) => (
            Bug::PreviousLineOnly,
            &format!("{} tested against the previous {line} only", match rays {
                [_] => format!("the {choice} is"),
                [_, _] => "the diagonals are".to_owned(),
                _ => "each square is".to_owned(),
            }),
            &format!("Look at the safety test: it needs a loop over all earlier {line}s."),
        ),
        Defect::EdgeUntested(_, edge) => (
            Bug::LoopOneShort,
            "a loop of the safety test misses one square",
            &match edge {
                Edge::FirstLine => format!("Look at the bounds of the test’s loops: each must include the first {line}."),
                _ => "Look at the loops over the diagonals: each must reach the edge. Check for > in place of >=.".to_owned(),
            },
        ),
        Defect::LiftClears(_) => (
            Bug::UndoesTooMuch,
            "going back clears more than the last queen",
            "Look just after the recursive call: remove only the queen that this call placed, and keep the others.",
        ),
        Defect::LiftClearsSharedMarks => (
            Bug::UndoesTooMuch,
            "going back clears marks that other queens still need",
            "Count how many queens attack each square, or unmark only the squares that this queen was the first to mark.",
        ),
        _ => return of_control_defect(defect, order, evidence),
    };
    diagnosis(kind, clause, evidence, advice)
}

/// For the defects outside the safety test.
fn of_control_defect(defect: Defect, order: Order, evidence: String) -> Diagnosis {
    let (line, choice) = (order.line_noun(), order.offset_noun());
    let (kind, clause, advice): (Bug, &str, &str) = match defect {
        Defect::FirstSquareUntried => (
            Bug::LoopOneShort,
            &format!("the loop over the {choice}s starts one step too late"),
            "Look at the bounds of that loop: it must run N times, and include the first square.",
        ),
        Defect::LastSquareUntried => (
            Bug::LoopOneShort,
            &format!("the loop over the {choice}s ends one step too early"),
            "Look at the bounds of that loop: it must run N times. Check for N − 1, or < in place of <=.",
        ),
        Defect::LastLineUnfilled => (
            Bug::LoopOneShort,
            &format!("the search ends one {line} short"),
            &format!(
                "Look at the test for a full board: it must hold only after the last {line} has its queen."
            ),
        ),
        Defect::MarksKept(_) | Defect::QueensKept { .. } => (
            Bug::MarksNotCleared,
            "a queen or its marks are not removed when the search goes back",
            "Look just after the recursive call: all that was set for the queen must be unset there.",
        ),
        Defect::ReturnAfterChild => (
            Bug::EarlyReturn,
            "the search returns after its first child",
            "Look for a return or a break inside the loop: when the recursive call fails, the loop must go on.",
        ),
        Defect::ReturnAfterTry => (
            Bug::EarlyReturn,
            "the search returns after its first try",
            "Look for a return inside the loop that belongs after it.",
        ),
        Defect::MiddleUntried => (
            Bug::MirrorAtOddN,
            &format!("the mirror shortcut forgets the middle {choice} of an odd board"),
            &format!("Search the middle {choice} of the first {line} too, and count its solutions once."),
        ),
        Defect::SwappedInTest => (
            Bug::RowsAndColumnsSwapped,
            "row and column are swapped in the safety test",
            "Compare the order of the arguments where the test is called and where it is defined.",
        ),
        Defect::SwappedInPlacement => (
            Bug::RowsAndColumnsSwapped,
            "row and column are swapped between placing and testing",
            "Compare the order of the indices where a queen is stored and where the test reads the board.",
        ),
        _ => (
            Bug::RowsAndColumnsSwapped,
            "row and column are swapped where a queen is removed",
            "Compare the order of the indices before and after the recursive call.",
        ),
    };
    diagnosis(kind, clause, evidence, advice)
}

pub fn no_base_case(order: Order, full_boards: u64, evidence: &str) -> Diagnosis {
    diagnosis(
        Bug::NoBaseCase,
        "the search does not notice a full board",
        format!("It reaches {}, but {evidence}.", pluralize(full_boards, "solution")),
        &format!(
            "Look at the start of the recursive function: when every {} has a queen, it must report the board and return.",
            order.line_noun()
        ),
    )
}

pub fn queens_left_behind(boards: usize, queens: usize) -> Diagnosis {
    let evidence = match boards {
        1 => format!("The board has {queens} queens: one on each square that the search has used so far."),
        _ => format!("Each board keeps all queens of the one before it, and the last has {queens}."),
    };
    of_defect(Defect::QUEENS_KEPT, Order::Rows, evidence)
}

pub fn stored_without_copy(count: u64, is_empty: bool, is_one_each: bool) -> Diagnosis {
    let all = if count == 2 { "Both".to_owned() } else { format!("All {}", grouped(count)) };
    let look = if is_empty { "empty" } else { "alike" };
    let tally = if is_one_each { ", and that is exactly the number of solutions" } else { "" };
    diagnosis(
        Bug::StoredWithoutCopy,
        "the board is stored without a copy",
        format!("{all} boards are {look}{tally}."),
        "Look at where a solution joins the list: store a copy, and of a grid a copy of each row, as the \
         search goes on to change the board.",
    )
}

fn central_solutions(order: Order, count: u64) -> String {
    format!("The {} solutions with a queen in the middle of the first {}", grouped(count), order.line_noun())
}

pub fn middle_missing(order: Order, count: u64) -> Diagnosis {
    let evidence = format!("{} are missing, and no others.", central_solutions(order, count));
    of_defect(Defect::MiddleUntried, order, evidence)
}

pub fn middle_twice(order: Order, count: u64) -> Diagnosis {
    middle_doubled(
        order,
        format!("{} are there twice, and all others once.", central_solutions(order, count)),
    )
}

pub fn total_doubled(order: Order, stated: u64, total: u64) -> Diagnosis {
    let line = order.line_noun();
    let evidence = format!(
        "The stated total of {} is twice the number of boards, but there are {} solutions. The difference is \
         just the number with a queen in the middle of the first {line}.",
        grouped(stated),
        grouped(total)
    );
    if stated > total {
        middle_doubled(order, evidence)
    } else {
        of_defect(Defect::MiddleUntried, order, evidence)
    }
}

fn middle_doubled(order: Order, evidence: String) -> Diagnosis {
    let (line, choice) = (order.line_noun(), order.offset_noun());
    diagnosis(
        Bug::MirrorAtOddN,
        &format!("the mirror shortcut doubles the middle {choice} of an odd board"),
        evidence,
        &format!("The middle of the first {line} is its own mirror image: count its solutions once."),
    )
}
