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
pub use read::MAX_SIZE;
pub use report::{CheckedBoard, Findings, Flaw, Missing, ReadError, Reading, Verdict};
pub use request::{Base, ListAxis, ListShape, MOST_BOARDS, Overrides, Sense, TEXT_LIMIT, TOO_LONG};

const MOST_UNREADABLE_NAMED: usize = 100;

/// The boards of a text, in one reading. Of a sample, which is not the whole, nothing counts as missing.
pub fn findings(
    text: &str,
    overrides: Overrides,
    shape: ListShape,
    is_sample: bool,
) -> Result<Findings, ReadError> {
    let contents = read::read(text, overrides, shape)?;
    let boards = verdict::judge(contents.boards);
    let size = verdict::usual_size(&boards);
    Ok(Findings {
        reading: contents.reading,
        size,
        boards: Boards::pack(&boards, size),
        unreadable_count: contents.unreadable.len(),
        unreadable: contents.unreadable.into_iter().take(MOST_UNREADABLE_NAMED).collect(),
        missing: if is_sample { None } else { missing::among(&boards, size) },
        solution_total: missing::total_beside(&boards),
        stated_total: contents.stated_total,
        remarks: contents.remarks,
        explains_most: contents.explains_most,
        echoes: contents.echoes,
        has_stated_size: contents.stated_size == Some(size),
        is_size_inferred: contents.is_size_inferred,
        is_printed_again: verdict::is_printed_again(&boards),
        look_like_steps: verdict::look_like_steps(&boards),
    })
}
