use crate::choice::choices;

/// How the page is put before people: presented, or inside another page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DisplayMode {
    pub is_presenting: bool,
    pub embedding: Embedding,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Embedding {
    /// Embedded if the page is in a frame.
    #[default]
    Auto,
    Always,
    Never,
}

choices!(Embedding {
    Auto => "auto" "In a frame",
    Always => "1" "Always",
    Never => "0" "Never",
});

/// The steps that the transport keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepRange {
    pub from: u64,
    pub to: u64,
}

impl StepRange {
    /// JavaScript's numbers are exact up to here.
    pub const LAST_STEP: u64 = (1 << 53) - 1;
    pub const ALL: Self = Self { from: 0, to: Self::LAST_STEP };

    pub fn is_limited(self) -> bool {
        self != Self::ALL
    }
}

/// A matter of the room and the reader, so it stays in the browser and out of links.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
    Contrast,
}

choices!(Theme {
    System => "system" "As the system",
    Light => "light" "Light",
    Dark => "dark" "Dark",
    Contrast => "contrast" "High contrast",
});
