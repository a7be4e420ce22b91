//! Cuts the moves of a text into searches, and finds the base and the size of each.

use super::Replay;
use super::notes::Notes;
use super::steps::Builder;
use super::verbs::Verb;
use crate::debug::check::{Base, ListAxis, Overrides, ReadError, Reading};
use crate::debug::diagnosis::{self, Conclusion};
use crate::prose::grouped;
use crate::queens::notation::Labels;
use crate::search::{MAX_N, Order};

pub const MAX_TRACE_N: u32 = MAX_N as u32;
const MAX_PLACEMENTS: usize = 200_000;
/// A text that starts again more often than this is taken for one search that goes round in circles.
const MOST_RUNS: usize = 16;

#[derive(Clone, Copy)]
pub struct PrintedMove {
    /// `Try`, `Place`, `Refuse` or `Lift`, once a shape has been read.
    pub verb: Verb,
    /// The depth and the offset, as printed. Only a removal may lack them.
    pub square: Option<[i32; 2]>,
    pub line: u32,
}

/// How a text gives its squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Pairs,
    Chess,
    /// A depth is a place in a list.
    Lists,
    /// The user has no base or axis to switch.
    Drawings,
}

/// A search as its text tells it.
pub struct PrintedSearch {
    pub moves: Vec<PrintedMove>,
    pub order: Order,
    pub shape: &'static str,
    /// The size of the boards or arrays that it prints.
    pub width: Option<u32>,
    pub notation: Notation,
}

/// The same lines, as placements and as tries.
pub struct TraceReadings {
    pub placements: Replay,
    /// `None` if that makes no difference.
    pub tries: Option<Replay>,
    /// Whether rows and columns are counted alike. If not, a first queen may have gone unprinted.
    pub is_usual: bool,
    pub explains_most: bool,
}

pub fn read(search: &PrintedSearch, notes: &Notes, overrides: Overrides) -> Result<TraceReadings, ReadError> {
    if let Some(excess) = search.moves.iter().filter(|step| step.verb == Verb::Place).nth(MAX_PLACEMENTS) {
        let limit = grouped(MAX_PLACEMENTS as u64);
        return Err(ReadError::at(excess.line, format!("the trace passes the limit of {limit} placements")));
    }
    let runs = split(&search.moves);
    let read_run = |(index, moves): (usize, &&[PrintedMove])| {
        let next_line = runs.get(index + 1).map(|next| next[0].line);
        PrintedRun { search, notes, moves, next_line }.read(overrides)
    };
    let mut all = runs.iter().enumerate().map(read_run).collect::<Result<Vec<_>, _>>()?;
    let weight = |run: &TraceReadings| {
        let is_wrong = |replay: &Replay| replay.assessment.conclusion() == Conclusion::Wrong;
        (
            is_wrong(&run.placements) && run.tries.as_ref().is_none_or(is_wrong),
            run.placements.trace.steps.len(),
        )
    };
    let shown = (0..all.len()).rev().max_by_key(|&index| weight(&all[index])).unwrap_or(0);
    let mut readings = all.swap_remove(shown);
    for replay in [&mut readings.placements].into_iter().chain(&mut readings.tries) {
        replay.runs = runs.len();
    }
    Ok(readings)
}

/// A new search begins where the very first move comes again, if the search before it got somewhere.
fn split(moves: &[PrintedMove]) -> Vec<&[PrintedMove]> {
    let Some(first) = moves.iter().find(|step| step.verb != Verb::Lift) else { return vec![moves] };
    let runs: Vec<_> =
        moves.chunk_by(|_, next| (next.verb, next.square) != (first.verb, first.square)).collect();
    let is_search =
        |run: &&[PrintedMove]| run.iter().filter(|step| step.verb == Verb::Place).nth(3).is_some();
    if runs.len() <= MOST_RUNS && runs[..runs.len() - 1].iter().all(is_search) { runs } else { vec![moves] }
}

struct PrintedRun<'a> {
    search: &'a PrintedSearch,
    notes: &'a Notes,
    moves: &'a [PrintedMove],
    /// Where the next search begins.
    next_line: Option<u32>,
}

