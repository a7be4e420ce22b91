//! Moments of a search in one 16:9 frame, as pages, the frames of a GIF, or a Beamer document.

mod beamer;
mod frame;
mod gif;
mod request;
mod stops;
#[cfg(test)]
mod tests;
mod trees;

use std::sync::Arc;

pub use self::gif::GifFrame;
use super::{Document, ExportError, ExportRequest, scope};
use crate::choice::Choice;
use crate::figure::scene::board::BoardPicture;
use crate::figure::scene::{Ink, Layer, Paint, Scene};
use crate::search::{Space, Walk};
use crate::solvers::snapshot::Snapshot;
use crate::text::narration::{Tone, describe};
use crate::text::notation::{Naming, grouped, pluralize};
use frame::{Slide, Words};
pub use request::{Medium, Place, SlideOptions, SlidesError, SlidesRequest, TalkPage};
use stops::Stop;

/// In pixels.
pub const SLIDE_WIDTH: u16 = 1280;
pub const SLIDE_HEIGHT: u16 = 720;

impl SlidesRequest {
    /// A Beamer document, or else an SVG for each slide.
    pub fn answer(&self) -> Result<Document, SlidesError> {
        let (search, colours) = (&self.search, self.search.options.colours);
        let (slides, scope) = if self.options.medium == Medium::Talk {
            (self.talk_slides()?, "one for each moment".to_owned())
        } else {
            let space = Space::of_valid(&search.problem);
            let stops = stops::in_range(search, &space, self.options)?;
            let last = stops.last().and_then(|stop| stop.step).unwrap_or(0);
            let scope = format!("from step {} to step {}", grouped(self.options.from), grouped(last));
            (compose(search, &space, &stops, |stop| narrate(search, stop)), scope)
        };
        let pages = match self.options.medium {
            Medium::Beamer => vec![beamer::document(&slides, colours)],
            _ => slides.iter().map(|slide| slide.svg(colours)).collect(),
        };
        Ok(Document { pages, summary: format!("{}, {scope}.", pluralize(slides.len() as u64, "slide")) })
    }

    fn talk_slides(&self) -> Result<Vec<Slide>, SlidesError> {
        let mut slides = Vec::new();
        for (index, TalkPage { title, text, search, place }) in self.talk.iter().enumerate() {
            let space = Space::of_valid(&search.problem);
            let stop = stops::at(search, &space, *place)
                .map_err(|cause| SlidesError::new(format!("Moment {}: {cause}", index + 1)))?;
            slides.extend(compose(search, &space, &[stop], |_| Words {
                heading: title.clone(),
                counter: format!("{} of {}", index + 1, self.talk.len()),
                text: text.clone(),
                accent: Ink::Faint,
            }));
        }
        Ok(slides)
    }
}

/// The board and the tree at the request's moment, as one SVG.
pub fn figure(search: &ExportRequest, space: &Arc<Space>) -> Result<Document, ExportError> {
    let stop = stops::at(search, space, Place::At(search.moment))
        .map_err(|cause| ExportError::new(cause.message))?;
    let slides = compose(search, space, &[stop], |stop| narrate(search, stop));
    let pages = slides.iter().map(|slide| slide.svg(search.options.colours)).collect();
    Ok(Document { pages, summary: "This moment, as one 16:9 figure.".to_owned() })
}

fn compose(
    search: &ExportRequest,
    space: &Arc<Space>,
    stops: &[Stop],
    words: impl Fn(&Stop) -> Words,
) -> Vec<Slide> {
    let walks: Vec<&Walk> = stops.iter().filter_map(|stop| stop.walk.as_ref()).collect();
    let (trees, legend) = trees::draw(search, space, &walks);
    let mut trees = trees.into_iter().map(|tree| [tree, legend.clone()]);
    let slide = |stop: &Stop| Slide::new(&words(stop), board(&stop.snapshot, search.naming()), trees.next());
    stops.iter().map(slide).collect()
}

fn board(snapshot: &Snapshot, naming: Naming) -> Scene {
    let mut picture = BoardPicture::of(snapshot, naming);
    picture.pieces.retain(|piece| !(snapshot.is_done && piece.is_ghost));
    let (mut scene, grid) = (picture.scene(), picture.grid());
    scene.draw(Layer::Marks, Paint::stroke(Ink::Muted, 1.0)).rectangle(grid.corner, grid.side, grid.side);
    scene
}

fn narrate(search: &ExportRequest, stop: &Stop) -> Words {
    let sentence = describe(&stop.snapshot, search.naming());
    let accent = sentence.0.iter().find_map(|(tone, _)| match tone {
        Tone::Plain => None,
        Tone::Now => Some(Ink::Now),
        Tone::Attack => Some(Ink::Attack),
        Tone::Solution => Some(Ink::Solution),
    });
    let method = search
        .local
        .map_or_else(|| scope(&search.problem), |(config, _)| config.method.title().to_lowercase());
    Words {
        heading: format!("{}: {method}", pluralize(search.problem.n.into(), "queen")),
        counter: stop.step.map(|step| format!("Step {}", grouped(step))).unwrap_or_default(),
        // A slide has no buttons.
        text: sentence.to_string().replace(" Press Run or Step.", ""),
        accent: accent.unwrap_or(Ink::Faint),
    }
}
