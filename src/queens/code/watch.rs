//! The variables and the call stack, as a debugger would show them on the lit line.

use super::{Language, Source, Style};
use crate::board::Square;
use crate::queens::domains::ArcTurn;
use crate::queens::notation::{Labels, Naming};
use crate::search::{Event, Order, Problem};

/// What the search is doing.
#[derive(Clone, Debug)]
pub struct Cue {
    pub event: Event,
    pub square: Option<Square>,
    /// In order of placement.
    pub queens: Vec<Square>,
    pub is_solution: bool,
    /// The earlier queen that the safety test compares `square` with. If set, `event` is the step before.
    pub compared: Option<Square>,
    /// The arc that AC-3 revises for `square`. If set, `event` is the step before.
    pub arc: Option<ArcTurn>,
}

impl Cue {
    /// The mark of the loop that would find the compared queen, if that stands on a diagonal of the square.
    pub(super) fn attacking_diagonal(&self) -> Option<&'static str> {
        let (square, queen) = self.square.zip(self.compared)?;
        let is_diagonal = square.row.abs_diff(queen.row) == square.column.abs_diff(queen.column);
        is_diagonal.then_some(if (square.row > queen.row) == (square.column > queen.column) {
            "falling"
        } else {
            "rising"
        })
    }
}

pub type Variable = (&'static str, String);

pub struct Watch {
    pub variables: Vec<Variable>,
    /// Innermost first, each call with its loop's variable. `None` if the listing does not recurse.
    pub stack: Option<Vec<(String, Option<Variable>)>>,
}

impl Watch {
    pub fn new(source: &Source, problem: &Problem, cue: &Cue) -> Self {
        let [array_name, line_name, offset_name, earlier_name] = match (source.language, problem.order) {
            (Language::Place, _) => ["x", "k", "i", "j"],
            (_, Order::Rows) => ["queens", "row", "col", "i"],
            (_, Order::Columns) => ["queens", "col", "row", "i"],
        };
        let number = |index: u8| (u32::from(index) + source.base()).to_string();
        let locate = |square: Square| problem.order.locate(square);
        let is_recursive = source.style != Style::Iterative;
        // A full board is looked at one call deeper, where no square is tried. `NQueens` reports it at once.
        let goes_deeper = is_recursive && source.language != Language::Place;
        let is_full = goes_deeper && cue.compared.is_none() && cue.queens.len() == usize::from(problem.n);
        let is_mrv = source.picks_lines(problem);

        let mut variables = vec![if source.style == Style::Grid {
            let cell =
                |queen: &Square| format!("[{}][{}]", queen.row + source.base(), queen.column + source.base());
            let cells: Vec<String> = cue.queens.iter().map(cell).collect();
            ("board", if cells.is_empty() { "all 0".to_owned() } else { format!("1 at {}", cells.join(" ")) })
        } else {
            (array_name, array(source, problem, &cue.queens))
        }];
        match cue.square.map(locate) {
            _ if is_full => variables.extend((!is_mrv).then(|| (line_name, number(problem.n)))),
            Some((line, offset)) => {
                variables.extend([(line_name, number(line)), (offset_name, number(offset))])
            }
            None => {}
        }
        // On a grid, the safety test goes through squares and not through queens.
        let compared = cue
            .compared
            .filter(|_| source.style != Style::Grid)
            .map(|queen| (earlier_name, number(locate(queen).0)));
        variables.extend(compared.clone());
        if let Some(turn) = &cue.arc {
            let (i, j) = (turn.revision.line, turn.revision.against);
            let set = |line| Naming::new(Labels::One, problem).set(turn.domain(line));
            variables.extend([("i", number(i)), ("j", number(j)), ("D[i]", set(i)), ("D[j]", set(j))]);
        }

        let stack = is_recursive.then(|| {
            let (solve, safe) = function_names(source.language);
            let call = |line| format!("{solve}({})", if is_mrv { String::new() } else { number(line) });
            let placed = cue.queens.iter().filter(|queen| !problem.pinned.contains(queen));
            let tried = cue.square.iter().filter(|square| !cue.queens.contains(square));
            let mut stack: Vec<_> = (placed.chain(tried).map(|&square| locate(square)))
                .map(|(line, offset)| (call(line), Some((offset_name, number(offset)))))
                .collect();
            if is_full {
                stack.push((call(problem.n), None));
            }
            if let Some((line, offset)) = cue.square.filter(|_| cue.compared.is_some()).map(locate) {
                stack.push((format!("{safe}({}, {})", number(line), number(offset)), compared));
            }
            stack.extend(cue.arc.as_ref().map(|_| ("ac3(queue)".to_owned(), None)));
            stack.reverse();
            stack
        });
        Self { variables, stack }
    }
}

/// The search's function and the safety test's.
fn function_names(language: Language) -> (&'static str, &'static str) {
    match language {
        Language::Pseudo => ("solve", "safe"),
        Language::Place => ("NQueens", "Place"),
        Language::CSharp => ("Solve", "IsSafe"),
        Language::Java | Language::JavaScript => ("solve", "isSafe"),
        Language::C | Language::Cpp | Language::Python | Language::Rust => ("solve", "is_safe"),
    }
}

fn array(source: &Source, problem: &Problem, queens: &[Square]) -> String {
    let mut offsets = vec![None; problem.n.into()];
    for &queen in queens {
        let (line, offset) = problem.order.locate(queen);
        offsets[usize::from(line)] = Some(u32::from(offset) + source.base());
    }
    // The Rust listing uses a `Vec` that grows and shrinks, so empty entries at the end are not shown.
    while source.language == Language::Rust && offsets.last() == Some(&None) {
        offsets.pop();
    }
    let empty =
        if source.language.is_pseudocode() || source.language == Language::Rust { "–" } else { "-1" };
    let cells: Vec<String> =
        offsets.iter().map(|offset| offset.map_or_else(|| empty.to_owned(), |at| at.to_string())).collect();
    format!("[{}]", cells.join(", "))
}
