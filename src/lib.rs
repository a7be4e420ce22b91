//! Backtracking for N-Queens, one step at a time, forward and backward.
//!
//! ```
//! use queenwalk::search::{Goal, Problem, Walk};
//!
//! let mut problem = Problem::new(4);
//! problem.goal = Goal::First;
//! let mut walk = Walk::new(&problem)?;
//!
//! assert_eq!(walk.by_ref().count(), 30);
//! let columns: Vec<u32> = walk.queens().iter().map(|queen| queen.column + 1).collect();
//! assert_eq!(columns, [2, 4, 1, 3]);
//! # Ok::<(), queenwalk::search::ProblemError>(())
//! ```
//!
//! [`board`] and [`search`] are the library. The other modules make the web page; each may import only
//! those that stand before it below.

// Only the page calls the private modules, and it is built only for wasm, where this lint still holds.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "page")), allow(dead_code, unused_imports))]

mod choice;

mod bits;

mod prose;

mod scene;

mod tree;

pub mod board;

pub mod search;

mod queens;

mod problems;

mod debug;

mod teach;

mod export;

mod jobs;

mod state;

#[cfg(feature = "site")]
mod site;

#[cfg(target_arch = "wasm32")]
mod worker;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod platform;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod ui;

#[cfg(test)]
mod testing;

#[cfg(any(fuzzing, test))]
pub mod fuzzing;

/// For the program in `src/bin/site`. It is no part of the library's interface.
#[cfg(feature = "site")]
#[doc(hidden)]
pub use site::{learn_page, manual_page};

/// The entry points of the two binaries. They are no part of the library's interface.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod entry {
    #[cfg(feature = "page")]
    pub use crate::ui::mount as app;
    pub use crate::worker::serve_jobs as worker;
}