impl PrintedRun<'_> {
    fn steps(&self) -> impl DoubleEndedIterator<Item = &PrintedMove> {
        self.moves.iter().filter(|step| step.verb != Verb::Lift)
    }

    fn squares(&self) -> impl Iterator<Item = [i32; 2]> {
        self.steps().filter_map(|step| step.square)
    }

    fn read(&self, overrides: Overrides) -> Result<TraceReadings, ReadError> {
        let Self { search, notes, .. } = self;
        let [first, last] =
            [self.steps().next(), self.steps().next_back()].map(|step| step.map_or(1, |step| step.line));
        let is_drawn = search.notation == Notation::Drawings;
        let overrides = if is_drawn { Overrides::default() } else { overrides };
        let stated = notes.size_between(first, last)?.filter(|_| !is_drawn).or(search.width);
        let given = overrides.size.or(stated);
        let bases = self.bases(given, overrides.base);
        let n = self.size(given, bases)?;
        let order = match overrides.axis {
            Some(ListAxis::Rows) => Order::Rows,
            Some(ListAxis::Columns) => Order::Columns,
            None => search.order,
        };
        // Rank 1 is the bottom row. A search by ranks would go upwards, which a trace cannot, so it is not flipped.
        let is_flipped = search.notation == Notation::Chess && order == Order::Columns;
        let mut builder = Builder::new(n, order, bases, is_flipped);
        self.moves.iter().try_for_each(|&step| builder.take(step))?;
        let (trace, strays) = builder.finish(self.next_line.or(notes.summary.filter(|&line| line > last)));

        let labels = match bases {
            _ if is_flipped => Labels::Chess,
            [_, 0] if !is_drawn => Labels::Zero,
            _ => Labels::One,
        };
        let denial = notes.denial.filter(|&line| line > last && self.next_line.is_none());
        let replay = |trace, are_tries| {
            let mut replay = Replay::new(trace, self.reading(n, order, bases, labels, are_tries));
            (replay.is_size_inferred, replay.strays) = (given.is_none(), strays.clone());
            if let Some(line) = denial.filter(|_| replay.assessment.fault.is_none()) {
                let evidence = format!("line {line} says that there is no solution");
                replay.assessment.diagnosis = diagnosis::of_unreported_solutions(&replay.trace, &evidence);
            }
            replay
        };
        let is_searched = given.is_some() || n > 3;
        Ok(TraceReadings {
            tries: trace.as_tries().map(|tries| replay(tries, true)),
            placements: replay(trace, false),
            is_usual: search.notation == Notation::Lists || bases[0] == bases[1],
            explains_most: is_searched && notes.prose_lines <= search.moves.len(),
        })
    }

    /// What the first line and the first square of a line are called.
    fn bases(&self, size: Option<u32>, chosen: Option<Base>) -> [i32; 2] {
        let has_offset = |wanted: i64| self.squares().any(|[_, offset]| i64::from(offset) == wanted);
        let top = self.squares().next().map_or(0, |[depth, _]| depth.clamp(0, 1));
        let offset = match (self.search.notation, chosen) {
            (Notation::Drawings, _) => 0,
            (_, Some(base)) => i32::from(base == Base::One),
            _ if has_offset(0) => 0,
            (Notation::Lists, _) => 1,
            _ if size.is_some_and(|n| has_offset(n.into())) => 1,
            _ => top,
        };
        [top, offset]
    }

    fn size(&self, given: Option<u32>, bases: [i32; 2]) -> Result<u8, ReadError> {
        let extent =
            |square: [i32; 2]| (0..2).map(|at| square[at].saturating_sub(bases[at]).max(0) as u32 + 1).max();
        let n = given.or_else(|| self.squares().filter_map(extent).max()).unwrap_or(1);
        if (1..=MAX_TRACE_N).contains(&n) {
            return Ok(n as u8);
        }
        let is_large =
            |step: &&PrintedMove| given.is_some() || step.square.and_then(extent) > Some(MAX_TRACE_N);
        let line = self.moves.iter().find(is_large).map_or(1, |step| step.line);
        Err(ReadError::at(
            line,
            format!("this search has N = {n}, and a trace can have N from 1 to {MAX_TRACE_N}"),
        ))
    }

    fn reading(
        &self,
        n: u8,
        order: Order,
        [top, base]: [i32; 2],
        labels: Labels,
        are_tries: bool,
    ) -> Reading {
        let (line, offset) = (order.line_noun(), order.offset_noun());
        let counted = match self.search.notation {
            Notation::Drawings | Notation::Chess => String::new(),
            Notation::Pairs if top != base => {
                format!(", with {line}s counted from {top} and {offset}s from {base}")
            }
            _ => format!(", counted from {base}"),
        };
        let tries = if are_tries { " Each queen is printed before it is tested." } else { "" };
        let is_switchable = matches!(self.search.notation, Notation::Pairs | Notation::Lists);
        Reading {
            words: format!(
                "Read as a trace of {}{counted}, {line} by {line}, with N = {n}.{tries}",
                self.search.shape
            ),
            base: is_switchable.then_some(if base == 0 { Base::Zero } else { Base::One }),
            axis: is_switchable.then_some(if order == Order::Rows {
                ListAxis::Rows
            } else {
                ListAxis::Columns
            }),
            size: (self.search.notation != Notation::Drawings).then_some(n.into()),
            labels,
        }
    }
}
