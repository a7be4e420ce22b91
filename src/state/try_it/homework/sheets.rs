//! The marks as CSV files: one to read in a spreadsheet, and one for a course site to import.

use super::MarkedHandIn;
use crate::teach::variant::Assignment;

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// The byte order mark tells Excel that it is UTF-8.
pub fn spreadsheet(rows: &[MarkedHandIn]) -> String {
    let record = |row: &MarkedHandIn| {
        // Without the apostrophe, a spreadsheet would run `=A1` and turn `007` into 7 or `Mar 1` into a date.
        let student = quoted(&format!("'{}", row.student.as_str()));
        let score = row.score.map_or(",".to_owned(), |(earned, possible)| format!("{earned},{possible}"));
        let flag = row.flag.map(|flag| quoted(&flag.to_string())).unwrap_or_default();
        format!("{},{student},{score},{flag},{}\r\n", row.line, row.percent().unwrap_or_default())
    };
    "\u{feff}line,identifier,marks,out of,flag,percent\r\n".to_owned()
        + &rows.iter().map(record).collect::<String>()
}

/// Canvas needs these columns, and Moodle can be pointed at any of them. Both look an identifier up exactly, so
/// only one that a spreadsheet would run gets an apostrophe. A flagged hand-in is left for the teacher to decide.
pub fn gradebook(rows: &[MarkedHandIn], assignment: Assignment) -> String {
    let record = |row: &MarkedHandIn| {
        let text = row.student.as_str();
        let student =
            quoted(&format!("{}{text}", if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" }));
        Some(format!(
            "{student},{student},{student},{student},,{}\r\n",
            row.percent().filter(|_| row.flag.is_none())?
        ))
    };
    let head = format!("Student,ID,SIS User ID,SIS Login ID,Section,Homework {}\r\n", assignment.number);
    head + &rows.iter().filter_map(record).collect::<String>()
}
