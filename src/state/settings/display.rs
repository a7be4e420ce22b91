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
    pub const LAST_STEP: u64 = crate::teach::talk::LAST_STEP;
    pub const ALL: Self = Self { from: 0, to: Self::LAST_STEP };

    /// The other end gives way.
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
