//! The search as source code: listings, the line that is running, and what a debugger would show.
//!
//! The Code pane shows the files in `listings/`. `recursive/`, `iterative/` and `grid/` hold backtracking in
//! pseudocode and seven languages, and `methods/` holds the pseudocode of the other methods. Each program runs as it
//! stands, for eight queens, and prints what **Copy as text** gives as numbered grids. Programs count from 0, and
//! pseudocode from 1. None has pinned queens, blocked squares or the mirror option.
//!
//! A comment such as `// @place` at the end of a line is a mark. The page strips it. Some marks say when the line is lit,
//! and the others make it follow the page's settings.
//!
//! | mark | the line is lit when |
//! | --- | --- |
//! | `@start` | the search has not begun |
//! | `@compare` | the safety test looks at one earlier queen |
//! | `@reject`, `@place`, `@lift` | a square is rejected, a queen is placed, a queen is removed |
//! | `@solution`, `@clash` | the board is full, without attacks or with them |
//! | `@arc`, `@revise`, `@wipeout` | AC-3 revises an arc, and removes nothing, some values or the last one |
//! | `@move`, `@restart` | local search moves a queen, or begins again |
//!
//! | mark | the line follows the page's |
//! | --- | --- |
//! | `@size` | N, in place of the 8 |
//! | `@goal` | goal: `false` becomes `true` for the first solution. In pseudocode, `@solution` then ends in `stop` |
//! | `@cell` | order: `x` and `y` change places in `queens[y] == x` when columns are filled |
//!
//! When columns are filled, the words `row` and `col` or `column` also change places throughout. The edits in
//! `orderings.rs` make pseudocode follow `pick` and `values`.
//!
//! `cargo test code::` compiles and runs every program for several sizes, goals and orders, and compares its output with
//! the page's. It needs `gcc`, `g++`, a JDK, `mcs` and `mono`, `node`, `python3` and `rustc`. A language whose tool is
//! missing is reported as skipped, or fails if `CI=true`. `.ci/run` installs them all.

mod listing;
mod options;
mod orderings;
mod sources;
#[cfg(test)]
mod tests;
mod watch;
mod words;

pub use listing::{Listing, remark, split_mark};
pub use options::{CodeOptions, Language, Style};
pub use sources::Source;
pub use watch::{Cue, Variable, Watch};
pub use words::{CodeToken, tokens};
