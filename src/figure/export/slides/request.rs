//! What the page asks for when it wants slides.

use serde::{Deserialize, Serialize};

use crate::choice::choices;
use crate::figure::export::ExportRequest;
use crate::search::{Moment, StepUnit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Medium {
    /// The moments of the open lesson or talk, as pages.
    Talk,
    Pages,
    Gif,
    Beamer,
}

choices!(Medium {
    Talk => "talk" "This lesson or talk, as pages",
    Pages => "pages" "Pages or PDF",
    Gif => "gif" "Animated GIF",
    Beamer => "beamer" "Beamer",
});

/// What the user picks in the Slides tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlideOptions {
    pub medium: Medium,
    pub unit: StepUnit,
    pub from: u64,
    /// It may lie past the end of the search.
    pub to: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlidesRequest {
    pub options: SlideOptions,
    /// The search and its style.
    pub search: ExportRequest,
    pub talk: Vec<TalkPage>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TalkPage {
    pub title: String,
    pub text: String,
    pub search: ExportRequest,
    pub place: Place,
}

/// A place in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    /// This many stops from the start, or the end if that comes first.
    After(u64, StepUnit),
    At(Moment),
}

#[derive(Clone, Debug, thiserror::Error, Serialize, Deserialize)]
#[error("{message}")]
pub struct SlidesError {
    pub message: String,
    /// Options that fit, each with the words on its button.
    pub offers: Vec<(String, SlideOptions)>,
}

impl SlidesError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), offers: Vec::new() }
    }
}
