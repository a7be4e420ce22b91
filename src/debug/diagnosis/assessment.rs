//! Whether a search is right. It is accused only if it does harm, or if a known bug explains it.

use serde::{Deserialize, Serialize};

use super::{Diagnosis, trace, unanimous};
use crate::debug::replay::{Ending, Fault, Trace};

/// A program that has skipped so many squares as forward checking does is taken to look ahead on purpose.
const HABITUAL: usize = 3;

/// What the page concludes from a text or a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Conclusion {
    Correct,
    Wrong,
    Unknown,
}

impl Conclusion {
    /// Its name in the script interface.
    pub fn word(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong => "wrong",
            Self::Unknown => "unknown",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    pub fault: Option<Fault>,
    pub ending: Ending,
    pub diagnosis: Option<Diagnosis>,
    /// It passes over safe squares, but none of them leads to a solution.
    pub looks_ahead: bool,
    /// About half of its queens or more are wrong, and no bug says why, which suggests that it has been misread.
    pub is_erratic: bool,
}

impl Assessment {
    pub fn of(trace: &Trace) -> Self {
        let faults = trace.faults();
        let looks_ahead = faults.first.is_some();
        let sound =
            Self { fault: None, ending: faults.ending, diagnosis: None, looks_ahead, is_erratic: false };
        let Some((first, unforeseen)) = faults.first.zip(faults.first_unforeseen) else { return sound };
        if trace.is_untested() {
            return Self { ending: Ending::Untested, looks_ahead: false, ..sound };
        }
        let fitting = trace::fitting(trace, first);
        if fitting.is_empty() && faults.may_be_given {
            return Self {
                ending: Ending::GivenQueen,
                looks_ahead: trace.order.locate(first.square).0 > 0,
                ..sound
            };
        }
        if fitting.is_empty() && !faults.is_harmful {
            return sound;
        }
        Self {
            fault: Some(if fitting.is_empty() && faults.foreseen >= HABITUAL { unforeseen } else { first }),
            looks_ahead: false,
            is_erratic: fitting.is_empty() && 2 * (faults.wrong_placements + 1) > trace.placements().count(),
            diagnosis: unanimous(fitting.into_iter()),
            ..sound
        }
    }

    pub fn conclusion(&self) -> Conclusion {
        match self.ending {
            _ if self.fault.is_some() || self.diagnosis.is_some() => Conclusion::Wrong,
            Ending::Unfinished | Ending::Untested => Conclusion::Unknown,
            _ => Conclusion::Correct,
        }
    }
}
