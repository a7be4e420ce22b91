//! Two pages to print: room to draw a tree in, and the tree itself.

use super::fitting::{Fitted, Paper};
use super::titles::caption;
use super::{Export, ExportError, ExportRequest, FileKind};
use crate::board::Square;
use crate::problems::Instance;
use crate::problems::PartialSolution;
use crate::prose::pluralize;
use crate::queens::picture::Grid;
use crate::queens::tree::BoardVocabulary;
use crate::scene::text_width;
use crate::scene::{Anchor, Ink, Layer, Paint, PlacedScene, Point, Scene, Viewport, svg};
use crate::search::{LineChoice, Order, Problem, Refuses, Values};
use crate::tree::tidy::{MARGINS, PrintLayout};
use crate::tree::{Faces, NodeKind, RejectionStyle};

/// Within the margins of both A4 and Letter, on their side.
const WIDTH: f64 = 1_000.0;
const HEIGHT: f64 = 690.0;
const HEADING: f64 = 120.0;
/// Room under the answer key's tree for two lines of legend.
const LEGEND: f64 = 40.0;
/// Any smaller, and a pen cannot draw the tree on one page.
const LEAST_SCALE: f64 = 0.6;
const LARGEST_SCALE: f64 = 1.5;
const TALLEST_LEVEL: f64 = 130.0;
const ROOT_SIDE: f64 = 52.0;
const SPARE_BOARDS: u32 = 9;
const SPARE_SIDE: f64 = 84.0;
/// The width that the names of the levels take.
const GUTTER: f64 = 76.0;

const PAPER: Paper = Paper {
    refusal: "This tree is too large to draw on one page.",
    most_placements: 500,
    holds: |viewport| scale_on_page(viewport) >= LEAST_SCALE,
};

pub fn write(request: &ExportRequest) -> Result<Export, ExportError> {
    let Fitted { layout, shows_refused } = PAPER.fit(request)?;
    let tree = &layout.tree;
    let print_layout = PrintLayout::new(&layout);
    let scale = scale_on_page(print_layout.projection.viewport);
    let level = ((HEIGHT - HEADING) / scale - MARGINS - LEGEND) / tree.outline.height.max(1) as f64;
    let key = print_layout.with_level(level.min(TALLEST_LEVEL)).scene_with_legend();
    let page = |subject: &str, title: String, lines: &[String], body: Scene, scale: f64| {
        let mut heading = Scene::new(WIDTH, HEADING);
        let size = ((WIDTH - 4.0) / text_width(&title, 1.0, true)).min(20.0);
        heading.write(Point::new(2.0, 14.0), &title, size, Ink::Text).anchored(Anchor::Start).bold(true);
        for (index, line) in (0..).zip(lines) {
            heading
                .write(Point::new(2.0, 44.0 + 20.0 * f64::from(index)), line, 14.0, Ink::Text)
                .anchored(Anchor::Start);
        }
        let mut parts = vec![
            PlacedScene { scene: heading, corner: Point::ZERO, scale: 1.0 },
            PlacedScene {
                corner: Point::new((WIDTH - body.width * scale) / 2.0, HEADING),
                scene: body,
                scale,
            },
        ];
        parts.extend(given(request).filter(|_| subject == "worksheet"));
        let text =
            svg::sheet(Viewport { width: WIDTH, height: HEIGHT }, &parts, &title, request.options.colours);
        request.file(subject, FileKind::Svg, text)
    };
    let solutions = tree.nodes.iter().filter(|node| node.status.kind == NodeKind::Solution).count() as u64;
    let size =
        format!("{}, {}.", pluralize(tree.nodes.len() as u64, "node"), pluralize(solutions, "solution"));
    let files = vec![
        page("worksheet", caption(&request.search), &task(request, shows_refused), blank(request), 1.0),
        page(
            "answer-key",
            "Answer key".to_owned(),
            &[format!("{}. {size}", caption(&request.search))],
            key,
            scale,
        ),
    ];
    Ok(Export { files, summary: format!("{size} The answer key is on the second page.") })
}

fn scale_on_page(viewport: Viewport) -> f64 {
    (WIDTH / viewport.width).min((HEIGHT - HEADING) / (viewport.height + LEGEND)).min(LARGEST_SCALE)
}

/// Another problem's numbers or graph, in the upper right corner.
fn given(request: &ExportRequest) -> Option<PlacedScene> {
    const SIDE: f64 = 170.0;
    let scene = request.search.instance.as_ref()?.picture(PartialSolution::default());
    Some(PlacedScene {
        corner: Point::new(WIDTH - SIDE, 30.0),
        scale: SIDE / scene.width.max(scene.height),
        scene,
    })
}

fn name_line() -> String {
    format!("Name: {}", "_".repeat(36))
}

