use crate::notation::{Labels, Naming};
use crate::search::{Problem, Stride};
use crate::tree::TreeOptions;

/// All that a link brings back, apart from the moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub problem: Problem,
    pub labels: Labels,
    pub speed: Speed,
    /// What Back, Step and Run go by.
    pub stride: Stride,
    pub tree: TreeOptions,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    PerSecond(f64),
    /// As fast as the machine goes.
    Top,
}

/// A matter of the room and the reader, so it stays in the browser and out of links.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            problem: Problem::new(4),
            labels: Labels::default(),
            speed: Speed::PerSecond(2.0),
            stride: Stride::default(),
            tree: TreeOptions::default(),
        }
    }
}

impl Settings {
    pub fn naming(&self) -> Naming {
        Naming::new(self.labels, &self.problem)
    }
}

impl Speed {
    /// Whether steps come too quickly for motion to explain anything.
    pub fn is_fast(self) -> bool {
        !matches!(self, Self::PerSecond(rate) if rate <= 10.0)
    }
}
