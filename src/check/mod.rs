//! Verdicts on the boards in a text.

mod decode;
mod missing;
mod read;
mod report;
mod request;
#[cfg(test)]
mod tests;
mod verdict;

pub use decode::decode;
pub use report::{Board, Findings, Missing, Reading, Refusal, Report, Verdict};
pub use request::{Axis, Base, Overrides, Request, TEXT_LIMIT, TOO_LONG};

impl Request {
    #[expect(clippy::unused_self, reason = "every job is asked")]
    pub fn is_brief(&self) -> bool {
        false
    }

    pub fn answer(&self) -> Report {
        // A constant condition, so that the page's wasm holds none of the reader.
        if cfg!(all(target_arch = "wasm32", feature = "page")) {
            return Err(Refusal::new("Checking needs a Web Worker, and none could be started."));
        }
        if self.text.len() > TEXT_LIMIT {
            return Err(Refusal::new(TOO_LONG));
        }
        let read::Contents { reading, positions, remarks } = read::read(&self.text, self.overrides)?;
        let boards = verdict::judge(positions);
        Ok(Findings { reading, missing: missing::among(&boards), boards, remarks })
    }
}
