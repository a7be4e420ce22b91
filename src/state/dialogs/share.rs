use crate::state::link::{self, site};
use crate::state::{DisplayMode, Embedding, Settings, StepRange, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShareDialog {
    /// The steps that an embedded page is to keep to.
    pub range: StepRange,
}

impl ShareDialog {
    /// Whoever follows the link is not the one who presents.
    pub fn link(address: &str, settings: &Settings, place: Target) -> String {
        let mut settings = settings.clone();
        settings.display.is_presenting = false;
        site::with_fragment(address, &link::write(&settings, place))
    }

    pub fn snippet(self, address: &str, settings: &Settings, place: Target) -> String {
        let display = DisplayMode { is_presenting: false, embedding: Embedding::Always };
        let settings = Settings { display, range: self.range, ..settings.clone() };
        let place = if self.range.is_limited() { Target::Step(self.range.from) } else { place };
        site::iframe_snippet(&site::with_fragment(address, &link::write(&settings, place)))
    }
}
