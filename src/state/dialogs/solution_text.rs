use std::rc::Rc;

use crate::jobs::{JobSlot, SolutionList};
use crate::prose::grouped;
use crate::queens::notation::{Form, LIST_LIMIT, print_solutions};
use crate::search::Tally;
use crate::state::playback::Computed;

/// The solutions so far, as a program would print them.
#[derive(Clone)]
pub struct SolutionTextDialog {
    pub form: Form,
    /// Why the list may be shorter than expected.
    pub remark: String,
    pub(super) list: JobSlot<SolutionList>,
    /// After a jump beyond counting range: the solutions that the search has seen since.
    seen: Option<Rc<str>>,
}

impl SolutionTextDialog {
    pub fn new(search: &Computed, form: Form) -> Self {
        let tally = search.walk.tally();
        let list = tally.map(|tally| SolutionList {
            problem: search.space().problem.clone(),
            form,
            so_far: Tally { solutions: tally.solutions.min(LIST_LIMIT), ..tally },
        });
        let seen = tally.is_none().then(|| {
            let paths = search.recent_solutions(usize::MAX).into_iter();
            print_solutions(form, paths.map(|(_, path)| search.space().queens(&path))).into()
        });
        let remark = match tally {
            None => {
                "The search has jumped here, so these are only the solutions that it has seen.".to_owned()
            }
            Some(tally) if tally.solutions > LIST_LIMIT => {
                format!("A list holds {}, so these are the first.", grouped(LIST_LIMIT))
            }
            Some(_) if !search.walk.is_done() => {
                "The search is not over. Press End first for all its solutions.".to_owned()
            }
            Some(_) => String::new(),
        };
        Self { form, remark, list: JobSlot::new(list), seen }
    }

    /// `None` while a worker prints it.
    pub fn text(&self) -> Option<Rc<str>> {
        self.seen.clone().or_else(|| self.list.answer().cloned())
    }
}
