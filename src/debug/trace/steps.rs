//! Puts the moves of any shape on a board: finds its base and size, and the lifts between placements.

use super::Replay;
use super::notes::Notes;
use super::verbs::Verb;
use crate::board::Square;
use crate::debug::check::{Base, ListAxis, Overrides, ReadError, Reading};
use crate::debug::replay::{Ending, Trace, TraceStep};
use crate::prose::grouped;
use crate::search::{Event, MAX_N, Order};

pub const MAX_SIZE: u32 = MAX_N as u32;
const MAX_PLACEMENTS: usize = 200_000;

#[derive(Clone, Copy)]
pub struct PrintedMove {
    /// `Try`, `Place`, `Refuse` or `Lift`, once a shape has been read.
    pub verb: Verb,
    /// The depth and the offset, as printed. Only a lift may lack them.
    pub square: Option<[i32; 2]>,
    pub line: u32,
}

/// A search as its text tells it.
pub struct PrintedSearch {
    pub moves: Vec<PrintedMove>,
    pub order: Order,
    pub shape: &'static str,
    /// The size of the boards or arrays that it prints.
    pub width: Option<u32>,
    /// Whether it was read from drawn boards. The user then has no base or axis to switch.
    pub is_drawn: bool,
    /// Depths are printed numbers, and not places in a list.
    pub names_lines: bool,
}

impl PrintedSearch {
    fn squares(&self) -> impl Iterator<Item = [i32; 2]> {
        self.moves.iter().filter(|step| step.verb != Verb::Lift).filter_map(|step| step.square)
    }

    /// What the first line and the first square of a line are called.
    fn bases(&self, size: Option<u32>, chosen: Option<Base>) -> [i32; 2] {
        let has_offset = |wanted: i64| self.squares().any(|[_, offset]| i64::from(offset) == wanted);
        let top = self.squares().next().map_or(0, |[depth, _]| depth.clamp(0, 1));
        let offset = match chosen {
            _ if self.is_drawn => 0,
            Some(base) => i32::from(base == Base::One),
            None if has_offset(0) => 0,
            None if !self.names_lines || size.is_some_and(|n| has_offset(n.into())) => 1,
            None => top,
        };
        [top, offset]
    }
}

pub fn replay(search: &PrintedSearch, notes: &Notes, overrides: Overrides) -> Result<Replay, ReadError> {
    if let Some(line) = notes.second_size {
        return Err(ReadError::at(line, "this states a second size. Give one search at a time"));
    }
    if let Some(excess) = search.moves.iter().filter(|step| step.verb == Verb::Place).nth(MAX_PLACEMENTS) {
        let limit = grouped(MAX_PLACEMENTS as u64);
        return Err(ReadError::at(excess.line, format!("the trace passes the limit of {limit} placements")));
    }
    let overrides = if search.is_drawn { Overrides::default() } else { overrides };
    let stated = if search.is_drawn { search.width } else { notes.size.or(search.width) };
    let given = overrides.size.or(stated);
    let bases = search.bases(given, overrides.base);
    let extent =
        |square: [i32; 2]| (0..2).map(|at| square[at].saturating_sub(bases[at]).max(0) as u32 + 1).max();
    let n = given.or_else(|| search.squares().filter_map(extent).max()).unwrap_or(1);
    if !(1..=MAX_SIZE).contains(&n) {
        let is_large = |step: &&PrintedMove| given.is_some() || step.square.and_then(extent) > Some(MAX_SIZE);
        let line = search.moves.iter().find(is_large).map_or(1, |step| step.line);
        return Err(ReadError::at(
            line,
            format!("this search has N = {n}, and a trace can have N from 1 to {MAX_SIZE}"),
        ));
    }
    let order = match overrides.axis {
        Some(ListAxis::Rows) => Order::Rows,
        Some(ListAxis::Columns) => Order::Columns,
        None => search.order,
    };

    let mut builder = Builder::new(n as u8, order, bases);
    search.moves.iter().try_for_each(|&step| builder.take(step))?;
    let last = search.moves.iter().rfind(|step| step.verb != Verb::Lift).map_or(1, |step| step.line);
    builder.finish(notes.summary.filter(|&line| line > last));
    let (fault, ending) = builder.trace.judge();
    if matches!(ending, Ending::Complete | Ending::Halved) {
        builder.lift_to(0, builder.trace.steps.last().map_or(last, |step| step.line));
    }
    let reading = reading(search, &builder.trace, bases, given.is_none());
    Ok(Replay { trace: builder.trace, reading, fault, ending })
}

