//! The moment in a link: `step=981`, or as a path, `at=2-4-1` and `at=2-4-1-up`.

use super::field::{Field, Whole};
use crate::queens::target::{Target, spell};
use crate::search::{MAX_N, Moment};
use crate::state::{Notice, StepRange};
use crate::tree::Path;

/// The key, if it is one of those that name a moment.
pub fn key(text: &str) -> Option<&'static str> {
    ["step", "at", "tries"].into_iter().find(|&key| key == text)
}

pub fn write(target: Target) -> Option<(&'static str, String)> {
    match target {
        Target::Step(0) | Target::Solution(_) | Target::Moment(_) => None,
        Target::Step(step) => Some(("step", step.to_string())),
        Target::Try(tries) => Some(("tries", tries.to_string())),
        Target::End => Some(("step", "end".to_owned())),
        Target::At(moment) => Some(("at", spell(&moment))),
    }
}

pub fn read(key: &'static str, value: &str, notices: &mut Vec<Notice>) -> Target {
    if key == "at" {
        return read_path(value, notices);
    }
    if value == "end" {
        return Target::End;
    }
    let mut step = 0_u64;
    if Whole(&mut step, 0..=StepRange::LAST_STEP).read(value).is_err() {
        notices.push(Notice::bad_value(key, value, "a whole number from 0, or end", &step.to_string()));
    }
    if key == "tries" { Target::Try(step) } else { Target::Step(step) }
}

/// Keeps as much of a broken path as makes sense.
fn read_path(value: &str, notices: &mut Vec<Notice>) -> Target {
    let (offsets, lifted) = value.strip_suffix("-up").map_or((value, false), |offsets| (offsets, true));
    let parts = || offsets.split('-').filter(|_| !value.is_empty());
    let offset = |part: &str| part.parse::<u8>().ok()?.checked_sub(1).filter(|&offset| offset < MAX_N);
    let path: Path = parts().map_while(offset).take(MAX_N.into()).collect();
    let is_whole = path.len() == parts().count();
    let moment = Moment { path, lifted: lifted && is_whole };
    if !is_whole {
        let used = if path.is_empty() { "the start".to_owned() } else { spell(&moment) };
        notices.push(Notice::bad_value("at", value, "a path such as 2-4-1 or 2-4-1-up", &used));
    }
    Target::At(moment)
}
