//! Finds the moments of a search that go into a file.

use std::rc::Rc;
use std::sync::Arc;

use super::selection::counted_sizes;
use super::{ExportError, ExportOptions, ShownSearch, SlideRange};
use crate::choice::Choice;
use crate::problems::InstanceRun;
use crate::prose::grouped;
use crate::queens::local::LocalRun;
use crate::queens::recording::Recording;
use crate::queens::snapshot::Snapshot;
use crate::queens::target::Target;
use crate::search::{Direction, Goal, Seek, Space, StepUnit, Walk};

const MOST_SLIDES: usize = 300;
/// Walking is done in slices of this many turns.
const SLICE: u32 = 10_000;
/// About a second of walking.
const MOST_SLICES: u32 = 2_000;
/// A refusal has to be quick, so a unit is offered only if its stops are soon found.
const MOST_SLICES_FOR_AN_OFFER: u32 = 100;

/// A moment, with all that a picture of it needs.
pub struct Stop {
    pub step: Option<u64>,
    pub state: StopState,
}

pub enum StopState {
    /// A local search has no walk.
    Queens(Box<Snapshot>, Option<Box<Walk>>),
    Other(Rc<InstanceRun>, usize),
}

impl Stop {
    fn of_walk(walk: Walk) -> Self {
        let step = walk.tally().map(|_| walk.counters().steps());
        Self { step, state: StopState::Queens(Snapshot::of_walk(&walk).into(), Some(walk.into())) }
    }

    fn of_run(run: &LocalRun, step: usize) -> Self {
        Self { step: Some(step as u64), state: StopState::Queens(run.snapshot_at(step).into(), None) }
    }

    fn of_instance(run: &Rc<InstanceRun>, step: usize) -> Self {
        Self { step: Some(step as u64), state: StopState::Other(run.clone(), step) }
    }

    pub fn walk(&self) -> Option<&Walk> {
        if let StopState::Queens(_, walk) = &self.state { walk.as_deref() } else { None }
    }

    pub fn tries(&self) -> u64 {
        self.walk().and_then(Walk::tally).map_or(0, |tally| tally.tries)
    }
}

impl ShownSearch {
    /// The moment on show.
    pub(super) fn stop(&self) -> Result<Stop, ExportError> {
        self.stop_at(&self.space(), self.place)
    }

    fn stop_at(&self, space: &Arc<Space>, target: Target) -> Result<Stop, ExportError> {
        if let Some(run) = self.instance_run()? {
            let step = step_of(&run, target);
            return Ok(Stop::of_instance(&run.into(), step));
        }
        let Some(config) = self.local else { return self.walk_to(space, target).map(Stop::of_walk) };
        let run = LocalRun::new(config, space.clone());
        Ok(Stop::of_run(&run, step_of(&run, target)))
    }

    /// `None` for queens.
    pub(super) fn instance_run(&self) -> Result<Option<InstanceRun>, ExportError> {
        let run = self.instance_search().map(InstanceRun::new);
        run.as_ref()
            .and_then(InstanceRun::why_too_long)
            .map_or(Ok(run), |refusal| Err(ExportError::new(refusal)))
    }

    /// It walks there if that is quick, and else counts the tree.
    pub(super) fn walk_to(&self, space: &Arc<Space>, target: Target) -> Result<Walk, ExportError> {
        let (unit, stops) = match target {
            Target::Moment(moment) => {
                return Ok(Walk::at(space.clone(), &space.nearest(&moment), self.tally));
            }
            Target::At(moment) => return self.walk_to(space, Target::Moment(space.by_ranks(moment))),
            Target::Step(step) => (StepUnit::Step, step),
            Target::Try(number) => (StepUnit::Try, number),
            Target::Solution(number) => (StepUnit::Solution, number),
            Target::End => (StepUnit::Step, u64::MAX),
        };
        let mut walk = Walk::start(space.clone());
        if Seek::new(Direction::Forward, unit, stops).advance(&mut walk, SLICE * MOST_SLICES, &mut Vec::new())
        {
            return Ok(walk);
        }
        match counted_sizes(space).timeline() {
            Some(all) => Ok(all.walk_at(&all.moment_of(target))),
            None if target == Target::End && space.problem.goal == Goal::All => {
                Ok(Walk::at(space.clone(), &space.exhausted(), None))
            }
            None => Err(ExportError::new(
                "That step is too far into this search for a slide. Take an earlier one.",
            )),
        }
    }
}

