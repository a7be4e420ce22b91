/// The settings of the Count view. Each of its parts has a range of N of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountOptions {
    pub topic: Topic,
    pub n: u8,
    pub race_n: u8,
    pub huge_n: u32,
}

/// The parts of the Count view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    All,
    Race,
    Huge,
}

impl Default for CountOptions {
    fn default() -> Self {
        Self { topic: Topic::All, n: 16, race_n: 14, huge_n: 1_000_000 }
    }
}
