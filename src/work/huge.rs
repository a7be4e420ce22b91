//! Asking for one solution of a huge board.

use serde::{Deserialize, Serialize};

use crate::huge::{Effort, Puzzle};

/// What is too large to encode travels beside its answer, and stays out of the page's wasm memory.
#[cfg(target_arch = "wasm32")]
pub type Attachment = wasm_bindgen::JsValue;
#[cfg(not(target_arch = "wasm32"))]
pub type Attachment = ();

/// The form in which the solution is attached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delivery {
    /// A `Uint32Array`.
    Columns,
    /// A `Blob` of text. Solving again is cheaper for the page than sending the columns back.
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub puzzle: Puzzle,
    pub delivery: Delivery,
}

/// How a solution was found. It has passed the check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub effort: Effort,
    pub solving_ms: u64,
    pub checking_ms: u64,
}
