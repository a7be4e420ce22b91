//! The steps as CSV, and the solutions as tuples.

use std::fmt::Write;
use std::sync::Arc;

use super::{Document, ExportError, ExportRequest, Extent};
use crate::search::{Direction, Goal, Path, Seek, Space, StepUnit, Walk};
use crate::solvers::local::{LocalMethod, LocalMoment, LocalRun, anneal};
use crate::solvers::snapshot::{Recording, Snapshot};
use crate::solvers::timeline::is_countable;
use crate::text::notation::{Form, LIST_LIMIT, grouped, pluralize, print_solutions};

/// Walking between two looks at the length of the list.
const EFFORT: u32 = 100_000;

pub fn steps(request: &ExportRequest, space: Arc<Space>) -> Result<Document, ExportError> {
    let mut text = "step,event,row,column,tries,placements,solutions".to_owned();
    let is_annealing = request.local.is_some_and(|(config, _)| config.method == LocalMethod::Anneal);
    text += if is_annealing { ",pairs,proposed_pairs,temperature,chance\n" } else { "\n" };
    let mut count = 0;
    for snapshot in snapshots(request, space).skip(1) {
        count += 1;
        if count > LIST_LIMIT {
            return Err(too_long("steps"));
        }
        let (event, tally) = (snapshot.event.word(), snapshot.tally.unwrap_or_default());
        let square =
            snapshot.square.map_or_else(|| ",".to_owned(), |at| format!("{},{}", at.row + 1, at.column + 1));
        let _ = writeln!(
            text,
            "{count},{event},{square},{},{},{}{}",
            tally.tries,
            tally.placements,
            tally.solutions,
            annealing_columns(&snapshot).unwrap_or_default()
        );
    }
    Ok(Document { pages: vec![text], summary: pluralize(count, "step") + "." })
}

fn annealing_columns(snapshot: &Snapshot) -> Option<String> {
    let LocalMoment { now, before, .. } = snapshot.local?;
    let proposed = now.proposal?.pairs;
    let chance = anneal::acceptance(proposed.saturating_sub(before.pairs), now.number);
    Some(format!(",{},{proposed},{:.4},{chance:.4}", now.pairs, anneal::temperature(now.number)))
}

pub fn solutions(request: &ExportRequest, space: Arc<Space>) -> Result<Document, ExportError> {
    let boards: Vec<_> = if request.local.is_some() {
        snapshots(request, space).filter(|step| step.is_solution).map(|step| step.queens).collect()
    } else {
        solution_paths(request, &space)?.iter().map(|path| space.queens(path)).collect()
    };
    let summary = pluralize(boards.len() as u64, "solution") + ".";
    Ok(Document { pages: vec![print_solutions(Form::Tuples, boards)], summary })
}

/// Every moment from step 0 to the last that is wanted.
pub fn snapshots(request: &ExportRequest, space: Arc<Space>) -> Box<dyn Iterator<Item = Snapshot>> {
    let is_so_far = request.options.extent == Extent::Screen;
    if let Some((config, now)) = request.local {
        let run = LocalRun::new(config, space);
        let last = if is_so_far { now } else { run.last_step() };
        return Box::new((0..=last).map(move |step| run.snapshot(step)));
    }
    let (mut walk, last) = (Walk::start(space), is_so_far.then_some(request.moment));
    let start = Snapshot::of_walk(&walk);
    let next = move || (Some(walk.moment()) != last && walk.forward()).then(|| Snapshot::of_walk(&walk));
    Box::new(std::iter::once(start).chain(std::iter::from_fn(next)))
}

fn solution_paths(request: &ExportRequest, space: &Arc<Space>) -> Result<Vec<Path>, ExportError> {
    let mut walk = Walk::start(space.clone());
    let known = request.tally.filter(|_| request.options.extent == Extent::Screen);
    let mut seek = match known {
        Some(tally) if tally.solutions > LIST_LIMIT => return Err(too_long("solutions")),
        Some(tally) => Seek::new(Direction::Forward, StepUnit::Solution, tally.solutions),
        None if space.problem.goal == Goal::All && !is_countable(&space.problem) => {
            return Err(ExportError::new(format!(
                "A list holds {} solutions, and these are beyond counting. Run from the start, and export those on screen.",
                grouped(LIST_LIMIT)
            )));
        }
        None if request.options.extent == Extent::Screen => Seek::to(request.moment, &walk),
        None => Seek::new(Direction::Forward, StepUnit::Solution, u64::MAX),
    };
    // Pinned queens can be a solution at step 0.
    let mut paths: Vec<Path> = walk.is_solution().then(Path::default).into_iter().collect();
    while !seek.advance(&mut walk, EFFORT, &mut paths) && paths.len() as u64 <= LIST_LIMIT {}
    if paths.len() as u64 > LIST_LIMIT { Err(too_long("solutions")) } else { Ok(paths) }
}

fn too_long(items: &str) -> ExportError {
    ExportError::new(format!(
        "A list holds {} {items} at most, and there are more. Go to an earlier step, and export what is on screen.",
        grouped(LIST_LIMIT)
    ))
}
