//! The student's own moves: edits by hand, and guesses in practice.

use super::Model;
use crate::state::{Edit, Guess, Look, Settings, Target};

impl Model {
    pub(super) fn edit(&mut self, edit: Edit) {
        self.notices.retain(|notice| !matches!(notice.topic, "hand" | "queens"));
        match self.hand.edited(self.settings.problem.n, &self.settings.hand, edit) {
            Ok((n, hand)) => {
                let mut settings = Settings { hand, ..self.settings.clone() };
                settings.problem.n = n;
                self.configure(settings);
            }
            Err(notice) => self.notify(notice),
        }
    }

    /// Picking a node of one's own tree sets that board up again.
    pub(super) fn look_at_own_moves(&mut self, look: Look) {
        let Some(picked) = self.hand.explorer.look(look) else { return };
        let (outline, mut settings) = (&self.hand.explorer.outline, self.settings.clone());
        settings.hand.queens = outline.queens(outline.nearest(&picked.path));
        self.configure(settings);
    }

    pub(super) fn guess(&mut self, guess: Guess) {
        if let Some(moment) = self.practice.guess(&self.pane.player.walk, guess) {
            self.interrupt();
            self.pane.player.go(Target::Moment(moment));
        }
    }
}
