//! A student's own program, from the report of its run to its search and a verdict.
//!
//! The recorders in `web/run/` only note calls and variables, which [`log`] reads. [`sightings`] follows each
//! variable as if it held the queens, [`search`] makes a trace of that, and [`choice`] picks the trace that was
//! meant. [`results`] checks what was printed. A program that is no search for queens gets its [`calls`].

mod calls;
mod choice;
mod log;
mod moments;
mod readers;
mod results;
mod run;
mod search;
mod sightings;
#[cfg(test)]
pub mod tests;
mod value;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

pub use calls::CallTree;
pub use log::Need;
pub use moments::MOST_STEPS_KEPT;
pub use moments::ProgramMoment;
pub use run::{Analysis, FoundSearch, ProgramRun};

use crate::queens::code::Language;

pub const MOST_SOURCE_BYTES: usize = 64 << 10;
const MOST_SECONDS: u32 = 10;
const MOST_CALLS: u32 = 200_000;
const MOST_OUTPUT_BYTES: u32 = 1 << 20;
const MOST_REPORT_BYTES: u32 = 64 << 20;
/// A program with no recursion runs on after this many notes, but unwatched.
const MOST_LOOP_NOTES: u32 = 200_000;

/// Short programs with one bug each, for the end of the lesson on code. The first line is the title.
pub const REPAIRS: [&str; 3] = [
    include_str!("../../../lessons/repairs/diagonal.py"),
    include_str!("../../../lessons/repairs/undo.py"),
    include_str!("../../../lessons/repairs/copy.py"),
];

/// A program, with what it needs to run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UserProgram {
    pub language: Language,
    pub source: Rc<String>,
    /// What it reads.
    pub input: String,
    /// One line that starts it, if it does not start itself.
    pub call: String,
}

impl UserProgram {
    /// What the recorders take, as JSON.
    pub fn request(&self) -> String {
        let text = |text: &str| serde_json::to_string(text).expect("a string is JSON");
        // An editor may leave a byte order mark, and a web page spaces that do not break.
        let source = self.source.trim_start_matches('\u{feff}').replace('\u{a0}', " ");
        format!(
            r#"{{"source":{},"input":{},"call":{},"limits":{{"milliseconds":{MOST_SECONDS}000,"calls":{MOST_CALLS},"output":{MOST_OUTPUT_BYTES},"report":{MOST_REPORT_BYTES},"loops":{MOST_LOOP_NOTES}}}}}"#,
            text(&source),
            text(&self.input),
            text(self.call.trim())
        )
    }

    /// Why it cannot be run.
    pub fn refusal(&self) -> Option<&'static str> {
        (self.source.len() > MOST_SOURCE_BYTES).then_some("The program is longer than the limit of 64 kB.")
    }
}

/// What a recorder has written. It comes from the sandbox, so it is not trusted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report(Rc<ByteBuf>);

impl Report {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self(Rc::new(bytes.into()))
    }
}

impl Language {
    pub fn is_runnable(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }
}
