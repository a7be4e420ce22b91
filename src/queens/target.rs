use serde::{Deserialize, Serialize};

use super::timeline::Timeline;
use crate::search::Moment;

/// A place in a search, in any of the ways to name one. Links, moves and exports all use it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Step(u64),
    Moment(Moment),
    /// A moment as a link names it: by the offsets of its path, and not their ranks.
    At(Moment),
    /// A solution by its number, from 1.
    Solution(u64),
    /// A try by its number, from 1.
    Try(u64),
    End,
}

impl Target {
    pub const START: Self = Self::Step(0);
}

impl Timeline {
    /// The last moment for any number past it.
    pub fn moment_of(&self, target: Target) -> Moment {
        match target {
            Target::Step(step) => self.step(step),
            Target::Moment(moment) => moment,
            Target::At(moment) => self.space.by_ranks(moment),
            Target::Solution(number) => self.solution(number).unwrap_or(self.last),
            Target::Try(number) => self.attempt(number),
            Target::End => self.last,
        }
    }
}

/// A moment by its path, as links write it: `2-4-1-up`.
pub fn spell(moment: &Moment) -> String {
    let offsets = moment.path.iter().map(|offset| (offset + 1).to_string());
    offsets.chain(moment.lifted.then(|| "up".to_owned())).collect::<Vec<_>>().join("-")
}
