//! All solutions: their symmetry classes, and how often they use each square.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding;

impl Query {
    pub fn is_brief(&self) -> bool {
        false
    }

    pub fn answer(&self) -> Finding {
        Finding
    }
}
