//! Moments of a search as slides: pages, the frames of a GIF, or a Beamer document.

use super::selection::counted_sizes;
use super::stops::Stop;
use super::titles::scope;
use super::{Export, ExportError, ExportFile, ExportFormat, ExportRequest, FileKind, ShownSearch, stops};
use crate::choice::Choice;
use crate::export::stops::StopState;
use crate::export::titles::subject;
use crate::prose::{Tone, grouped, pluralize};
use crate::queens::narration::describe;
use crate::queens::tree::SearchSource;
use crate::scene::slides::{LEGEND_PANE, SlidePicture, SlideWords, TREE_PANE, beamer};
use crate::scene::{Ink, Scene, Viewport};
use crate::tree::tidy::PrintLayout;
use crate::tree::{Frame, Layout, Plan, Surface, legend};

const LEAST_TEXT: f64 = 12.0;

/// The board and the tree at the request's moment, as one SVG.
pub fn figure(request: &ExportRequest) -> Result<Export, ExportError> {
    let search = &request.search;
    let slides = compose(search, &[search.stop()?], |stop| narrate(search, stop));
    let text = slides.iter().map(|slide| slide.svg(request.options.colours)).collect();
    Ok(request.one_file("figure", FileKind::Svg, text, "This moment, as one 16:9 figure.".to_owned()))
}

pub fn steps(request: &ExportRequest) -> Result<Export, ExportError> {
    let (search, options) = (&request.search, request.options);
    let stops = stops::in_range(search, options)?;
    let slides = compose(search, &stops, |stop| narrate(search, stop));
    let files = if options.format == ExportFormat::StepsBeamer {
        vec![request.file("slides", FileKind::Tex, beamer::document(&slides, options.colours))]
    } else {
        pages(request, &slides)
    };
    let (first, last) =
        (grouped(options.slides.from), grouped(stops.last().and_then(|stop| stop.step).unwrap_or(0)));
    let summary = format!("{}, from step {first} to step {last}.", pluralize(slides.len() as u64, "slide"));
    Ok(Export { files, summary })
}

pub(super) fn pages(request: &ExportRequest, slides: &[SlidePicture]) -> Vec<ExportFile> {
    let page = |(number, slide): (usize, &SlidePicture)| {
        request.file(&format!("slide-{number}"), FileKind::Svg, slide.svg(request.options.colours))
    };
    (1..).zip(slides).map(page).collect()
}

fn compose(search: &ShownSearch, stops: &[Stop], words: impl Fn(&Stop) -> SlideWords) -> Vec<SlidePicture> {
    let (trees, legend) = trees(search, stops, TREE_PANE);
    let mut trees = trees.into_iter().map(|tree| [tree, legend.clone()]);
    let board = |stop: &Stop| stop.picture(search.naming()).0;
    stops.iter().map(|stop| SlidePicture::new(&words(stop), board(stop), trees.next())).collect()
}

/// A tree for each stop that has one, in a pane that never changes, and one legend for them all.
pub(super) fn trees(search: &ShownSearch, stops: &[Stop], pane: Viewport) -> (Vec<Scene>, Scene) {
    let mut legend = Scene::new(LEGEND_PANE.width, 0.0);
    let sizes = stops.first().and_then(Stop::walk).map(|first| counted_sizes(first.space()));
    let frame = Frame { viewport: pane, least_text: LEAST_TEXT, ..Frame::default() };
    let plan = Plan { frame, ..Plan::new(search.tree, Surface::Slide) };
    let mut entries = Vec::new();
    let lay_out = |stop: &Stop| {
        Some(match &stop.state {
            StopState::Other(run, step) => Layout::new(
                &run.source(*step, search.tree.ahead),
                &Plan { options: run.tree_options(search.tree), ..plan.clone() },
            ),
            StopState::Queens(..) => Layout::new(
                &SearchSource::new(stop.walk()?, sizes.as_ref()?, search.labels, search.tree.ahead),
                &plan,
            ),
        })
    };
    let draw = |layout: Layout| {
        entries.extend(layout.tree().legend());
        match &layout {
            Layout::Tidy(tidy) => PrintLayout::filling(tidy, pane).0.scene(),
            Layout::Growing(growing) => growing.scene(None),
        }
    };
    let scenes = stops.iter().filter_map(lay_out).map(draw).collect();
    legend::append(&mut legend, &legend::merged(entries));
    (scenes, legend)
}

fn narrate(search: &ShownSearch, stop: &Stop) -> SlideWords {
    let sentence = match &stop.state {
        StopState::Queens(snapshot, _) => describe(snapshot, search.naming()),
        StopState::Other(run, step) => run.sentence(*step),
    };
    let accent = sentence.0.iter().find_map(|(tone, _)| match tone {
        Tone::Plain => None,
        Tone::Now => Some(Ink::Now),
        Tone::Attack => Some(Ink::Attack),
        Tone::Solution => Some(Ink::Solution),
    });
    let method =
        search.local.map_or_else(|| scope(&search.problem), |config| config.method.title().to_lowercase());
    SlideWords {
        heading: format!("{}: {method}", subject(search)),
        counter: stop.step.map(|step| format!("Step {}", grouped(step))).unwrap_or_default(),
        text: sentence.to_string(),
        accent: accent.unwrap_or(Ink::Now),
    }
}
