//! What is asked, the constraints, and the algorithm.

use crate::board::Square;
use crate::prose::{Sentence, Tone, listed, pluralize};
use crate::queens::algorithm::Algorithm;
use crate::queens::code::{CodeOptions, Listing, Source, remark};
use crate::queens::notation::{Labels, Naming};
use crate::scene::article::Block;
use crate::search::{Goal, LineChoice, Problem, Refuses, Retreat, Traversal, Tries, Values};

pub fn problem(problem: &Problem, naming: Naming) -> Vec<Block> {
    let (n, line, offset) = (problem.n, naming.order.line_noun(), problem.order.offset_noun());
    let names = |squares: &[Square]| listed(&squares.iter().map(|&at| naming.square(at)).collect::<Vec<_>>());
    let mut task = vec![format!(
        "Place {} on a board of {n} × {n} squares so that no two share a row, a column or a diagonal.",
        pluralize(n.into(), "queen")
    )];
    if !problem.pinned.is_empty() {
        let stand = if problem.pinned.len() == 1 { "A queen already stands" } else { "Queens already stand" };
        task.push(format!("{stand} on {}.", names(&problem.pinned)));
    }
    if !problem.blocked.is_empty() {
        task.push(format!("No queen may go on {}.", names(&problem.blocked)));
    }
    task.push(
        if problem.goal == Goal::All { "Find all solutions." } else { "Find one solution." }.to_owned(),
    );
    let squares = if naming.labels == Labels::Chess { "" } else { " A square is written (row, column)." };
    let model = format!(
        "Each {line} must hold exactly one queen, so let Qi be the queen of the i-th {line}, and xᵢ its {offset}. \
         A board is then a solution vector x, with one entry for each queen. \
         Angle brackets ⟨ ⟩ hold the entries chosen so far.{squares}"
    );
    vec![Block::text(task.join(" ")), Block::text(model)]
}

pub fn constraints(problem: &Problem, naming: Naming) -> Vec<Block> {
    let offset = problem.order.offset_noun();
    let values: Vec<String> = (0..problem.n).map(|at| naming.value(at)).collect();
    let given = if problem.is_plain() { "" } else { ", as far as the given queens and squares allow" };
    let item = |name: &str, words: String| Sentence::default().with(Tone::Now, name).plain(words);
    let mut items = vec![
        item("Explicit:", format!(" each xᵢ is one of {{{}}}{given}.", values.join(", "))),
        item("Implicit:", format!(" for all i ≠ j, xᵢ ≠ xⱼ, so that no two queens share a {offset}.")),
        item("Implicit:", " for all i ≠ j, |xᵢ − xⱼ| ≠ |i − j|, so that no two share a diagonal.".to_owned()),
    ];
    if problem.mirror {
        let half = values[..values.len().div_ceil(2)].join(", ");
        items.push(item("Symmetry:", format!(" x₁ is kept to {{{half}}}, as the rest give mirror images.")));
    }
    vec![Block::Bullets(items)]
}

pub fn algorithm(problem: &Problem) -> Vec<Block> {
    let (method, offset) = (problem.info(), problem.order.offset_noun());
    let line = problem.order.line_noun();
    let choice = match (method.line_choice, method.tries) {
        (LineChoice::Next, _) => format!("the next empty {line}"),
        (_, Tries::Consistent) => format!("the first empty {line} with the fewest values left"),
        _ => format!("the first empty {line} with the fewest free squares"),
    };
    let tries = match method.tries {
        Tries::Every => format!("every {offset}"),
        Tries::Unused => format!("each {offset} that has no queen"),
        Tries::Consistent => "each square that arc consistency leaves".to_owned(),
        Tries::Free => "each square that no queen attacks".to_owned(),
    };
    let values = match problem.values {
        Values::Rising => String::new(),
        Values::Middle => ", the nearest to the middle first".to_owned(),
        Values::LeastConstraining => {
            format!(", first the one that leaves most free squares in the other empty {line}s")
        }
    };
    let test = match method.refuses {
        Refuses::Never => "Nothing is pruned: a board is tested only when it is full.".to_owned(),
        Refuses::Attacked => "The bounding function rejects a square that a queen attacks.".to_owned(),
        Refuses::WipeOut => {
            format!("The bounding function rejects a square that would leave some {line} no free square.")
        }
        Refuses::Inconsistent => format!(
            "At the start and for each try, AC-3 removes every square that attacks all that is left of another \
             {line}. The try is rejected if that empties some {line}."
        ),
    };
    let order = match (method.traversal, method.retreat) {
        (Traversal::BreadthFirst, _) => "Each new board waits in a queue, so the tree grows level by level.",
        (_, Retreat::OneLevel) => {
            "When nothing is left to try, backtrack: remove the last queen and try its next square."
        }
        (_, Retreat::FromDeadEnds) => {
            "Each rejection blames the first queen that attacks the square. When every square is rejected, jump back \
             to the newest queen blamed. When nothing is left to try after a placement, go back one queen."
        }
        (_, Retreat::ByConflicts) => {
            "Each rejection adds the first queen that attacks the square to a conflict set. When nothing is left to \
             try, jump back to the newest queen of that set. That queen inherits the rest of the set."
        }
    };
    let source = Source::new(Algorithm::Tree(problem.method), CodeOptions::default());
    let mut blocks = vec![
        Block::text(format!("Take {choice}, and try {tries} in turn{values}. {test} {order}")),
        Block::Code(Listing::of(source, problem).text),
    ];
    blocks.extend(remark(&source, problem).map(Block::text));
    blocks
}
