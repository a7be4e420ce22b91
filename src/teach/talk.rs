//! A talk is a lesson that travels in a link.
//!
//! Its JSON is a lesson's. A moment may also have a `play`, a `span` and an `answer`, as in `lessons/lecture.json`,
//! and its link may not name a lesson or a talk.

use std::sync::Arc;

use super::lesson::{Lesson, Slide};
use super::packing::{self, LINK_LIMIT};
use super::step_range::StepRange;
use crate::prose::grouped;
use crate::search::MAX_N;

pub const MOST_MOMENTS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Talk {
    pub code: Arc<str>,
    pub lesson: Arc<Lesson>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TalkError {
    #[error("There are no moments yet. Go to one on any screen, and press T or choose Add to talk in Share.")]
    Empty,
    #[error("A talk holds up to {MOST_MOMENTS} moments, so nothing was added. Remove some first.")]
    TooManyMoments,
    #[error("This talk is kept, but is too long for a link of 16 kB. Shorten a caption or remove a moment.")]
    TooLong,
    #[error("This search ends at {}, so the moment ends there too.", grouped(*.0))]
    PastTheEnd(u64),
    #[error("This file holds no talk. Choose a file that Save to a file has made.")]
    NoTalk,
    #[error("This talk was saved by a later version of Queenwalk. Reload the page, and try again.")]
    LaterVersion,
}

impl Talk {
    pub fn pack(lesson: &Lesson) -> Result<Self, TalkError> {
        if lesson.moments.is_empty() {
            return Err(TalkError::Empty);
        }
        let json = serde_json::to_string(lesson).expect("a lesson is plain data");
        let code = packing::pack(&json).ok_or(TalkError::TooLong)?;
        Ok(Self { code: code.into(), lesson: lesson.clone().into() })
    }

    /// `None` if the code is damaged, or holds what the editor would not make.
    pub fn unpack(code: &str) -> Option<Self> {
        let lesson: Lesson = serde_json::from_str(&packing::unpack(code)?).ok()?;
        (is_playable(&lesson) && !lesson.moments.is_empty())
            .then(|| Self { code: code.into(), lesson: lesson.into() })
    }
}

pub fn is_playable(lesson: &Lesson) -> bool {
    let is_sound = |moment: &Slide| {
        moment.link.len() <= LINK_LIMIT
            && moment.span.is_none_or(|span| span.from <= span.to && span.to <= StepRange::LAST_STEP)
            && moment.highlight.row.is_none_or(|row| (1..=MAX_N).contains(&row))
    };
    lesson.moments.len() <= MOST_MOMENTS && lesson.moments.iter().all(is_sound)
}
