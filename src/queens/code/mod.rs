//! The search as source code: listings, the line that is running, and what a debugger would show.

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
