use crate::queens::target::Target;
use crate::state::link::site;
use crate::state::{DisplayMode, Embedding, Link, Settings, StepRange};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShareDialog {
    /// The steps that an embedded page is to keep to.
    pub range: StepRange,
}

impl ShareDialog {
    /// The link to share. Presenting is turned off, as the person who opens it is not the presenter.
    pub fn link(address: &str, mut link: Link) -> String {
        link.settings.display.is_presenting = false;
        site::with_fragment(address, &link.to_string())
    }

    pub fn snippet(self, address: &str, Link { settings, target: place, .. }: Link) -> String {
        let display = DisplayMode { is_presenting: false, embedding: Embedding::Always };
        let settings = Settings { display, range: self.range, ..settings };
        let place = if self.range.is_limited() { Target::Step(self.range.from) } else { place };
        site::iframe_snippet(&site::with_fragment(address, &Link::new(settings, place).to_string()))
    }
}
