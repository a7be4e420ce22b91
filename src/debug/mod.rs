//! Reading and judging what a student's program prints: boards, traces, faults and likely bugs.

pub mod advice;
pub mod check;
pub mod diagnosis;
pub mod examination;
pub mod lines;
pub mod program;
pub mod recognition;
pub mod replay;
#[cfg(test)]
pub mod tests;
pub mod trace;
pub mod weighing;
