//! Keeps the screens, the shelf and the browser's storage in step.

use super::Model;
use crate::state::kept::Versions;
use crate::state::{Effect, Notice, Route};

impl Model {
    /// The earlier versions of the work on show.
    pub fn earlier_versions(&self) -> Option<Versions> {
        let (shelf, screens) = (&self.shelf, &self.screens);
        match self.settings.route {
            Route::Hand => shelf.boards.versions(&self.settings.problem.n.to_string()),
            Route::Check => shelf.text.versions(""),
            Route::Practise => shelf.practice.versions(&screens.practice.name()),
            Route::Draw | Route::OwnHomework => shelf.drawings.versions(screens.draw.exercise.as_ref()?),
            Route::Homework => shelf.hand_ins.versions("").or_else(|| shelf.assignment.versions("")),
            Route::Count => shelf.count(screens.series.unfinished()?.n)?.versions(""),
            _ => None,
        }
    }

    pub(super) fn take_up(&mut self, key: &str, stored: Option<&str>) {
        if self.shelf.take_up(key, stored) {
            self.show_shelf();
        }
    }

    pub(super) fn bring_back(&mut self, versions: &Versions) {
        self.shelf.bring_back(versions);
        self.show_shelf();
    }

    fn show_shelf(&mut self) {
        self.screens.learn.draft.take_up(&self.shelf);
        self.with_screen(|screen, context| screen.on_stored(context));
    }

    pub(super) fn note_stored(&mut self, key: &str, is_kept: bool) {
        if is_kept {
            self.shelf.note_stored(key);
        } else if !std::mem::replace(&mut self.has_warned_of_storage, true) {
            let text =
                "This browser will not store your work, so it lasts only until you close or reload this tab.";
            self.notify(Notice::new(Notice::STORAGE, text));
        }
    }

    pub(super) fn flush_shelf(&mut self) {
        let (writes, notices) = self.shelf.flush();
        self.outbox.effects.extend(writes.into_iter().map(Effect::Keep));
        for notice in notices {
            self.notify(notice);
        }
    }
}
