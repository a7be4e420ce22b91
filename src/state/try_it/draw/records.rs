//! The drawings that are kept between visits.

use serde::{Deserialize, Serialize};

use super::STORAGE_KEY;
use crate::queens::tree::QueensDrawing;
use crate::state::saved::Saved;
use crate::state::{Link, link};
use crate::tree::drawing::decode;

const MOST_RECORDS: usize = 50;

/// One drawing for each exercise, the latest last.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct DrawRecords(Vec<DrawRecord>);

#[derive(Clone, Serialize, Deserialize)]
pub struct DrawRecord {
    /// The search, whether it is a test and whether it has crosses, as a link.
    pub exercise: String,
    pub moves: String,
    pub is_finished: bool,
    /// The moves of a guided drawing that were not right at the first guess.
    pub misses: u32,
}

impl Saved for DrawRecords {
    const KEY: &str = STORAGE_KEY;
    const NAME: &str = "Your drawing";

    fn is_sound(&self) -> bool {
        self.0.iter().all(|record| record.drawing().is_some())
    }
}

impl DrawRecords {
    pub fn of(&self, exercise: &str) -> Option<&DrawRecord> {
        // Two texts can name one exercise, as `method=mrv` does.
        let exercise = Link::written(exercise);
        self.0.iter().rfind(|record| Link::written(&record.exercise) == exercise)
    }

    pub fn keep(&mut self, record: DrawRecord) {
        self.0.retain(|other| other.exercise != record.exercise);
        self.0.drain(..self.0.len().saturating_sub(MOST_RECORDS - 1));
        self.0.push(record);
    }
}

impl DrawRecord {
    pub fn drawing(&self) -> Option<QueensDrawing> {
        let space =
            crate::search::Space::new(&link::read(&self.exercise).ok()?.link.settings.problem).ok()?;
        QueensDrawing::replay(space.into(), &decode(&self.moves).ok()?).ok()
    }
}
