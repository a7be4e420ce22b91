//! Whether a position can be completed, and in how many ways.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Completions;

impl Question {
    pub fn is_brief(&self) -> bool {
        false
    }

    pub fn answer(&self) -> Completions {
        Completions
    }
}
