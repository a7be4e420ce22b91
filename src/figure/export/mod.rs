//! Scenes and traces as files. Only the worker calls this, so none of it weighs on the page.

mod answer;
pub mod article;
mod board;
mod domains;
mod dot;
pub mod drawing;
mod fitting;
mod growing;
#[cfg(feature = "site")]
mod lesson;
mod lists;
mod palette;
mod print_layout;
mod request;
mod selection;
mod slides;
mod svg;
#[cfg(test)]
mod tests;
mod tikz;
mod worksheet;

use crate::choice::Choice;
use crate::figure::scene::Scene;
use crate::figure::tree::VisibleTree;
use crate::search::{Goal, Method, Pick, Problem, Space, Values};
use crate::text::notation::pluralize;
use print_layout::PrintLayout;
pub use request::{
    Alternative, Colours, Document, ExportError, ExportFormat, ExportOptions, ExportRequest, Extent,
};
use selection::select;
pub use slides::{
    GifFrame, Medium, Place, SLIDE_HEIGHT, SLIDE_WIDTH, SlideOptions, SlidesError, SlidesRequest, TalkPage,
};
#[cfg(feature = "site")]
pub use {answer::model_answer, lesson::illustrations};

/// The most nodes in an SVG or a DOT file.
const MOST_NODES: u64 = 50_000;

pub fn write(request: &ExportRequest) -> Result<Document, ExportError> {
    let space = Space::of_valid(&request.problem);
    let (naming, colours) = (request.naming(), request.options.colours);
    let tree = |most_nodes| select(request, &space, request.options.extent, most_nodes);
    let figure = |visible: &VisibleTree, text, remark: Option<&str>| {
        let size = pluralize(visible.nodes.len() as u64, "node") + ".";
        let strip = selection::strip_warning(visible);
        let sentences: Vec<&str> =
            [Some(&*size), visible.remark, remark, strip.as_deref()].into_iter().flatten().collect();
        Document { pages: vec![text], summary: sentences.join(" ") }
    };
    let picture = |write: fn(&Scene, &str, Colours) -> String, most_nodes| {
        if let Some((scene, summary)) = growing::figure(request, &space) {
            return Ok(Document { pages: vec![write(&scene, &caption(request), colours)], summary });
        }
        let visible = tree(most_nodes)?;
        let layout = PrintLayout::new(&visible, naming);
        Ok(figure(&visible, write(&layout.scene(), &caption(request), colours), layout.remark()))
    };
    match request.options.format {
        ExportFormat::BoardSvg => Ok(board::write(request, space)),
        // A range of slides is a `SlidesRequest`. Without one, there is only this moment.
        ExportFormat::FigureSvg | ExportFormat::Slides => slides::figure(request, &space),
        ExportFormat::StepsCsv => lists::steps(request, space),
        ExportFormat::DomainsCsv | ExportFormat::DomainsText | ExportFormat::DomainsTex => {
            domains::write(request, space)
        }
        ExportFormat::SolutionsText => lists::solutions(request, space),
        ExportFormat::Worksheet => worksheet::write(request, &space),
        ExportFormat::ModelAnswer => answer::write(request),
        ExportFormat::TreeSvg => picture(svg::standalone, MOST_NODES),
        ExportFormat::TreeTikz => picture(tikz::document, tikz::MOST_NODES),
        ExportFormat::TreeDot => {
            let visible = tree(MOST_NODES)?;
            let is_growing = request.growing.is_some() && request.options.extent == Extent::Screen;
            let remark = is_growing.then_some("Graphviz has no miniatures, so finished branches are folded.");
            Ok(figure(&visible, dot::graph(&visible, naming, &caption(request), colours), remark))
        }
    }
}

/// `State-space tree for 4 queens: backtracking, all solutions`.
fn caption(ExportRequest { problem, .. }: &ExportRequest) -> String {
    format!("State-space tree for {}: {}", pluralize(problem.n.into(), "queen"), scope(problem))
}

/// `backtracking, all solutions`, or `forward checking (MRV, LCV), all solutions`.
fn scope(problem: &Problem) -> String {
    let goal = if problem.goal == Goal::All { "all solutions" } else { "to the first solution" };
    let pick = (problem.pick == Pick::Fewest && problem.method != Method::Mrv).then_some("MRV");
    let values = match problem.values {
        Values::Rising => None,
        Values::Middle => Some("middle out"),
        Values::LeastConstraining => Some("LCV"),
    };
    let names = [pick.as_slice(), values.as_slice()].concat().join(", ");
    let orderings = if names.is_empty() { names } else { format!(" ({names})") };
    format!("{}{orderings}, {goal}", problem.method.title().to_lowercase())
}
