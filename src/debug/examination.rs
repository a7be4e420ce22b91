//! All that the checker's view says of a text: its boards or its trace, and the likely bug.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::check::{CheckRequest, Findings, ReadError};
use super::diagnosis::{self, Diagnosis};
use super::trace::{self, Replay};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Examination(pub CheckRequest);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Examined {
    pub content: Content,
    pub diagnosis: Option<Diagnosis>,
}

/// What a text was taken for, and what came of reading it as that.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Content {
    Boards(Result<Rc<Findings>, ReadError>),
    Trace(Result<Rc<Replay>, ReadError>),
}

impl Examination {
    pub fn answer(&self) -> Examined {
        let Self(request) = self;
        let content = match trace::read(&request.text, request.overrides) {
            Some(replay) => Content::Trace(replay.map(Rc::new)),
            None => Content::Boards(request.answer().map(Rc::new)),
        };
        let diagnosis = match &content {
            Content::Boards(Ok(findings)) => diagnosis::of_boards(findings),
            Content::Boards(Err(_)) => diagnosis::of_refused_text(&request.text),
            Content::Trace(Ok(replay)) => diagnosis::of_trace(&replay.trace, replay.fault),
            Content::Trace(Err(_)) => None,
        };
        Examined { content, diagnosis }
    }
}
