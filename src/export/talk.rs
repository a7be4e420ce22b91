//! A lesson or a talk as pages, each with its moment's own view.

use serde::{Deserialize, Serialize};

use super::selection::counted_sizes;
use super::slides::{pages, trees};
use super::{Export, ExportError, ExportRequest, ShownSearch, board};
use crate::problems::InstanceListing;
use crate::prose::pluralize;
use crate::queens::algorithm::Algorithm;
use crate::queens::charts::growth::{charted_problems, growth_chart};
use crate::queens::charts::probes::{mean_chart, probe_tree};
use crate::queens::code::{CodeOptions, Listing, Source};
use crate::queens::count::KnuthProbes;
use crate::queens::measure::{Lineup, Measure};
use crate::queens::picture::BoardPicture;
use crate::queens::setup::BoardSetup;
use crate::queens::strategy::Strategy;
use crate::queens::target::Target;
use crate::queens::tree::{OverlaySource, SearchSource};
use crate::scene::qr::qr_code;
use crate::scene::slides::{STAGE, SlidePicture, SlideWords, TREE_PANE};
use crate::scene::{Anchor, Ink, Point, Rect, Scene, Viewport, text_width};
use crate::search::{Problem, Space};
use crate::tree::growing::GrowingTree;
use crate::tree::{Frame, Plan, Surface, TreeOptions, TreeShape, TreeSource, legend};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TalkPage {
    pub title: String,
    /// The caption, with any question and its answer.
    pub text: String,
    pub search: ShownSearch,
    pub view: PageView,
}

/// What a page shows of its search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PageView {
    BoardAndTree,
    Code(CodeOptions),
    Board,
    ByHand(BoardSetup),
    /// With the other search.
    Race(Problem),
    /// With the search whose tree lies inside this one's.
    Pruning(Problem),
    Work(Lineup, Measure),
    Estimate {
        seed: u64,
        probes: u32,
    },
    /// An address to scan, for an invitation and for a view that has no picture on paper.
    Address(String),
}

pub fn write(request: &ExportRequest) -> Result<Export, ExportError> {
    let mut slides = Vec::new();
    for (number, page) in (1..).zip(&request.talk) {
        let words = SlideWords {
            heading: page.title.clone(),
            counter: format!("{number} of {}", request.talk.len()),
            text: page.text.clone(),
            accent: Ink::Faint,
        };
        let slide =
            slide(page, &words).map_err(|cause| ExportError::new(format!("Moment {number}: {cause}")));
        slides.push(slide?);
    }
    let summary = format!("{}, one for each moment.", pluralize(slides.len() as u64, "slide"));
    Ok(Export { files: pages(request, &slides), summary })
}

/// A part of the stage, by the fractions of its width and of its height.
fn part(left: f64, top: f64, right: f64, bottom: f64) -> Rect {
    Rect::new(left * STAGE.width, top * STAGE.height, right * STAGE.width, bottom * STAGE.height)
}

fn pane(part: Rect) -> Viewport {
    Viewport { width: part.width(), height: part.height() }
}

/// The board at the search's moment, and its tree with a legend if it has one.
fn board_and_tree(search: &ShownSearch, pane: Viewport) -> Result<(Scene, Option<[Scene; 2]>), ExportError> {
    let stop = search.stop()?;
    let (mut trees, legend) = trees(search, std::slice::from_ref(&stop), pane);
    Ok((stop.picture(search.naming()).0, trees.pop().map(|tree| [tree, legend])))
}

