use serde::{Deserialize, Serialize};

use crate::search::{Moment, Problem, Seek, Space, Tally, Walk};
use crate::tree::Path;

/// Some twenty milliseconds of walking, so that progress shows and Cancel is quick.
const EFFORT: u32 = 1_500_000;

/// The next slice of a seek.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeekChunk {
    problem: Problem,
    from: Moment,
    tally: Option<Tally>,
    seek: Seek,
}

/// Where a [`SeekChunk`] got to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arrival {
    pub moment: Moment,
    pub tally: Option<Tally>,
    /// What is left of the seek, if anything.
    pub rest: Option<Seek>,
    /// The solutions on the way.
    pub solutions: Vec<Path>,
}

impl SeekChunk {
    pub fn new(walk: &Walk, seek: Seek) -> Self {
        Self { problem: walk.space().problem.clone(), from: walk.moment(), tally: walk.tally(), seek }
    }

    pub(super) fn answer(&self) -> Arrival {
        let mut walk = Walk::at(Space::of_valid(&self.problem), &self.from, self.tally);
        let (mut seek, mut solutions) = (self.seek, Vec::new());
        let is_over = seek.advance(&mut walk, EFFORT, &mut solutions);
        Arrival { moment: walk.moment(), tally: walk.tally(), rest: (!is_over).then_some(seek), solutions }
    }
}
