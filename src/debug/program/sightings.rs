//! Follows one variable through a run, as if it held the queens.

use std::ops::Range;

use super::log::{Happening, Log, LoggedVariable};
use super::readers::{Glance, SquareReader};
use super::value::Value;
use crate::search::MAX_N;

/// What tells how deep the search is.
#[derive(Clone, Copy)]
pub enum Depth<'a> {
    /// The calls of a function. With `is_below_a_loop`, the outermost call has a queen already.
    Calls { function: usize, is_below_a_loop: bool },
    /// A loop's variable for the line, which starts at the reader's slot.
    Counter(&'a LoggedVariable),
    /// The length of the list of queens.
    Length,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    /// The search goes on from a queen.
    Descent(i64),
    Return,
    /// A statement, and the square of the next line that the variable names then.
    Statement(Option<i64>),
}

#[derive(Clone, Copy)]
pub struct Sighting {
    pub event: usize,
    pub sight: Sight,
}

/// One guess at how a program holds its board.
#[derive(Clone)]
pub struct Hypothesis<'a> {
    pub variable: &'a LoggedVariable,
    pub reader: SquareReader,
    pub depth: Depth<'a>,
}

impl Depth<'_> {
    /// The events of each search. A program may search several boards, one after the other.
    pub fn runs(self, log: &Log) -> Vec<Range<usize>> {
        let Self::Calls { function, is_below_a_loop: false } = self else {
            return std::iter::once(0..log.events.len()).collect();
        };
        let (mut runs, mut open) = (Vec::<Range<usize>>::new(), Vec::new());
        let mut depth = 0;
        for (index, event) in log.events.iter().enumerate() {
            match event.what {
                Happening::Call(own, _) => {
                    runs.extend((own == function && depth == 0).then_some(index..log.events.len()));
                    open.push(own == function);
                    depth += usize::from(own == function);
                }
                Happening::Back(_) if open.pop() == Some(true) => {
                    depth -= 1;
                    if let Some(run) = runs.last_mut().filter(|_| depth == 0) {
                        run.end = index + 1;
                    }
                }
                _ => {}
            }
        }
        runs
    }

    /// The first event at which a queen must stand.
    pub fn first_descent(self, log: &Log, run: Range<usize>) -> Option<usize> {
        let Self::Calls { function, is_below_a_loop } = self else { return Some(run.start) };
        let mut calls =
            run.filter(|&index| matches!(log.events[index].what, Happening::Call(own, _) if own == function));
        calls.nth(usize::from(!is_below_a_loop))
    }
}

impl Hypothesis<'_> {
    /// `None` if the search ever goes on from a square that the variable does not name.
    pub fn follow(&self, log: &Log, run: Range<usize>) -> Option<Vec<Sighting>> {
        match self.depth {
            Depth::Calls { function, is_below_a_loop } => {
                self.follow_calls(log, run, function, is_below_a_loop)
            }
            _ => self.follow_loop(run),
        }
    }

    fn offset(&self, glance: Glance) -> Option<i64> {
        let is_on_a_board = |offset: &i64| (0..=MAX_N.into()).contains(offset) && glance.line < MAX_N.into();
        self.reader.offset(self.variable, glance).filter(is_on_a_board)
    }

    fn follow_calls(
        &self,
        log: &Log,
        run: Range<usize>,
        function: usize,
        is_below_a_loop: bool,
    ) -> Option<Vec<Sighting>> {
        let (mut sightings, mut is_searching) = (Vec::new(), Vec::new());
        // The event of each open call of the function.
        let mut calls = if is_below_a_loop { vec![usize::MAX] } else { Vec::new() };
        for event in run {
            let glance =
                calls.last().map(|&since| Glance { event, line: calls.len() - 1, since, is_call: false });
            let sight = match log.events[event].what {
                Happening::Call(own, _) => {
                    is_searching.push(own == function);
                    if own != function {
                        continue;
                    }
                    calls.push(event);
                    let Some(glance) = glance else { continue };
                    Sight::Descent(self.offset(Glance { is_call: true, ..glance })?)
                }
                Happening::Back(_) if is_searching.pop() == Some(true) => {
                    calls.pop();
                    if calls.is_empty() {
                        continue;
                    }
                    Sight::Return
                }
                Happening::At if is_searching.last() == Some(&true) => Sight::Statement(self.offset(glance?)),
                _ => continue,
            };
            sightings.push(Sighting { event, sight });
        }
        Some(sightings)
    }

    fn follow_loop(&self, run: Range<usize>) -> Option<Vec<Sighting>> {
        let (mut sightings, mut standing) = (Vec::new(), Vec::<i64>::new());
        for event in run {
            let depth = match self.depth {
                Depth::Counter(counter) => counter.at(event).and_then(Value::number),
                _ => self.variable.at(event).and_then(|value| Some(value.len()? as i64)),
            };
            let Some(depth) =
                depth.map(|depth| depth.saturating_sub(self.reader.slot() as i64).max(0) as usize)
            else {
                continue;
            };
            let offset = |line| self.offset(Glance { event, line, since: event, is_call: false });
            // A loop may clear an entry a statement before it goes up a line, so a missing one proves nothing.
            let kept = (0..depth.min(standing.len()))
                .take_while(|&line| offset(line).is_none_or(|now| now == standing[line]))
                .count();
            sightings.extend(standing.drain(kept..).map(|_| Sighting { event, sight: Sight::Return }));
            if depth > kept + 1 {
                return None;
            }
            if let Some(newest) = offset(kept).filter(|_| depth > kept) {
                standing.push(newest);
                sightings.push(Sighting { event, sight: Sight::Descent(newest) });
            }
            sightings.push(Sighting { event, sight: Sight::Statement(offset(standing.len())) });
        }
        Some(sightings)
    }
}
