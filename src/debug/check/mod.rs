//! Verdicts on the boards in a text.

mod boards;
mod missing;
pub(super) mod read;
mod report;
mod request;
#[cfg(test)]
mod tests;
mod verdict;
#[cfg(test)]
mod whole_output_tests;

pub use boards::{BoardSummary, Boards};
pub use report::{CheckedBoard, Findings, Flaw, Missing, ReadError, Reading, Verdict};
pub use request::{Base, CheckRequest, ListAxis, MOST_BOARDS, Overrides, TEXT_LIMIT, TOO_LONG};

const MOST_UNREADABLE_NAMED: usize = 100;

impl CheckRequest {
    pub fn answer(&self) -> Result<Findings, ReadError> {
        if self.text.len() > TEXT_LIMIT {
            return Err(ReadError::new(TOO_LONG));
        }
        let read::Contents { reading, boards, remarks, unreadable, stated_total } =
            read::read(&self.text, self.overrides, self.most_boards)?;
        let boards = verdict::judge(boards);
        let size = verdict::usual_size(&boards);
        Ok(Findings {
            reading,
            size,
            boards: Boards::pack(&boards, size),
            unreadable_count: unreadable.len(),
            unreadable: unreadable.into_iter().take(MOST_UNREADABLE_NAMED).collect(),
            missing: missing::among(&boards, size),
            solution_total: missing::total_beside(&boards),
            stated_total,
            remarks,
        })
    }
}
