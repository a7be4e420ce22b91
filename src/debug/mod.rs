//! Reading and judging what a student's program prints: boards, traces, faults and likely bugs.

pub mod check;
pub mod diagnosis;
pub mod examination;
pub mod lines;
pub mod replay;
pub mod trace;
