//! The practice scores that are kept between visits.

use serde::{Deserialize, Serialize};

use crate::queens::target::Target;
use crate::search::Problem;
use crate::state::link;
use crate::state::saved::Saved;

/// How far the user has got with each search, the latest last.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PracticeRecords(pub Vec<PracticeRecord>);

#[derive(Clone, Serialize, Deserialize)]
pub struct PracticeRecord {
    /// The search and the moment, and where the exercise began, as links.
    pub link: String,
    pub origin: String,
    pub answered: u64,
    pub right: u64,
    /// Whether the open question has had a wrong guess.
    pub has_missed: bool,
}

impl Saved for PracticeRecords {
    const KEY: &str = "practice";
    const NAME: &str = "Your practice score";

    fn is_sound(&self) -> bool {
        self.0.iter().all(|record| record.right <= record.answered && record.answered < u32::MAX.into())
    }
}

impl PracticeRecord {
    pub fn problem(&self) -> Option<Problem> {
        Some(link::read(&self.link).ok()?.link.settings.problem)
    }
}

pub fn target_of(text: &str) -> Target {
    link::read(text).map_or(Target::START, |reading| reading.link.target)
}
