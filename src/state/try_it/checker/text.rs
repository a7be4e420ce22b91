//! The text in the box: where it comes from, and how it is kept.

use super::{Checker, MOST_SHOWN, Runner};
use crate::state::Context;
use crate::state::kept::SavedText;
use crate::state::link::LinkedProgram;

/// Browsers store about 5 MB for a whole site, and writing more than this would hold up the page.
const MOST_KEPT: usize = 1 << 20;

impl Checker {
    pub fn is_too_long_to_keep(&self) -> bool {
        self.text.len() > MOST_KEPT
    }

    pub(super) fn saved(&self) -> SavedText {
        let Runner { input, call, .. } = &self.runner;
        SavedText {
            text: self.text.clone(),
            overrides: self.overrides,
            input: input.clone(),
            call: call.clone(),
        }
    }

    pub(super) fn holds(&self, program: &LinkedProgram) -> bool {
        (&program.text, &program.input, &program.call) == (&self.text, &self.runner.input, &self.runner.call)
    }

    pub(in crate::state) fn open_program(&mut self, program: LinkedProgram) {
        if !self.holds(&program) {
            let LinkedProgram { text, input, call, .. } = program.clone();
            self.replace(SavedText { text, input, call, ..SavedText::default() });
            (self.is_borrowed, self.runner.linked) = (true, Some(program));
            self.ask();
        }
    }

    pub(super) fn replace(&mut self, SavedText { text, overrides, input, call }: SavedText) {
        let old = std::mem::take(self);
        let replaced = if old.text.is_empty() {
            old.replaced.clone().filter(|_| text.is_empty())
        } else {
            Some(old.saved())
        };
        let Self { check, outcome, replaying, seen, .. } = old;
        let mut runner = Runner::default();
        (runner.input, runner.call) = (input, call);
        *self = Self {
            is_cut_short: text.len() > MOST_SHOWN,
            text,
            overrides,
            replaced,
            check,
            outcome,
            replaying,
            seen,
            runner,
            ..Self::default()
        };
    }

    pub(super) fn keep(&mut self, was_borrowed: bool, context: &mut Context) {
        // A text that is too long leaves the one that was kept before.
        if !self.is_too_long_to_keep() {
            if was_borrowed && self.seen != Some(self.saved()) {
                context.shelf.text.set_aside("");
            }
            self.is_borrowed = false;
            self.seen = (!self.text.is_empty()).then(|| self.saved());
            match self.seen.clone() {
                Some(saved) => context.shelf.text.put(saved),
                None => drop(context.shelf.text.remove("")),
            }
        }
    }
}
