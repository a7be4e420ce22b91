//! The steps as CSV, and the solutions as tuples.

use std::fmt::Write;
use std::sync::Arc;

use crate::notation::{Form, counted, grouped, print_solutions};
use crate::search::{Direction, Goal, Path, Space, Stride, Trip, Walk};
use crate::state::{Climb, Snapshot};
use crate::timeline::is_countable;
use crate::work::LIST_LIMIT;
use crate::work::export::{Document, Extent, Refusal, Request};

/// Walking between two looks at the length of the list.
const EFFORT: u32 = 100_000;

pub fn steps(request: &Request, space: Arc<Space>) -> Result<Document, Refusal> {
    let mut text = "step,event,row,column,tries,placements,solutions\n".to_owned();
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
            "{count},{event},{square},{},{},{}",
            tally.tries, tally.placements, tally.solutions
        );
    }
    Ok(Document { pages: vec![text], summary: counted(count, "step") + "." })
}

pub fn solutions(request: &Request, space: Arc<Space>) -> Result<Document, Refusal> {
    let boards: Vec<_> = if request.climb.is_some() {
        snapshots(request, space).filter(|step| step.is_solution).map(|step| step.queens).collect()
    } else {
        solution_paths(request, &space)?.iter().map(|path| space.queens(path)).collect()
    };
    let summary = counted(boards.len() as u64, "solution") + ".";
    Ok(Document { pages: vec![print_solutions(Form::Tuples, boards)], summary })
}

/// Every moment from step 0 to the last that is wanted.
fn snapshots(request: &Request, space: Arc<Space>) -> Box<dyn Iterator<Item = Snapshot>> {
    let (is_so_far, order) = (request.wish.extent == Extent::Screen, request.problem.order);
    if let Some((recipe, now)) = request.climb {
        let climb = Climb::new(recipe);
        let steps = 0..=if is_so_far { now } else { climb.last() };
        return Box::new(steps.map(move |step| Climb { step, ..climb.clone() }.snapshot(order)));
    }
    let (mut walk, last) = (Walk::start(space), is_so_far.then_some(request.moment));
    let start = Snapshot::of_walk(&walk);
    let next = move || (Some(walk.moment()) != last && walk.forward()).then(|| Snapshot::of_walk(&walk));
    Box::new(std::iter::once(start).chain(std::iter::from_fn(next)))
}

fn solution_paths(request: &Request, space: &Arc<Space>) -> Result<Vec<Path>, Refusal> {
    let mut walk = Walk::start(space.clone());
    let known = request.tally.filter(|_| request.wish.extent == Extent::Screen);
    let mut trip = match known {
        Some(tally) if tally.solutions > LIST_LIMIT => return Err(too_long("solutions")),
        Some(tally) => Trip::new(Direction::Forward, Stride::Solution, tally.solutions),
        None if space.problem.goal == Goal::All && !is_countable(&space.problem) => {
            return Err(Refusal::new(format!(
                "A list holds {} solutions, and these are beyond counting. Run from the start, and export those on screen.",
                grouped(LIST_LIMIT)
            )));
        }
        None if request.wish.extent == Extent::Screen => Trip::to(request.moment, &walk),
        None => Trip::new(Direction::Forward, Stride::Solution, u64::MAX),
    };
    // Pinned queens can be a solution at step 0.
    let mut paths: Vec<Path> = walk.is_solution().then(Path::default).into_iter().collect();
    while !trip.advance(&mut walk, EFFORT, &mut paths) && paths.len() as u64 <= LIST_LIMIT {}
    if paths.len() as u64 > LIST_LIMIT { Err(too_long("solutions")) } else { Ok(paths) }
}

fn too_long(items: &str) -> Refusal {
    Refusal::new(format!(
        "A list holds {} {items} at most, and there are more. Go to an earlier step, and export what is on screen.",
        grouped(LIST_LIMIT)
    ))
}
