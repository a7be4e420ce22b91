//! Has a huge board solved, for the page and for scripts alike.

use std::rc::Rc;

use wasm_bindgen::JsValue;

use super::{Outcome, Store};
use crate::work::huge::{Report, Request};
use crate::work::{Answer, Job};

/// A worker's memory never shrinks, so one that has held a larger board than this is not kept.
const LARGEST_KEPT: u32 = 1_000_000;

/// A report with its attachment, or why there is none.
pub type Solved = Result<(Report, JsValue), String>;

impl Store {
    /// The job for `request`, and what must be done with its outcome.
    pub fn huge_job(&self, request: Request) -> (Rc<Job>, impl FnOnce(Outcome) -> Solved + use<>) {
        let pool = self.pool.clone();
        let unpack = move |outcome: Outcome| {
            if request.puzzle.n() > LARGEST_KEPT {
                pool.dismiss_idle();
            }
            match outcome? {
                Answer::Huge(report, attachment) => Ok((report?, attachment)),
                _ => unreachable!("a job is answered in kind"),
            }
        };
        (Rc::new(Job::Huge(request)), unpack)
    }
}
