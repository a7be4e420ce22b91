/// How the page is put before people: in a hall, or inside another page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Audience {
    pub is_presenting: bool,
    pub embedding: Embedding,
    /// The steps that the transport keeps to.
    pub from: u64,
    pub to: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Embedding {
    /// Embedded if the page is in a frame.
    Auto,
    Always,
    Never,
}

impl Default for Audience {
    fn default() -> Self {
        Self { is_presenting: false, embedding: Embedding::Auto, from: 0, to: Self::LAST_STEP }
    }
}

impl Audience {
    /// JavaScript's numbers are exact up to here.
    pub const LAST_STEP: u64 = (1 << 53) - 1;

    pub fn has_range(self) -> bool {
        (self.from, self.to) != (0, Self::LAST_STEP)
    }

    pub fn without_range(self) -> Self {
        Self { from: 0, to: Self::LAST_STEP, ..self }
    }
}
