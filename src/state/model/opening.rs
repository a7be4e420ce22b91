//! Taking on new settings, from a link or from the page, and giving them back as a link.

use super::Model;
use crate::state::{Context, Notice, Settings, StepRange, link};

impl Model {
    /// The fragment of this moment's link, without the `#`.
    pub fn link(&self) -> String {
        link::write(&self.settings, self.playback().place())
    }

    pub(super) fn open(&mut self, text: &str) {
        let link = match link::read(text) {
            Ok(link) => link,
            Err(notice) => return self.notify(notice),
        };
        self.interrupt();
        self.notices = link.notices;
        self.configure(link.settings);
        self.playback_mut().open(link.target);
        if self.settings.is_practice() {
            self.screens.practice.begin_here();
        }
        for tree in self.trees() {
            tree.reset();
        }
    }

    /// Takes settings from the page, and drops what held only for the old ones.
    pub(super) fn change_settings(&mut self, mut settings: Settings) {
        let old = &self.settings;
        if (settings.view, settings.problem.n) != (old.view, old.problem.n) {
            settings.solution = 1;
        }
        // A range of steps means nothing in another search.
        if (&settings.problem, settings.local_config()) != (&old.problem, old.local_config()) {
            settings.range = StepRange::ALL;
            self.notices.retain(|notice| notice.topic != Notice::LESSON);
            self.interruptions += 1;
        }
        self.configure(settings);
    }

    fn configure(&mut self, mut settings: Settings) {
        for notice in settings.settle_clashes() {
            self.notify(notice);
        }
        let old = std::mem::replace(&mut self.settings, settings.into());
        let context =
            &mut Context { settings: &self.settings, device: self.device, outbox: &mut self.outbox };
        self.screens.follow(&old, context);
    }
}
