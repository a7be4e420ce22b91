//! Whether a search fits on paper, and which one to offer when it does not.

use super::selection::select;
use super::{ExportError, ExportRequest, Extent, Offer};
use crate::choice::Choice;
use crate::problems::InstanceRun;
use crate::prose::pluralize;
use crate::scene::Viewport;
use crate::search::{Goal, Problem, Walk};
use crate::tree::tidy::{PrintLayout, TidyTree};

/// No page has room for more.
const MOST_NODES: u64 = 500;
/// A longer search is turned down before any tree is laid out.
const MOST_STEPS: usize = 1_000;
/// Smaller boards have no solution, and larger ones no tree that a page holds.
const OFFERED_SIZES: std::ops::RangeInclusive<u8> = 4..=8;

/// What a kind of document has room for.
pub struct Paper {
    pub refusal: &'static str,
    pub most_placements: u64,
    pub holds: fn(Viewport) -> bool,
}

pub struct Fitted {
    pub layout: TidyTree,
    pub shows_refused: bool,
}

impl Paper {
    /// The whole tree, without its refused squares if that makes it fit.
    pub fn fit(&self, request: &ExportRequest) -> Result<Fitted, ExportError> {
        self.try_fit(request)?.ok_or_else(|| {
            let fits = |problem: &Problem| {
                matches!(
                    self.try_fit(&ExportRequest {
                        search: request.search.of(problem.clone()),
                        ..request.clone()
                    }),
                    Ok(Some(_))
                )
            };
            let (asked, options) = (&request.search.problem, request.options);
            // Another problem has no smaller board, so only its first solution is offered.
            let most = if request.search.instance.is_some() { 1 } else { usize::MAX };
            let offer = smaller(asked).take(most).find(fits).map(|problem| Offer {
                label: label(&problem, asked),
                options,
                problem: Some(problem),
            });
            ExportError { offers: Vec::from_iter(offer), ..ExportError::new(self.refusal) }
        })
    }

    fn try_fit(&self, request: &ExportRequest) -> Result<Option<Fitted>, ExportError> {
        let mut walk = Walk::start(request.search.space());
        let is_long = match request.search.instance_search().map(InstanceRun::new) {
            Some(run) => {
                run.is_too_long
                    || run.history.last_step() > MOST_STEPS
                    || !run.history.size().places_at_most(self.most_placements)
            }
            None => walk.nth(MOST_STEPS).is_some() || walk.counters().placements > self.most_placements,
        };
        if is_long && request.search.local.is_none() {
            return Ok(None);
        }
        for rejected in [request.search.tree.rejected, false] {
            let mut whole = request.clone();
            (whole.options.extent, whole.search.tree.rejected, whole.search.tree.fold_failures) =
                (Extent::Whole, rejected, false);
            match select(&whole, MOST_NODES) {
                Ok(layout) if (self.holds)(PrintLayout::new(&layout).projection.viewport) => {
                    return Ok(Some(Fitted {
                        shows_refused: rejected && layout.tree.remark.is_none(),
                        layout,
                    }));
                }
                Err(refusal) if refusal.offers.is_empty() => return Err(refusal),
                _ => {}
            }
        }
        Ok(None)
    }
}

/// Shorter searches, the most like `problem` first.
fn smaller(problem: &Problem) -> impl Iterator<Item = Problem> {
    let plain = |n, goal| Problem { goal, order: problem.order, ..Problem::new(n) };
    let sizes = OFFERED_SIZES.rev().filter(|&n| n < problem.n);
    let fewer = sizes.flat_map(move |n| {
        [problem.goal, Goal::First].map(|goal| Problem {
            method: problem.method,
            mirror: problem.mirror,
            pick: problem.pick,
            values: problem.values,
            ..plain(n, goal)
        })
    });
    let shorter = Problem { goal: Goal::First, ..problem.clone() };
    std::iter::once(shorter).chain(fewer).chain([plain(*OFFERED_SIZES.start(), problem.goal)])
}

/// The words on the button, which name all that differs.
fn label(offered: &Problem, asked: &Problem) -> String {
    if *offered == (Problem { goal: Goal::First, ..asked.clone() }) {
        return "Stop at the first solution".to_owned();
    }
    let mut label = format!("Take {}", pluralize(offered.n.into(), "queen"));
    if !asked.is_plain() {
        label += " on an empty board";
    }
    if offered.method != asked.method {
        label = format!("{label}, by {}", offered.method.title().to_lowercase());
    }
    if offered.goal == Goal::First {
        label += ", to the first solution";
    }
    label
}
