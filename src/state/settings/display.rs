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

/// The colour theme. It is stored in the browser and not in links, as it depends on the reader and the room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
    Contrast,
}

choices!(Theme {
    System => "system" "Automatic",
    Light => "light" "Light",
    Dark => "dark" "Dark",
    Contrast => "contrast" "High contrast",
});
