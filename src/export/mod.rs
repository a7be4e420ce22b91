//! Scenes and traces as files. Only the worker calls this, so none of it weighs on the page.

mod board;
mod dot;
mod lists;
mod palette;
mod poster;
mod selection;
mod svg;
#[cfg(test)]
mod tests;
mod tikz;
mod worksheet;

use std::sync::Arc;

use crate::notation::counted;
use crate::search::{Goal, Space};
use crate::state::Choice;
use crate::tree::Outline;
use crate::work::export::{Document, Product, Refusal, Request};
use poster::Poster;
use selection::select;

/// The most nodes in an SVG or a DOT file.
const MOST_NODES: u64 = 50_000;

pub fn write(request: &Request) -> Result<Document, Refusal> {
    let space = Arc::new(Space::new(&request.problem).expect("jobs hold valid problems"));
    let (naming, colours) = (request.naming(), request.wish.colours);
    let tree = |most_nodes| select(request, &space, request.wish.extent, most_nodes);
    let figure = |outline: &Outline, text, remark: Option<&str>| {
        let size = counted(outline.nodes.len() as u64, "node") + ".";
        let sentences: Vec<&str> = [Some(&*size), outline.remark, remark].into_iter().flatten().collect();
        Document { pages: vec![text], summary: sentences.join(" ") }
    };
    match request.wish.product {
        Product::BoardSvg => Ok(board::write(request, space)),
        Product::StepsCsv => lists::steps(request, space),
        Product::SolutionsText => lists::solutions(request, space),
        Product::Worksheet => worksheet::write(request, &space),
        Product::TreeSvg => {
            let outline = tree(MOST_NODES)?;
            let poster = Poster::new(&outline, naming);
            let text = svg::standalone(&poster.scene(), &caption(request), colours);
            Ok(figure(&outline, text, poster.remark()))
        }
        Product::TreeTikz => {
            let outline = tree(tikz::MOST_NODES)?;
            let poster = Poster::new(&outline, naming);
            let text = tikz::document(&poster.scene(), &caption(request), colours);
            Ok(figure(&outline, text, poster.remark()))
        }
        Product::TreeDot => {
            let outline = tree(MOST_NODES)?;
            Ok(figure(&outline, dot::graph(&outline, naming, &caption(request), colours), None))
        }
    }
}

/// `State-space tree for 4 queens: backtracking, all solutions`.
fn caption(Request { problem, .. }: &Request) -> String {
    let (queens, method) = (counted(problem.n.into(), "queen"), problem.method.title().to_lowercase());
    let goal = if problem.goal == Goal::All { "all solutions" } else { "to the first solution" };
    format!("State-space tree for {queens}: {method}, {goal}")
}