fn reading(
    search: &PrintedSearch,
    &Trace { n, order, .. }: &Trace,
    [top, base]: [i32; 2],
    is_inferred: bool,
) -> Reading {
    let (line, offset) = (order.line_noun(), order.offset_noun());
    let axis = if order == Order::Rows { ListAxis::Rows } else { ListAxis::Columns };
    let counted = match () {
        () if search.is_drawn => String::new(),
        () if search.names_lines && top != base => {
            format!(", with {line}s counted from {top} and {offset}s from {base}")
        }
        () => format!(", counted from {base}"),
    };
    let source = if is_inferred { ", which is not stated but inferred from the squares" } else { "" };
    let is_switchable = !search.is_drawn;
    Reading {
        words: format!(
            "Read as a trace of {}{counted}, {line} by {line}, with N = {n}{source}.",
            search.shape
        ),
        base: is_switchable.then_some(if base == 0 { Base::Zero } else { Base::One }),
        axis: is_switchable.then_some(axis),
        size: is_switchable.then_some(n.into()),
    }
}

/// Builds the trace. Lifts are worked out from the placements; a printed lift only gives its line number.
struct Builder {
    trace: Trace,
    bases: [i32; 2],
    /// As printed.
    standing: Vec<[i32; 2]>,
    /// The lifts that were printed since the last step.
    lifts: Vec<PrintedMove>,
    /// A try whose outcome the next move tells.
    tried: Option<([i32; 2], u32)>,
}

impl Builder {
    fn new(n: u8, order: Order, bases: [i32; 2]) -> Self {
        let trace = Trace { n, order, steps: Vec::new() };
        Self { trace, bases, standing: Vec::new(), lifts: Vec::new(), tried: None }
    }

    fn take(&mut self, step @ PrintedMove { verb, square, line }: PrintedMove) -> Result<(), ReadError> {
        let is_outcome = verb != Verb::Lift && self.tried.map(|(square, _)| square) == square;
        if let Some((square, line)) = self.tried.take().filter(|_| !is_outcome) {
            self.push(Event::Reject, square, line);
        }
        let Some(square) = square.filter(|_| verb != Verb::Lift) else {
            self.lifts.push(step);
            return Ok(());
        };
        // A refusal of a standing queen's square is ignored: it names the attacker, or a queen that led nowhere.
        if verb == Verb::Refuse && self.standing.contains(&square) {
            return Ok(());
        }
        let depth = self.depth(square, line)?;
        self.lift_to(depth, line);
        match verb {
            Verb::Place => {
                self.standing.push(square);
                self.push(Event::Place, square, line);
            }
            Verb::Refuse => self.push(Event::Reject, square, line),
            _ => self.tried = Some((square, line)),
        }
        Ok(())
    }

    fn depth(&self, square: [i32; 2], line: u32) -> Result<usize, ReadError> {
        let Trace { n, order, .. } = self.trace;
        let noun = order.line_noun();
        let is_outside = |&at: &usize| !(self.bases[at]..self.bases[at] + i32::from(n)).contains(&square[at]);
        if let Some(at) = (0..2).find(is_outside) {
            let (number, base) = (square[at], self.bases[at]);
            return Err(ReadError::at(
                line,
                format!("{number} lies outside a {n}×{n} board that is counted from {base}"),
            ));
        }
        let depth = (square[0] - self.bases[0]) as usize;
        if depth > self.standing.len() {
            let empty = self.standing.len() as i32 + self.bases[0];
            let cause = format!("this is in {noun} {}, but no queen was placed in {noun} {empty}", square[0]);
            return Err(ReadError::at(line, cause));
        }
        Ok(depth)
    }

    fn lift_to(&mut self, depth: usize, line: u32) {
        let mut lifts = std::mem::take(&mut self.lifts).into_iter();
        while let Some(queen) = (self.standing.len() > depth).then(|| self.standing.pop()).flatten() {
            let printed = lifts.find(|lift| lift.square.is_none_or(|square| square == queen));
            self.push(Event::Backtrack, queen, printed.map_or(line, |lift| lift.line));
        }
    }

    /// After the last placement, only the text can tell how far the search went back.
    fn finish(&mut self, summary: Option<u32>) {
        if let Some((square, line)) = self.tried.take() {
            let queens: Vec<_> = self.standing.iter().map(|&queen| self.square(queen)).collect();
            // The text may be cut off between the try of a safe square and its placement.
            if summary.is_some() || self.square(square).attacker(&queens).is_some() {
                self.push(Event::Reject, square, line);
            } else if self.standing.is_empty() {
                // The last lift is dropped, because an empty board would look like a finished search.
                self.trace.steps.pop();
            }
        }
        let is_lifted = |queen: &[i32; 2]| self.lifts.iter().any(|lift| lift.square == Some(*queen));
        let named = self.standing.iter().rev().take_while(|queen| is_lifted(queen)).count();
        let is_full = self.standing.len() == usize::from(self.trace.n);
        match summary {
            Some(line) if !is_full || self.trace.full_boards() > 1 => self.lift_to(0, line),
            _ => self.lift_to(self.standing.len() - named, self.lifts.last().map_or(1, |lift| lift.line)),
        }
    }

    fn square(&self, [depth, offset]: [i32; 2]) -> Square {
        self.trace.order.square((depth - self.bases[0]) as u8, (offset - self.bases[1]) as u8)
    }

    fn push(&mut self, event: Event, square: [i32; 2], line: u32) {
        self.trace.steps.push(TraceStep { event, square: self.square(square), line });
    }
}
