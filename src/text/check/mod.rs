//! Verdicts on the boards in a text.

mod missing;
mod read;
mod report;
mod request;
#[cfg(test)]
mod tests;
mod verdict;

pub use report::{Board, CheckOutcome, Findings, Missing, ReadError, Reading, Verdict};
pub use request::{Base, CheckRequest, ListAxis, Overrides, TEXT_LIMIT, TOO_LONG};

impl CheckRequest {
    pub fn answer(&self) -> CheckOutcome {
        if self.text.len() > TEXT_LIMIT {
            return Err(ReadError::new(TOO_LONG));
        }
        let read::Contents { reading, positions, remarks, .. } =
            read::read(&self.text, self.overrides, None)?;
        let boards = verdict::judge(positions);
        Ok(Findings { reading, missing: missing::among(&boards), boards, remarks })
    }
}
