//! Verdicts on the boards in a text.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report;

impl Request {
    pub fn is_brief(&self) -> bool {
        false
    }

    pub fn answer(&self) -> Report {
        Report
    }
}
