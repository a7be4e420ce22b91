//! The steps as CSV, and the solutions as tuples.

use std::fmt::Write;
use std::sync::Arc;

use super::{Export, ExportError, ExportRequest, Extent, FileKind};
use crate::export::stops::step_of;
use crate::problems::InstanceRun;
use crate::prose::{grouped, pluralize};
use crate::queens::local::{LocalMethod, LocalMoment, LocalRun, anneal};
use crate::queens::notation::{Form, LIST_LIMIT, print_solutions};
use crate::queens::recording::Recording;
use crate::queens::snapshot::Snapshot;
use crate::queens::target::Target;
use crate::queens::timeline::is_countable;
use crate::search::Event;
use crate::search::Tally;
use crate::search::{Direction, Goal, Seek, Space, StepUnit, Walk};
use crate::tree::Path;

/// How much walking is done between two checks of the list's length.
const EFFORT: u32 = 100_000;

pub fn steps(request: &ExportRequest) -> Result<Export, ExportError> {
    if let Some(run) = request.search.instance_run()? {
        return instance_steps(request, &run);
    }
    let mut text = "step,event,row,column,tries,placements,solutions".to_owned();
    let is_annealing = request.search.local.is_some_and(|config| config.method == LocalMethod::Anneal);
    text += if is_annealing { ",pairs,proposed_pairs,temperature,chance\n" } else { "\n" };
    let mut count = 0;
    for snapshot in snapshots(request)?.skip(1) {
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
    Ok(request.one_file("steps", FileKind::Csv, text, pluralize(count, "step") + "."))
}

fn last_step(request: &ExportRequest, run: &InstanceRun) -> usize {
    step_of(run, if request.options.extent == Extent::Screen { request.search.place } else { Target::End })
}

fn instance_steps(request: &ExportRequest, run: &InstanceRun) -> Result<Export, ExportError> {
    let (mut text, count) =
        ("step,event,level,choice,tries,placements,solutions\n".to_owned(), last_step(request, run));
    if count as u64 > LIST_LIMIT {
        return Err(too_long("steps"));
    }
    for step in 1..=count {
        let (event, path) = (Event::from(run.history.turn(step)).word(), run.choices_at(step));
        let (level, Tally { tries, placements, solutions, .. }) = (path.len(), run.tally(step));
        let choice = run.search.instance.value(path[level - 1]);
        let _ = writeln!(text, "{step},{event},{level},{choice},{tries},{placements},{solutions}");
    }
    Ok(request.one_file("steps", FileKind::Csv, text, pluralize(count as u64, "step") + "."))
}

fn annealing_columns(snapshot: &Snapshot) -> Option<String> {
    let LocalMoment { now, before, .. } = snapshot.local?;
    let proposed = now.proposal?.pairs;
    let chance = anneal::acceptance(proposed.saturating_sub(before.pairs), now.number);
    Some(format!(",{},{proposed},{:.4},{chance:.4}", now.pairs, anneal::temperature(now.number)))
}

pub fn solutions(request: &ExportRequest) -> Result<Export, ExportError> {
    if let Some(run) = request.search.instance_run()? {
        let found = run.tally(last_step(request, &run)).solutions;
        let text =
            (1..=found).map(|number| run.search.instance.solution(&run.solution(number)) + "\n").collect();
        return Ok(request.one_file("solutions", FileKind::Text, text, pluralize(found, "solution") + "."));
    }
    let space = request.search.space();
    let boards: Vec<_> = if request.search.local.is_some() {
        snapshots(request)?.filter(|step| step.is_solution).map(|step| step.queens).collect()
    } else {
        solution_paths(request, &space)?.iter().map(|path| space.queens(path)).collect()
    };
    let summary = pluralize(boards.len() as u64, "solution") + ".";
    Ok(request.one_file("solutions", FileKind::Text, print_solutions(Form::Tuples, boards), summary))
}

/// Every moment from step 0 to the last that is wanted.
pub fn snapshots(request: &ExportRequest) -> Result<Box<dyn Iterator<Item = Snapshot>>, ExportError> {
    let (search, space) = (&request.search, request.search.space());
    let now = (request.options.extent == Extent::Screen).then(|| search.stop()).transpose()?;
    if let Some(config) = search.local {
        let run = LocalRun::new(config, space);
        let last = now.and_then(|now| now.step).map_or(run.last_step(), |step| step as usize);
        return Ok(Box::new((0..=last).map(move |step| run.snapshot_at(step))));
    }
    let (mut walk, last) = (Walk::start(space), now.and_then(|now| now.walk().map(Walk::moment)));
    let start = Snapshot::of_walk(&walk);
    let next = move || (Some(walk.moment()) != last && walk.forward()).then(|| Snapshot::of_walk(&walk));
    Ok(Box::new(std::iter::once(start).chain(std::iter::from_fn(next))))
}

fn solution_paths(request: &ExportRequest, space: &Arc<Space>) -> Result<Vec<Path>, ExportError> {
    let mut walk = Walk::start(space.clone());
    let known = request.search.tally.filter(|_| request.options.extent == Extent::Screen);
    let mut seek = match known {
        Some(tally) if tally.solutions > LIST_LIMIT => return Err(too_long("solutions")),
        Some(tally) => Seek::new(Direction::Forward, StepUnit::Solution, tally.solutions),
        None if space.problem.goal == Goal::All && !is_countable(&space.problem) => {
            return Err(ExportError::new(format!(
                "A list holds {} solutions, and these are too many to count. Run from the start, and export those on screen.",
                grouped(LIST_LIMIT)
            )));
        }
        None if request.options.extent == Extent::Screen => {
            Seek::to(request.search.walk_to(space, request.search.place)?.moment(), &walk)
        }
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
