use serde::{Deserialize, Serialize};

/// The steps that the transport keeps to, or that a moment of a talk plays. In a race they are tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepRange {
    pub from: u64,
    pub to: u64,
}

impl StepRange {
    /// JavaScript's numbers are exact up to here.
    pub const LAST_STEP: u64 = (1 << 53) - 1;
    pub const ALL: Self = Self { from: 0, to: Self::LAST_STEP };

    /// Sets the start, and raises the end if it would lie before the start.
    pub fn set_from(&mut self, from: u64) {
        *self = Self { from, to: self.to.max(from) };
    }

    pub fn set_to(&mut self, to: u64) {
        *self = Self { from: self.from.min(to), to };
    }

    pub fn is_limited(self) -> bool {
        self != Self::ALL
    }
}
