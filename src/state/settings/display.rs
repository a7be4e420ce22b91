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
