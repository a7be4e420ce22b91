//! A tree as a file of its own.

use super::selection::{MOST_NODES, counted_sizes, select};
use super::titles::caption;
use super::{Export, ExportError, ExportFormat, ExportRequest, Extent, FileKind};
use crate::choice::Choice;
use crate::export::ShownSearch;
use crate::export::stops::step_of;
use crate::export::titles::subject;
use crate::prose::{grouped, pluralize};
use crate::queens::tree::SearchSource;
use crate::scene::{Scene, Viewport, svg, tikz};
use crate::search::Tally;
use crate::teach::drawn_search::DrawnSearch;
use crate::tree::drawing::{Drawing, Stage};
use crate::tree::growing::GrowingTree;
use crate::tree::tidy::{PrintLayout, TidyTree};
use crate::tree::{Frame, Plan, ShownTree, Surface, TreeSource, dot, legend};

/// A figure with more leaves side by side than this cannot be read on a page or a screen.
const MOST_READABLE_LEAVES: usize = 100;

pub fn picture(request: &ExportRequest) -> Result<Export, ExportError> {
    let is_tikz = request.options.format == ExportFormat::TreeTikz;
    let (scene, summary) = if let Some(frame) = growing_frame(request) {
        growing(request, frame)?
    } else {
        let layout = select(request, if is_tikz { tikz::MOST_NODES } else { MOST_NODES })?;
        let print_layout = PrintLayout::new(&layout);
        (print_layout.scene_with_legend(), summary(&layout.tree, print_layout.remark()))
    };
    let (title, colours) = (caption(&request.search), request.options.colours);
    Ok(if is_tikz {
        request.one_file("tree", FileKind::Tex, tikz::document(&scene, &title, colours), summary)
    } else {
        request.one_file("tree", FileKind::Svg, svg::standalone(scene, &title, colours), summary)
    })
}

pub fn graph(request: &ExportRequest) -> Result<Export, ExportError> {
    let tree = select(request, MOST_NODES)?.tree;
    let remark =
        growing_frame(request).map(|_| "Graphviz has no miniatures, so finished branches are folded.");
    let text = dot::graph(&tree, &caption(&request.search), request.options.colours);
    Ok(request.one_file("tree", FileKind::Dot, text, summary(&tree, remark)))
}

pub fn drawing(request: &ExportRequest) -> Result<Export, ExportError> {
    let search = &request.search;
    let style = search
        .instance
        .as_ref()
        .map_or(search.tree.style, |instance| instance.style_of_figure(search.tree.style));
    let rules =
        search.instance_search().map_or_else(|| DrawnSearch::Queens(search.space()), DrawnSearch::Other);
    let drawing = Drawing::replay(rules, &request.drawing)
        .map_err(|cause| ExportError::new(format!("This drawing is damaged: {cause}.")))?;
    let outline = drawing.rules().outline(search.labels);
    let layout =
        TidyTree::of_drawing(&drawing.tree(outline, style.numbering_in_use(), Stage::Finished(&[])), style);
    let title = format!("A drawing of the state-space tree for {}", subject(search));
    let text =
        svg::standalone(PrintLayout::new(&layout).scene_with_legend(), &title, request.options.colours);
    Ok(request.one_file("drawing", FileKind::Svg, text, summary(&layout.tree, None)))
}

/// The pane, if a growing tree is on screen and is what is asked for.
fn growing_frame(request: &ExportRequest) -> Option<Frame> {
    request
        .search
        .growing
        .filter(|_| request.options.extent == Extent::Screen && request.search.local.is_none())
}

/// The picture, and a sentence on its size.
fn growing(request: &ExportRequest, frame: Frame) -> Result<(Scene, String), ExportError> {
    let search = &request.search;
    if let Some(run) = search.instance_run()? {
        let step = step_of(&run, search.place);
        return Ok(growing_of(
            &run.source(step, search.tree.ahead),
            Some(run.tally(step)),
            Some(&run.levels),
            search,
            frame,
        ));
    }
    let walk = search.walk_to(&search.space(), search.place)?;
    let sizes = counted_sizes(walk.space());
    let source = SearchSource::new(&walk, &sizes, search.labels, search.tree.ahead);
    Ok(growing_of(
        &source,
        walk.tally(),
        sizes.timeline().map(|timeline| &timeline.levels()[..]),
        search,
        frame,
    ))
}

fn growing_of(
    source: &impl TreeSource,
    tally: Option<Tally>,
    levels: Option<&[u64]>,
    search: &ShownSearch,
    frame: Frame,
) -> (Scene, String) {
    // Paper is larger than a phone, and a figure should not depend on the window that it was made in.
    // The first few nodes of a search would be lost on a full sheet.
    let (n, tries) = (
        if search.instance.is_some() { source.outline().height as f64 } else { f64::from(search.problem.n) },
        tally.filter(|_| !search.tree.ahead).map_or(f64::INFINITY, |tally| tally.tries as f64),
    );
    let width = (160.0 + 22.0 * (tries + 2.0 * n)).min(1_000.0);
    let viewport =
        Viewport { width, height: (if width < 1_000.0 { 44.0 } else { 64.0 } * n + 90.0).min(700.0) };
    let frame = Frame { viewport, focus: frame.focus, ..Frame::default() };
    let layout =
        GrowingTree::new(source, source.outline(), &Plan { frame, ..Plan::new(search.tree, Surface::Paper) });
    let mut scene = layout.scene(levels.filter(|_| search.tree.profile));
    legend::append(&mut scene, &layout.tree.legend());
    let drawn = layout.tree.nodes.iter().filter(|node| node.status.is_revealed()).count();
    (scene, format!("{} drawn.", pluralize(drawn as u64, "node")))
}

fn summary(tree: &ShownTree, remark: Option<&str>) -> String {
    let size = pluralize(tree.nodes.len() as u64, "node") + ".";
    let leaves = tree.nodes.iter().filter(|node| node.end == node.index + 1).count();
    let strip = (leaves > MOST_READABLE_LEAVES).then(|| {
        let (leaves, folded) = (grouped(leaves as u64), Extent::Folded.title());
        format!("With {leaves} leaves side by side, it is a long strip. “{folded}” is narrower.")
    });
    let sentences: Vec<&str> =
        [Some(&*size), tree.remark, remark, strip.as_deref()].into_iter().flatten().collect();
    sentences.join(" ")
}