/// The step of a recorded search that a target names.
pub fn step_of(run: &impl Recording, target: Target) -> usize {
    let last = run.last_step();
    match target {
        Target::Step(step) | Target::Try(step) => step.min(last as u64) as usize,
        Target::Solution(number) => (0..last)
            .filter(|&step| run.is_stop(step, StepUnit::Solution))
            .nth((number as usize).saturating_sub(1))
            .unwrap_or(last),
        Target::End => last,
        Target::Moment(_) | Target::At(_) => 0,
    }
}

/// The moments of the options' slides.
pub fn in_range(search: &ShownSearch, options: ExportOptions) -> Result<Vec<Stop>, ExportError> {
    let (range, space) = (options.slides, search.space());
    let (SlideRange { from, to, unit }, with) = (range, |slides| ExportOptions { slides, ..options });
    if from > to {
        let (from, to) = (grouped(from), grouped(to));
        return Err(ExportError::new(format!("The first step, {from}, comes after the last, {to}.")));
    }
    let first = search.stop_at(&space, Target::Step(from))?;
    if let Some(last) = first.step.filter(|&last| last < from) {
        let message = format!("This search ends at step {}, before step {}.", grouped(last), grouped(from));
        return Err(
            ExportError::new(message).offering("Start at step 0", with(SlideRange { from: 0, ..range }))
        );
    }
    let run = search.local.map(|config| LocalRun::new(config, space.clone()));
    let stops_by = |unit, slices| match (&run, &first.state) {
        (Some(run), _) => {
            Some(recorded(run, SlideRange { unit, ..range }).map(|step| Stop::of_run(run, step)).collect())
        }
        (_, StopState::Other(run, _)) => Some(
            recorded(&**run, SlideRange { unit, ..range }).map(|step| Stop::of_instance(run, step)).collect(),
        ),
        _ => walked(first.walk()?.clone(), unit, to, slices),
    };
    let stops = stops_by(unit, MOST_SLICES).ok_or_else(|| {
        ExportError::new("In this search those stops are too far apart to find for slides.")
            .offering("Go by step", with(SlideRange { unit: StepUnit::Step, ..range }))
    })?;
    if stops.len() <= MOST_SLIDES {
        return Ok(stops);
    }
    let mut refusal =
        ExportError::new(format!("An export holds {MOST_SLIDES} slides at most, and these steps make more."));
    let fits = |&unit: &StepUnit| {
        stops_by(unit, MOST_SLICES_FOR_AN_OFFER).is_some_and(|all| all.len() <= MOST_SLIDES)
    };
    if let Some(unit) = StepUnit::all().into_iter().find(fits) {
        refusal = refusal
            .offering(format!("Go {}", unit.title().to_lowercase()), with(SlideRange { unit, ..range }));
    }
    let last = stops[MOST_SLIDES - 1].step.unwrap_or(from);
    Err(refusal.offering(format!("Stop at step {}", grouped(last)), with(SlideRange { to: last, ..range })))
}

/// At most one stop more than fits.
fn recorded(run: &impl Recording, range: SlideRange) -> impl Iterator<Item = usize> {
    let (from, to) = (range.from as usize, range.to.min(run.last_step() as u64) as usize);
    let kept = (from..=to).filter(move |&step| step == from || step == to || run.is_stop(step, range.unit));
    kept.take(MOST_SLIDES + 1)
}

/// At most one stop more than fits, or `None` if `slices` of walking do not find them.
fn walked(mut walk: Walk, unit: StepUnit, to: u64, mut slices: u32) -> Option<Vec<Stop>> {
    let step = |walk: &Walk| walk.counters().steps();
    let mut stops = vec![Stop::of_walk(walk.clone())];
    while stops.len() <= MOST_SLIDES && step(&walk) < to && !walk.is_done() {
        let (mut next, mut seek) = (walk.clone(), Seek::new(Direction::Forward, unit, 1));
        while !seek.advance(&mut next, SLICE, &mut Vec::new()) && step(&next) < to {
            slices = slices.checked_sub(1)?;
        }
        if step(&next) > to {
            walk.advance_by(StepUnit::Step, to - step(&walk));
        } else {
            walk = next;
        }
        stops.push(Stop::of_walk(walk.clone()));
    }
    Some(stops)
}