/// The lines under the heading.
fn task(request: &ExportRequest, shows_refused: bool) -> Vec<String> {
    if let Some(instance) = &request.search.instance {
        let ([levels, test], marks) =
            (instance.method(), if shows_refused { "Cross out" } else { "Leave out" });
        let drawing =
            format!("Draw the tree from left to right. {marks} each rejected node, and tick any solution.");
        return vec![instance.task(), levels.to_owned(), test.to_owned(), drawing, name_line()];
    }
    let (problem, naming, style) =
        (&request.search.problem, request.search.naming(), request.search.tree.style);
    let face = match style.faces {
        Faces::Miniatures => "its board",
        Faces::Values => &format!("its queen’s {}", problem.order.offset_noun()),
        Faces::Pairs => "its queen’s square",
        Faces::Numbers => "its number",
        Faces::Vectors => "its partial vector",
    };
    let refused = match style.rejection {
        _ if problem.info().refuses == Refuses::Never => "Test each full board",
        _ if !shows_refused => "Leave out the rejected squares",
        RejectionStyle::Bound => "Mark each rejected square with a B",
        _ => "Mark each rejected square with a cross",
    };
    let list = |what: &str, squares: &[Square]| {
        let names: Vec<String> = squares.iter().map(|&square| naming.square(square)).collect();
        if names.is_empty() { String::new() } else { format!("{what}: {}. ", names.join(", ")) }
    };
    let rule = problem.info().summary.to_owned();
    let half = format!("The first queen stays in the first half of its {}.", problem.order.line_noun());
    let mirror = if problem.mirror { &half } else { "" };
    let mut lines = vec![
        if problem.order == Order::Rows {
            rule
        } else {
            format!("{rule} Here, rows and columns swap roles.")
        },
        format!(
            "Draw the tree from left to right, and give each node {face}. {refused}, and tick any solution."
        ),
        list("Pinned queens", &problem.pinned) + &list("Blocked squares", &problem.blocked) + mirror,
        name_line(),
    ];
    if let Some(orderings) = orderings(problem) {
        lines.insert(1, orderings);
    }
    lines
}

/// Nothing where lines are taken in order and values rise.
fn orderings(problem: &Problem) -> Option<String> {
    let line = problem.order.line_noun();
    let is_fewest = problem.info().line_choice == LineChoice::FewestFree;
    let pick =
        if is_fewest { format!("Fill the {line} with the fewest squares left. ") } else { String::new() };
    let values = match problem.values {
        Values::Rising if !is_fewest => return None,
        Values::Rising => "",
        Values::Middle => "Try squares from the middle out. ",
        Values::LeastConstraining => "Try first the square that leaves most others free. ",
    };
    Some(format!("{pick}{values}If some are equal, take the first."))
}

/// The root, a guide for each level and some spare boards. It does not use the tree, so it gives no hint.
fn blank(request: &ExportRequest) -> Scene {
    let (naming, pen) = (request.search.naming(), Paint::stroke(Ink::Faint, 1.0));
    let mut scene = Scene::new(WIDTH, HEIGHT - HEADING);
    let name = |scene: &mut Scene, y, words: String| {
        scene.write(Point::new(2.0, y), words, 13.0, Ink::Muted).anchored(Anchor::Start);
    };
    let board = |scene: &mut Scene, centre, side| {
        let grid = Grid::centred(naming.n, centre, side);
        grid.draw_small(scene, &request.search.problem.pinned);
        for &square in &request.search.problem.blocked {
            scene.draw(Layer::Frames, pen).cross(grid.centre(square), grid.cell() / 3.0);
        }
        scene.draw(Layer::Frames, pen).square(centre, side);
    };

    let below_words = if request.search.instance.is_some() { 20.0 } else { 2.0 };
    let root = Point::new(f64::midpoint(GUTTER, WIDTH), ROOT_SIDE / 2.0 + below_words);
    name(&mut scene, root.y, "root".to_owned());
    let other = request.search.instance.as_deref();
    if other.is_none() && request.search.tree.style.faces == Faces::Miniatures {
        board(&mut scene, root, ROOT_SIDE);
    } else {
        scene.draw(Layer::Frames, pen).circle(root, ROOT_SIDE / 3.0);
    }

    let spare_y = scene.height - SPARE_SIDE / 2.0 - 2.0;
    let outline = other
        .map_or_else(|| BoardVocabulary::outline(&request.search.space(), naming.labels), Instance::outline);
    let level = (spare_y - SPARE_SIDE / 2.0 - ROOT_SIDE - root.y) / outline.height.max(1) as f64;
    for depth in 1..=outline.height {
        let y = root.y + level * depth as f64;
        name(&mut scene, y, outline.vocabulary.level_names(depth).swap_remove(0));
        let guide = Paint::stroke(Ink::Faint, 0.5).dashed(true);
        scene.draw(Layer::Edges, guide).line(&[Point::new(GUTTER, y), Point::new(WIDTH - 2.0, y)]);
    }

    name(&mut scene, spare_y, "rough work".to_owned());
    let pitch = (WIDTH - GUTTER) / f64::from(SPARE_BOARDS);
    for index in (0..SPARE_BOARDS).filter(|_| other.is_none()) {
        board(&mut scene, Point::new(GUTTER + pitch * (f64::from(index) + 0.5), spare_y), SPARE_SIDE);
    }
    scene
}