fn slide(TalkPage { search, view, .. }: &TalkPage, words: &SlideWords) -> Result<SlidePicture, ExportError> {
    let (whole, problem) = (part(0.0, 0.0, 1.0, 1.0), &search.problem);
    let parts = match view {
        PageView::BoardAndTree => {
            let (board, tree) = board_and_tree(search, TREE_PANE)?;
            return Ok(SlidePicture::new(words, board, tree));
        }
        PageView::Board => {
            vec![(search.stop()?.picture(search.naming()).0, whole)]
        }
        PageView::ByHand(setup) => {
            vec![(board::framed(&BoardPicture::of_setup(setup, search.naming())), whole)]
        }
        PageView::Code(options) => {
            let algorithm = search
                .local
                .map_or(Algorithm::Tree(problem.method), |config| Algorithm::Local(config.method));
            let listing = match search.instance_search() {
                Some(other) => InstanceListing::new(&other, options.language).text,
                None => Listing::of(Source::new(algorithm, *options), problem).text,
            };
            let below = part(0.0, 0.4, 0.52, 1.0);
            let (board, tree) = board_and_tree(search, pane(below))?;
            let mut parts =
                vec![(board, part(0.0, 0.0, 0.52, 0.39)), (lines(&listing), part(0.55, 0.0, 1.0, 1.0))];
            parts.extend(tree.map(|[tree, _]| (tree, below)));
            parts
        }
        PageView::Race(rival) => {
            let tries = search.stop()?.tries();
            let place = if let Target::Try(_) | Target::End = search.place {
                search.place
            } else {
                Target::Try(tries)
            };
            let mut parts = Vec::new();
            for (lane, left) in
                [(search.clone(), 0.0), (ShownSearch { place, ..search.of(rival.clone()) }, 0.51)]
            {
                let below = part(left, 0.42, left + 0.49, 1.0);
                let (board, tree) = board_and_tree(&lane, pane(below))?;
                let tries = lane.stop()?.tries();
                let name =
                    lines(&format!("{}\n{}", Strategy::of(&lane.problem).name(), pluralize(tries, "try")));
                parts.extend([
                    (board, part(left, 0.0, left + 0.18, 0.41)),
                    (name, part(left + 0.2, 0.14, left + 0.49, 0.27)),
                ]);
                parts.extend(tree.map(|[tree, _]| (tree, below)));
            }
            parts
        }
        PageView::Pruning(inner) => vec![(overlay(search, inner)?, whole)],
        PageView::Work(lineup, measure) => {
            let problems = charted_problems(problem, &lineup.strategies(Strategy::of(problem)), *measure);
            let measured: Vec<_> =
                problems.iter().map(|problem| (problem, Some(measure.count(problem)))).collect();
            vec![(growth_chart(*lineup, *measure, &measured, (760.0, 420.0)), whole)]
        }
        PageView::Estimate { seed, probes } => {
            let mut experiment = KnuthProbes::new((*search.space()).clone(), *seed);
            experiment.probe_until(*probes);
            let probe = probe_tree(&experiment.space, &experiment.path(), search.naming());
            let means = mean_chart(experiment.means(), None, 440.0, 400.0);
            vec![(probe, part(0.0, 0.0, 0.49, 1.0)), (means, part(0.51, 0.0, 1.0, 1.0))]
        }
        PageView::Address(address) => {
            let code = qr_code(address).map(|code| (code, part(0.0, 0.0, 1.0, 0.93)));
            code.into_iter().chain([(lines(address), part(0.0, 0.94, 1.0, 0.99))]).collect()
        }
    };
    Ok(SlidePicture::of_parts(words, parts))
}

fn overlay(search: &ShownSearch, inner: &Problem) -> Result<Scene, ExportError> {
    let (walk, inner) = (search.walk_to(&search.space(), Target::End)?, Space::of_valid(inner));
    let sizes = counted_sizes(walk.space());
    let source =
        OverlaySource { outer: SearchSource::new(&walk, &sizes, search.labels, false), inner: &inner };
    let options = TreeOptions { shape: TreeShape::Growing, rejected: false, ..TreeOptions::default() };
    let frame = Frame {
        viewport: Viewport { height: STAGE.height - 40.0, ..STAGE },
        least_text: 12.0,
        ..Frame::default()
    };
    let layout =
        GrowingTree::new(&source, source.outline(), &Plan { frame, ..Plan::new(options, Surface::Slide) });
    let mut scene = layout.scene(None);
    legend::append(&mut scene, &layout.tree.legend());
    Ok(scene)
}

/// Lines of text, each with its indentation.
fn lines(text: &str) -> Scene {
    const SIZE: f64 = 16.0;
    let mut scene = Scene::new(1.0, 0.0);
    for line in text.lines() {
        let (words, left) = (line.trim_start(), (line.len() - line.trim_start().len()) as f64 * SIZE / 2.0);
        scene
            .write(Point::new(left, scene.height + SIZE * 0.7), words, SIZE, Ink::Text)
            .anchored(Anchor::Start);
        (scene.width, scene.height) =
            (scene.width.max(left + text_width(words, SIZE, false)), scene.height + SIZE * 1.4);
    }
    scene
}
