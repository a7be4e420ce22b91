//! Two pages to print: a tree with empty nodes, and the same tree filled in.

use std::sync::Arc;

use super::caption;
use super::print_layout::{MARGINS, PrintLayout};
use super::selection::select;
use super::svg::Svg;
use super::{Document, ExportError, ExportRequest, Extent};
use crate::board::Square;
use crate::figure::geometry::Point;
use crate::figure::scene::board::Grid;
use crate::figure::scene::tree::Wording;
use crate::figure::scene::{Anchor, Ink, Layer, Paint, Scene};
use crate::figure::tree::{Detail, NODE_SIDE, NodeKind, TreeNode, TreeOptions, VisibleTree};
use crate::search::{Order, Space};
use crate::text::notation::pluralize;

/// Within the margins of both A4 and Letter, on their side.
const WIDTH: f64 = 1_000.0;
const HEIGHT: f64 = 690.0;
const HEADING: f64 = 120.0;
/// Room under the answer key's tree for two lines of legend.
const LEGEND: f64 = 40.0;
/// Any smaller, and a pen cannot fill the nodes in.
const LEAST_SCALE: f64 = 0.6;
const LARGEST_SCALE: f64 = 1.5;
const TALLEST_LEVEL: f64 = 130.0;
/// No page has room for more.
const MOST_NODES: u64 = 500;

pub fn write(request: &ExportRequest, space: &Arc<Space>) -> Result<Document, ExportError> {
    let tree = fitting_tree(request, space)?;
    let print_layout = PrintLayout::new(&tree, request.naming());
    let scale = scale_on_page(&print_layout);
    let level = ((HEIGHT - HEADING) / scale - MARGINS - LEGEND) / tree.lines.len().max(1) as f64;
    let print_layout = print_layout.with_level(level.min(TALLEST_LEVEL));
    let page = |title: String, lines: &[String], tree: &Scene| {
        let mut heading = Scene::new(WIDTH, HEADING);
        heading.write(Point::new(2.0, 14.0), &title, 20.0, Ink::Text).anchored(Anchor::Start).bold(true);
        for (index, line) in (0..).zip(lines) {
            heading
                .write(Point::new(2.0, 44.0 + 20.0 * f64::from(index)), line, 14.0, Ink::Text)
                .anchored(Anchor::Start);
        }
        let mut svg = Svg::new(WIDTH, HEIGHT, &title, request.options.colours);
        svg.place(&heading, Point::default(), 1.0);
        svg.place(tree, Point::new((WIDTH - tree.width * scale) / 2.0, HEADING), scale);
        svg.finish()
    };
    let solutions = tree.nodes.iter().filter(|node| node.kind == NodeKind::Solution).count() as u64;
    let size =
        format!("{}, {}.", pluralize(tree.nodes.len() as u64, "node"), pluralize(solutions, "solution"));
    let pages = vec![
        page(caption(request), &task(request, &tree), &blank(&print_layout, request)),
        page("Answer key".to_owned(), &[format!("{}. {size}", caption(request))], &print_layout.scene()),
    ];
    Ok(Document { pages, summary: format!("{size} The answer key is on the second page.") })
}

/// The whole tree, without its refused squares if that makes it fit.
fn fitting_tree(request: &ExportRequest, space: &Arc<Space>) -> Result<VisibleTree, ExportError> {
    for rejected in [request.tree.rejected, false] {
        let tree = TreeOptions { rejected, fold_failures: false, ..request.tree };
        match select(&ExportRequest { tree, ..request.clone() }, space, Extent::Whole, MOST_NODES) {
            Ok(tree) if scale_on_page(&PrintLayout::new(&tree, request.naming())) >= LEAST_SCALE => {
                return Ok(tree);
            }
            Err(refusal) if !refusal.offers_folded => return Err(refusal),
            _ => {}
        }
    }
    Err(ExportError::new(
        "This tree is too large to fill in on one page. Take fewer queens, pin some, or stop at the first solution.",
    ))
}

fn scale_on_page(print_layout: &PrintLayout) -> f64 {
    let viewport = print_layout.projection.viewport;
    (WIDTH / viewport.width).min((HEIGHT - HEADING) / (viewport.height + LEGEND)).min(LARGEST_SCALE)
}

/// The lines under the heading.
fn task(request: &ExportRequest, tree: &VisibleTree) -> Vec<String> {
    let (problem, naming) = (&request.problem, request.naming());
    let crosses = if tree.nodes.iter().any(|node| node.kind == NodeKind::Rejected) {
        "Cross out each refused square"
    } else {
        "Leave out the refused squares"
    };
    let list = |what: &str, squares: &[Square]| {
        let names: Vec<String> = squares.iter().map(|&square| naming.square(square)).collect();
        if names.is_empty() { String::new() } else { format!("{what}: {}. ", names.join(", ")) }
    };
    let rule = problem.method.info().summary;
    let mirror = if problem.mirror { "The first queen keeps to the first half of her line." } else { "" };
    vec![
        if problem.order == Order::Rows {
            rule.to_owned()
        } else {
            format!("{rule} Here, rows and columns swap roles.")
        },
        format!("Fill in the nodes, from left to right on each level. {crosses}, and tick each solution."),
        list("Pinned queens", &problem.pinned) + &list("Blocked squares", &problem.blocked) + mirror,
        format!("Name: {}", "_".repeat(36)),
    ]
}

/// The tree with nothing in its nodes.
fn blank(print_layout: &PrintLayout, request: &ExportRequest) -> Scene {
    let (projection, naming) = (print_layout.projection, request.naming());
    let wording = Wording::new(projection.tree, naming);
    let is_small = |node: &TreeNode| node.kind == NodeKind::Rejected && wording.refusal(node).is_none();
    let is_board = |node: &TreeNode| {
        wording.shows_boards() && projection.detail(naming.n) == Detail::Boards && !is_small(node)
    };
    let radius = |node: &TreeNode| match node {
        _ if is_board(node) => NODE_SIDE / 2.0,
        _ if is_small(node) => 7.5,
        _ => 13.5,
    };
    let [_, mut scene] = print_layout.picture().scenes();
    let pen = Paint::stroke(Ink::Faint, 1.0);
    for node in &projection.tree.nodes {
        let centre = projection.locate(node);
        if let Some(parent) = node.parent.map(|parent| &projection.tree.nodes[parent]) {
            let ends =
                [projection.locate(parent).moved(0.0, radius(parent)), centre.moved(0.0, -radius(node))];
            scene.draw(Layer::Edges, pen).line(&ends);
        }
        if is_board(node) {
            Grid::centred(naming.n, centre, NODE_SIDE).draw_small(&mut scene, &projection.tree.pinned);
            scene.draw(Layer::Frames, pen).square(centre, NODE_SIDE);
        } else {
            let reach = projection.tree.pill_width(node).unwrap_or(0.0) / 2.0;
            scene.draw(Layer::Frames, pen).pill(centre, reach, radius(node));
        }
    }
    scene
}
