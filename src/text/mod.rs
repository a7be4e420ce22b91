//! Text in both directions: notation, the reader and its verdicts, sentences and listings.

pub mod check;
pub mod code;
pub mod diagnosis;
pub mod examination;
pub mod lines;
pub mod narration;
pub mod notation;
pub mod trace;
