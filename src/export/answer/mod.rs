//! A model answer: a small search written out as an exam asks for it. Every figure in it is computed.

mod cost;
mod instance;
mod statement;
mod steps;
#[cfg(test)]
mod tests;

use super::fitting::{Fitted, Paper};
use super::titles::{caption, method_name};
use super::{Export, ExportError, ExportRequest, FileKind};
use crate::board::Square;
use crate::prose::pluralize;
use crate::queens::notation::Naming;
use crate::queens::picture::{BoardPicture, Grid, queen_sprite};
use crate::queens::snapshot::Snapshot;
use crate::scene::article::{Article, Block, Illustration, Section};
use crate::scene::{Ink, Point, Scene};
use crate::search::{Goal, Order, Problem, Refuses, Space, Walk};
use crate::tree::tidy::PrintLayout;

/// The side of a solution's board, in pixels.
const BOARD_SIDE: f64 = 150.0;

/// The tree can still be read on a page on its side, and the steps fill two or three pages at most.
const PAPER: Paper = Paper {
    refusal: "This search is too long to write out as a model answer.",
    most_placements: 70,
    holds: |viewport| viewport.width <= 1_700.0 && viewport.height <= 1_100.0,
};

/// The file, and then its article alone, for the page to show and print.
pub fn write(request: &ExportRequest) -> Result<Export, ExportError> {
    let article = model_answer(request)?;
    let files = vec![
        request.file("answer", FileKind::Html, article.standalone()),
        request.file("article", FileKind::Article, article.html(false).into_string()),
    ];
    Ok(Export { files, summary: caption(&request.search) + "." })
}

pub fn model_answer(request: &ExportRequest) -> Result<Article, ExportError> {
    let fitted = PAPER.fit(request)?;
    if let Some(run) = request.search.instance_run()? {
        return Ok(instance::article(&run, &fitted, caption(&request.search)));
    }
    let (problem, naming) = (&request.search.problem, request.search.naming());
    let moments = moments(problem);
    let tally = moments.last().and_then(|last| last.tally).unwrap_or_default();
    let goal = goal_in_words(problem.goal);
    Ok(Article {
        title: format!("Model answer: {}", pluralize(problem.n.into(), "queen")),
        subtitle: format!("By {}, {goal}", method_name(problem)),
        sections: vec![
            Section::new("The problem", statement::problem(problem, naming)),
            Section::new("The constraints", statement::constraints(problem, naming)),
            Section::new("The algorithm", statement::algorithm(problem)),
            Section::new("The steps", vec![Block::Steps(steps::in_words(&moments, naming))]),
            Section::new("The state-space tree", tree(request, &fitted)),
            Section::new("The solution vectors", solutions(&moments, problem, naming)),
            Section::new("The cost", cost::account(problem, tally)),
        ],
    })
}

/// Every moment of the search, from step 0.
fn moments(problem: &Problem) -> Vec<Snapshot> {
    let mut walk = Walk::start(Space::of_valid(problem));
    let mut moments = vec![Snapshot::of_walk(&walk)];
    while walk.forward() {
        moments.push(Snapshot::of_walk(&walk));
    }
    moments
}

fn tree(request: &ExportRequest, Fitted { layout, shows_refused }: &Fitted) -> Vec<Block> {
    let root =
        if request.search.problem.pinned.is_empty() { "the empty board" } else { "the board as it is given" };
    let refuses = request.search.problem.info().refuses != Refuses::Never;
    let omission = if refuses && !shows_refused { " Rejected squares are left out." } else { "" };
    let scene = PrintLayout::new(layout).scene_with_legend();
    vec![
        Block::text(format!("The root is {root}, and each level adds one queen.{omission}")),
        Block::Figures(vec![Illustration::new(scene, caption(&request.search))]),
    ]
}

fn solutions(moments: &[Snapshot], problem: &Problem, naming: Naming) -> Vec<Block> {
    let found: Vec<&Snapshot> = moments.iter().filter(|moment| moment.is_solution).collect();
    let count = pluralize(found.len() as u64, "solution");
    let verdict = match problem.goal {
        _ if found.is_empty() => {
            return vec![Block::text("Every branch ends without an answer, so there is no solution.")];
        }
        Goal::First => "The search stops at its first solution.".to_owned(),
        Goal::All if problem.mirror => format!("The search finds {count}. Any other is a mirror image."),
        Goal::All => format!("The search finds {count}, and rules out every other board."),
    };
    let board = |moment: &&Snapshot| {
        let picture = BoardPicture::of(moment, naming);
        let caption = Some(solution_vector(&moment.queens, naming));
        Illustration { caption, ..Illustration::new(small_board(&moment.queens, naming), picture.describe()) }
    };
    vec![Block::text(verdict), Block::Figures(found.iter().map(board).collect())]
}

fn small_board(queens: &[Square], naming: Naming) -> Scene {
    let mut scene = Scene::new(BOARD_SIDE, BOARD_SIDE);
    let grid = Grid { n: naming.n, corner: Point::default(), side: BOARD_SIDE };
    grid.draw_squares(&mut scene);
    scene.sprites.extend(
        (0..)
            .zip(queens)
            .map(|(identity, &square)| queen_sprite(identity, grid.centre(square), grid.cell(), Ink::Piece)),
    );
    scene
}

/// The tree names a solution by its rows, which is another vector when columns are filled.
fn solution_vector(queens: &[Square], naming: Naming) -> String {
    match naming.order {
        Order::Rows => format!("x = {}", naming.tuple(queens)),
        Order::Columns => format!("x = {}, or {} row by row", naming.vector(queens), naming.tuple(queens)),
    }
}

fn goal_in_words(goal: Goal) -> &'static str {
    if goal == Goal::All { "for all solutions" } else { "to the first solution" }
}
