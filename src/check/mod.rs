//! Verdicts on the boards in a text.

mod decode;
mod report;
mod request;

pub use decode::decode;
pub use report::{Board, Findings, Missing, Reading, Refusal, Report, Verdict};
pub use request::{Axis, Base, Overrides, Request, TEXT_LIMIT, TOO_LONG};

impl Request {
    #[expect(clippy::unused_self, reason = "every job is asked")]
    pub fn is_brief(&self) -> bool {
        false
    }

    pub fn answer(&self) -> Report {
        Err(Refusal { line: None, message: format!("No board was found in {} bytes.", self.text.len()) })
    }
}
