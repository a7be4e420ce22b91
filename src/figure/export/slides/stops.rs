//! Which moments of a search become slides.

use std::sync::Arc;

use super::{Place, SlideOptions, SlidesError};
use crate::choice::Choice;
use crate::figure::export::ExportRequest;
use crate::figure::export::selection::counted_sizes;
use crate::search::{Direction, Goal, Seek, Space, StepUnit, Walk};
use crate::solvers::local::LocalRun;
use crate::solvers::snapshot::{Recording, Snapshot};
use crate::text::notation::grouped;

const MOST_SLIDES: usize = 300;
/// Walking is done in slices of this many turns.
const SLICE: u32 = 10_000;
/// About a second of walking.
const MOST_SLICES: u32 = 2_000;
/// A refusal has to be quick, so a unit is offered only if its stops are soon found.
const MOST_SLICES_FOR_AN_OFFER: u32 = 100;

/// The moment on one slide.
pub struct Stop {
    pub step: Option<u64>,
    pub snapshot: Snapshot,
    /// A local search has none.
    pub walk: Option<Walk>,
}

impl Stop {
    fn of_walk(walk: Walk) -> Self {
        let step = walk.tally().map(|_| walk.counters().steps());
        Self { step, snapshot: Snapshot::of_walk(&walk), walk: Some(walk) }
    }

    fn of_run(run: &LocalRun, step: usize) -> Self {
        Self { step: Some(step as u64), snapshot: run.snapshot(step), walk: None }
    }
}

pub fn at(search: &ExportRequest, space: &Arc<Space>, place: Place) -> Result<Stop, SlidesError> {
    let Some((config, now)) = search.local else { return walk_to(search, space, place).map(Stop::of_walk) };
    let run = LocalRun::new(config, space.clone());
    let step = match place {
        Place::After(_, StepUnit::Solution) => run.last_step(),
        Place::After(steps, _) => steps.min(run.last_step() as u64) as usize,
        Place::At(_) => now,
    };
    Ok(Stop::of_run(&run, step))
}

fn walk_to(search: &ExportRequest, space: &Arc<Space>, place: Place) -> Result<Walk, SlidesError> {
    let (stops, unit) = match place {
        Place::At(moment) => return Ok(Walk::at(space.clone(), &space.nearest(&moment), search.tally)),
        Place::After(stops, unit) => (stops, unit),
    };
    let mut walk = Walk::start(space.clone());
    if Seek::new(Direction::Forward, unit, stops).advance(&mut walk, SLICE * MOST_SLICES, &mut Vec::new()) {
        return Ok(walk);
    }
    let sizes = counted_sizes(space);
    match (sizes.timeline(), unit) {
        (Some(all), StepUnit::Solution) => Ok(all.walk_at(&all.solution(stops).unwrap_or(all.last))),
        (Some(all), StepUnit::Try) => Ok(all.walk_at(&all.attempt(stops))),
        (Some(all), _) => Ok(all.walk_at(&all.step(stops))),
        (None, _) if stops == u64::MAX && space.problem.goal == Goal::All => {
            Ok(Walk::at(space.clone(), &space.exhausted(), None))
        }
        (None, _) => {
            Err(SlidesError::new("That step is too far into this search for a slide. Take an earlier one."))
        }
    }
}

/// Both ends of the range, and every stop of the unit between them.
pub fn in_range(
    search: &ExportRequest,
    space: &Arc<Space>,
    options: SlideOptions,
) -> Result<Vec<Stop>, SlidesError> {
    let SlideOptions { from, to, unit, .. } = options;
    if from > to {
        let (from, to) = (grouped(from), grouped(to));
        return Err(SlidesError::new(format!("The first step, {from}, comes after the last, {to}.")));
    }
    let first = at(search, space, Place::After(from, StepUnit::Step))?;
    if let Some(last) = first.step.filter(|&last| last < from) {
        let message = format!("This search ends at step {}, before step {}.", grouped(last), grouped(from));
        let offers = vec![("Start at step 0".to_owned(), SlideOptions { from: 0, ..options })];
        return Err(SlidesError { message, offers });
    }
    let run = search.local.map(|(config, _)| LocalRun::new(config, space.clone()));
    let stops_by = |unit, slices| match (&run, &first.walk) {
        (Some(run), _) => Some(recorded(run, SlideOptions { unit, ..options })),
        (_, walk) => walked(walk.clone()?, unit, to, slices),
    };
    let stops = stops_by(unit, MOST_SLICES).ok_or_else(|| SlidesError {
        message: "In this search those stops are too far apart to find for slides.".to_owned(),
        offers: vec![("Go by step".to_owned(), SlideOptions { unit: StepUnit::Step, ..options })],
    })?;
    if stops.len() <= MOST_SLIDES {
        return Ok(stops);
    }
    let last = stops[MOST_SLIDES - 1].step.unwrap_or(from);
    let shorter = (format!("Stop at step {}", grouped(last)), SlideOptions { to: last, ..options });
    let fits = |&unit: &StepUnit| {
        stops_by(unit, MOST_SLICES_FOR_AN_OFFER).is_some_and(|all| all.len() <= MOST_SLIDES)
    };
    let coarser = (StepUnit::all().into_iter().find(fits))
        .map(|unit| (format!("Go {}", unit.title().to_lowercase()), SlideOptions { unit, ..options }));
    Err(SlidesError {
        message: format!("An export holds {MOST_SLIDES} slides at most, and these steps make more."),
        offers: coarser.into_iter().chain([shorter]).collect(),
    })
}

/// At most one stop more than fits.
fn recorded(run: &LocalRun, options: SlideOptions) -> Vec<Stop> {
    let (from, to) = (options.from as usize, options.to.min(run.last_step() as u64) as usize);
    let kept = (from..=to).filter(|&step| step == from || step == to || run.is_stop(step, options.unit));
    kept.take(MOST_SLIDES + 1).map(|step| Stop::of_run(run, step)).collect()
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
